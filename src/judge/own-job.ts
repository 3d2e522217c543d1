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

  /** The name that the job's check shows under. Without one it counts as another job's, which can only hold. */
  async #shownName(
    { key, runId, checkRunId }: JobIdentity,
    checks: readonly Check[],
  ): Promise<string | undefined> {
    const ofThisRun = checks.filter((check) => check.source === 'check' && check.workflow?.runId === runId)
    if (checkRunId === undefined) {
      // An older runner gives no id. This job is running, so if only one is, that is it.
      const running = ofThisRun.filter((check) => check.state === 'running')
      return running.length === 1 ? running[0]?.name : key
    }
    const shown = ofThisRun.find((check) => check.id === checkRunId)?.name
    return shown ?? (this.#name ??= readCheckName(this.github, checkRunId).catch(() => undefined))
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
    if (!rest.some(inOurWorkflow)) return rest
    const name = await this.#shownName(job, checks)
    return rest.filter((check) => !isOurs(check, name))
  }
}
