// The CI of one commit: check runs, commit statuses, and workflow runs that have no check run yet.
import * as z from 'zod'
import type { GitHub } from './client.js'
import { nextCursor, PAGE_INFO, timestamp } from './shapes.js'

export interface CiCheck {
  name: string
  /** `expired` is a run that nobody approved in time. */
  state: 'passed' | 'skipped' | 'failed' | 'running' | 'unapproved' | 'expired'
  /** A `run` is a whole workflow run, standing in for jobs that it has not started. */
  source: 'check' | 'status' | 'run'
  /** A check run's id, which is also its job's. */
  id?: number
  workflow?: { name: string; file: string; runId: number; event: string }
}

export interface WorkflowRun {
  check: CiCheck
  createdAt: Date | undefined
  /** It has expired, unless it has jobs. */
  mayHaveExpired?: boolean
  /** The `owner:branch` that it ran for. */
  source: string | undefined
}

const rollupFields = (
  after: string,
) => `statusCheckRollup { contexts(first: 100${after}) { ${PAGE_INFO} nodes {
  __typename
  ... on StatusContext { context state }
  ... on CheckRun {
    databaseId name status conclusion
    checkSuite { workflowRun { databaseId event workflow { name resourcePath } } }
  }
} } }`

export const ROLLUP_FIELDS = rollupFields('')

const STATES: Partial<Record<string, CiCheck['state']>> = {
  success: 'passed',
  neutral: 'passed',
  skipped: 'skipped',
}
const fileOf = (path: string) => path.replace(/@.*/, '').replace(/.*\//, '')

/** A conclusion that we do not know is a failure. */
const stateOf = (status: string | null, conclusion: string | null): CiCheck['state'] =>
  status?.toLowerCase() === 'completed' ? (STATES[conclusion?.toLowerCase() ?? ''] ?? 'failed') : 'running'

export const stateOfRun = (status: string | null, conclusion: string | null): CiCheck['state'] =>
  [status, conclusion].some((word) => word?.toLowerCase() === 'action_required')
    ? 'unapproved'
    : stateOf(status, conclusion)

/** A day short of GitHub's 30, for clocks that differ. */
const AWAITS_APPROVAL_MS = 29 * 24 * 3_600_000

/** A run that nobody approved reads as a failure in the end, though it has started no job. */
export const hasExpired = (conclusion: string | null, createdAt: Date | undefined): boolean =>
  conclusion?.toLowerCase() === 'failure' &&
  Date.now() - (createdAt?.getTime() ?? Infinity) > AWAITS_APPROVAL_MS

const commitStatus = z
  .object({ __typename: z.literal('StatusContext'), context: z.string(), state: z.string() })
  .transform(({ context, state }): CiCheck => {
    const isRunning = state === 'PENDING' || state === 'EXPECTED'
    return { name: context, source: 'status', state: isRunning ? 'running' : stateOf('completed', state) }
  })

const workflowRun = z
  .object({
    databaseId: z.number(),
    event: z.string(),
    workflow: z.object({ name: z.string(), resourcePath: z.string() }),
  })
  .transform(({ databaseId, event, workflow }) => ({
    name: workflow.name,
    file: fileOf(workflow.resourcePath),
    runId: databaseId,
    event,
  }))

const checkRun = z
  .object({
    __typename: z.literal('CheckRun'),
    databaseId: z.number(),
    name: z.string(),
    status: z.string(),
    conclusion: z.string().nullable(),
    checkSuite: z.object({ workflowRun: workflowRun.nullable() }),
  })
  .transform(({ databaseId, name, status, conclusion, checkSuite }): CiCheck => ({
    name,
    source: 'check',
    id: databaseId,
    state: stateOf(status, conclusion),
    ...(checkSuite.workflowRun && { workflow: checkSuite.workflowRun }),
  }))

export const rollup = z
  .object({ contexts: z.object({ pageInfo: nextCursor, nodes: z.array(z.union([checkRun, commitStatus])) }) })
  .nullable()
  .transform((value) => ({ checks: value?.contexts.nodes ?? [], next: value?.contexts.pageInfo }))

export type RollupPage = z.output<typeof rollup>

async function readRollup(github: GitHub, commit: string, after?: string): Promise<RollupPage> {
  const { repository } = await github.query({
    doing: `read the checks of ${commit}`,
    needs: 'checks: read` and `statuses: read',
    query: `query Checks($owner: String!, $repo: String!, $commit: GitObjectID!, $after: String) {
      repository(owner: $owner, name: $repo) { object(oid: $commit) { ... on Commit { ${rollupFields(', after: $after')} } } }
    }`,
    variables: { ...github.repo, commit, after },
    schema: z.object({ repository: z.object({ object: z.object({ statusCheckRollup: rollup }) }) }),
  })
  return repository.object.statusCheckRollup
}

const restRun = z
  .object({
    id: z.number(),
    name: z.string().nullish(),
    path: z.string(),
    event: z.string().default(''),
    status: z.string().nullable(),
    conclusion: z.string().nullable(),
    created_at: timestamp.optional(),
    head_branch: z.string().nullish(),
    head_repository: z.object({ owner: z.object({ login: z.string() }) }).nullish(),
  })
  .transform(({ id, name, path, event, status, conclusion, ...run }): WorkflowRun => {
    const workflow = { name: name ?? fileOf(path), file: fileOf(path), runId: id, event }
    return {
      check: { name: workflow.name, source: 'run', state: stateOfRun(status, conclusion), workflow },
      createdAt: run.created_at,
      mayHaveExpired: hasExpired(conclusion, run.created_at),
      source: run.head_repository ? `${run.head_repository.owner.login}:${run.head_branch ?? ''}` : undefined,
    }
  })

/** The only place where a fork's CI that awaits approval shows. */
export function readRuns(github: GitHub, commit: string): Promise<WorkflowRun[]> {
  return github.readAll({
    doing: `read the workflow runs of ${commit}`,
    needs: 'actions: read',
    schema: z.object({ workflow_runs: z.array(restRun) }).transform((page) => page.workflow_runs),
    send: (rest, page) => rest.actions.listWorkflowRunsForRepo({ ...github.repo, ...page, head_sha: commit }),
  })
}

/** A later run of one workflow, on one event, replaces the earlier. */
const isSuperseded = ({ name, workflow }: CiCheck, all: readonly CiCheck[]) =>
  workflow !== undefined &&
  all.some(
    (later) =>
      later.name === name &&
      later.state !== 'skipped' &&
      later.workflow?.file === workflow.file &&
      later.workflow.event === workflow.event &&
      later.workflow.runId > workflow.runId,
  )

export const jobsOfRun = (runId: number | undefined, checks: readonly CiCheck[]): CiCheck[] =>
  checks.filter(({ workflow }) => workflow && workflow.runId === runId)

/** A run says something of its own if it has no jobs, or is running or has failed while none of them is. */
export function addsToJobs(
  runId: number | undefined,
  state: CiCheck['state'],
  checks: readonly CiCheck[],
): boolean {
  const jobs = jobsOfRun(runId, checks)
  const isSettled = state === 'passed' || state === 'skipped'
  return jobs.length === 0 || (!isSettled && jobs.every((job) => job.state !== state))
}

/** `known` holds what an earlier request brought for this very commit. */
export async function readChecks(
  github: GitHub,
  commit: string,
  known: { firstPage?: RollupPage | undefined; runs?: WorkflowRun[] | undefined } = {},
): Promise<CiCheck[]> {
  const [firstPage, workflowRuns] = await Promise.all([
    known.firstPage ?? readRollup(github, commit),
    known.runs ?? readRuns(github, commit),
  ])
  const checks = [...firstPage.checks]
  for (let { next } = firstPage; next;) {
    const page = await readRollup(github, commit, next)
    checks.push(...page.checks)
    next = page.next
  }
  const runs = workflowRuns.map(({ check, mayHaveExpired }): CiCheck =>
    mayHaveExpired && jobsOfRun(check.workflow?.runId, checks).length === 0
      ? { ...check, state: 'expired' }
      : check,
  )
  return [
    ...checks.filter((check) => !isSuperseded(check, checks)),
    ...runs.filter((run) => !isSuperseded(run, runs) && addsToJobs(run.workflow?.runId, run.state, checks)),
  ]
}

/** The name under which the check run `id` shows. */
export async function readCheckName(github: GitHub, id: number): Promise<string> {
  const { name } = await github.read({
    doing: `read the check run ${id}`,
    needs: 'checks: read',
    schema: z.object({ name: z.string() }),
    send: (rest) => rest.checks.get({ ...github.repo, check_run_id: id }),
  })
  return name
}
