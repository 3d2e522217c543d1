import { readCheckName, type CiCheck } from '../io/github/checks.js'
import type { GitHub } from '../io/github/client.js'
import { readWorkflow } from '../io/github/workflow-files.js'
import { Memo } from '../io/net/memo.js'
import type { WorkflowJobs } from './workflow-jobs.js'

export interface JobIdentity {
  /** The job's key in the workflow, which is its check's name unless it has a `name`. */
  key: string
  workflowName: string
  workflowFile: string | undefined
  runId: number
  checkRunId: number | undefined
}

/** The job that this process is a step of, be it as the action or as a command. */
export function runningJob(checkRunId?: number): JobIdentity | undefined {
  const { GITHUB_JOB: key, GITHUB_WORKFLOW = '', GITHUB_WORKFLOW_REF = '', GITHUB_RUN_ID } = process.env
  const workflowFile = /\/workflows\/([^/@]+)@/.exec(GITHUB_WORKFLOW_REF)?.[1]
  const runId = Number(GITHUB_RUN_ID)
  return key && runId ? { key, workflowName: GITHUB_WORKFLOW, workflowFile, runId, checkRunId } : undefined
}

/** Tells Listkeeper's own jobs, in this run and in others, from the jobs beside them. */
export class OwnJob {
  #name: Promise<string | undefined> | undefined
  readonly #workflows = new Memo<WorkflowJobs>()

  constructor(
    private readonly github: GitHub,
    private readonly job: JobIdentity | undefined,
  ) {}

  get workflowFile(): string | undefined {
    return this.job?.workflowFile
  }

  /** The name that the job's check shows under. Without one it counts as another job's, which can only hold. */
  async #shownName(
    { key, runId, checkRunId }: JobIdentity,
    checks: readonly CiCheck[],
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

  async #withoutThisJob(checks: readonly CiCheck[]): Promise<CiCheck[]> {
    const { job } = this
    if (!job) return [...checks]
    const inOurWorkflow = ({ workflow }: CiCheck) =>
      workflow !== undefined &&
      (workflow.runId === job.runId ||
        (job.workflowFile ? workflow.file === job.workflowFile : workflow.name === job.workflowName))
    const isOurs = (check: CiCheck, name: string | undefined) =>
      inOurWorkflow(check) && (check.source === 'run' || check.name === name)

    const rest = checks.filter((check) => !isOurs(check, job.key))
    if (!rest.some(inOurWorkflow)) return rest
    const name = await this.#shownName(job, checks)
    return rest.filter((check) => !isOurs(check, name))
  }

  /** A check that holds nothing is not worth the request. */
  async #isOursElsewhere({ name, state, source, workflow }: CiCheck): Promise<boolean> {
    if (!workflow || state === 'passed' || state === 'skipped') return false
    const { file } = workflow
    // It brings the YAML parser, which a quiet run has no use for.
    const { jobsOf, showsAs } = await import('./workflow-jobs.js')
    const { ours, others } = await this.#workflows.get(file, async () =>
      jobsOf((await readWorkflow(this.github, file)) ?? ''),
    )
    if (source === 'run') return ours.length > 0 && others.length === 0
    return ours.some((job) => showsAs(name, job)) && !others.some((job) => showsAs(name, job))
  }

  async others(checks: readonly CiCheck[]): Promise<CiCheck[]> {
    const rest = await this.#withoutThisJob(checks)
    const areOurs = await Promise.all(rest.map((check) => this.#isOursElsewhere(check)))
    return rest.filter((_check, index) => !areOurs[index])
  }
}
