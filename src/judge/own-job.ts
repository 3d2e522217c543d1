import { readCheckName, type Check } from '../github/checks.js'
import type { GitHub } from '../github/client.js'

export interface JobIdentity {
  /** The job's key in the workflow, which is its check's name unless it has a `name`. */
  key: string
  workflowName: string
  workflowFile: string | undefined
  runId: number
  checkRunId: number | undefined
}

/** Tells the action's own job, in this run and earlier ones, from the jobs beside it. */
export class OwnJob {
  #name: Promise<string | undefined> | undefined

  constructor(
    private readonly github: GitHub,
    private readonly job: JobIdentity | undefined,
  ) {}

  #nameOf(id: number, checks: readonly Check[]): Promise<string | undefined> {
    const shown = checks.find((check) => check.id === id)?.name
    // Without the name, the check counts as another job's, which can only hold.
    return (this.#name ??= shown
      ? Promise.resolve(shown)
      : readCheckName(this.github, id).catch(() => undefined))
  }

  async others(checks: readonly Check[]): Promise<Check[]> {
    const { job } = this
    if (!job) return [...checks]
    const inOurWorkflow = ({ workflow }: Check) =>
      workflow !== undefined &&
      (workflow.runId === job.runId ||
        (job.workflowFile ? workflow.file === job.workflowFile : workflow.name === job.workflowName))
    const isOurs = (check: Check, name: string | undefined) =>
      inOurWorkflow(check) && (check.source === 'run' || check.name === name)

    const rest = checks.filter((check) => !isOurs(check, job.key))
    if (job.checkRunId === undefined || !rest.some(inOurWorkflow)) return rest
    const name = await this.#nameOf(job.checkRunId, checks)
    return rest.filter((check) => !isOurs(check, name))
  }
}
