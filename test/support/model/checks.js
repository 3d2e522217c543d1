import { idOf, nextId } from './identity.js'

const PASSING = ['success', 'neutral', 'skipped']
const runIds = new Map()

export const isStatus = (check) => 'context' in check

const checksOn = (github, oid) => [
  ...(oid === github.tip ? github.checks : []),
  ...github.pulls.filter((pull) => pull.head === oid).flatMap((pull) => pull.checks),
]

/** Fills in what a test left out. `workflow: null` is a check by an app other than Actions. */
function complete(check, oid) {
  if (isStatus(check)) return { state: 'success', description: null, targetUrl: null, ...check }
  const { workflow = 'CI', name = workflow, conclusion = 'success' } = check
  const run = `${oid} ${workflow} ${Boolean(check.awaitingApproval)}`
  if (!runIds.has(run)) runIds.set(run, nextId())
  return {
    id: idOf(check),
    runId: runIds.get(run),
    workflowFile: `${workflow?.toLowerCase().replaceAll(' ', '-')}.yml`,
    event: 'pull_request',
    title: null,
    summary: null,
    annotations: [],
    ...check,
    name,
    workflow,
    conclusion: conclusion?.toLowerCase() ?? null,
    status: conclusion === null ? 'in_progress' : 'completed',
    head: oid,
  }
}

/** A run that awaits approval has started no job, so it is missing here and the commit can look green. */
export const rollup = (github, oid) =>
  checksOn(github, oid)
    .filter((check) => !check.awaitingApproval)
    .map((check) => complete(check, oid))

export const passes = (check) => PASSING.includes(check.conclusion ?? check.state?.toLowerCase())

export function findCheckRun(github, id) {
  const owner = github.pulls.find((pull) => pull.checks.some((check) => check.id === id))
  return rollup(github, owner?.head ?? github.tip).find((check) => check.id === id)
}

export function workflowRuns(github, oid) {
  const jobs = checksOn(github, oid)
    .map((check) => complete(check, oid))
    .filter((check) => check.workflow)
  return [...new Set(jobs.map((job) => job.runId))].map((runId) => {
    const own = jobs.filter((job) => job.runId === runId)
    if (own.some((job) => job.awaitingApproval)) {
      return { ...own[0], status: 'completed', conclusion: own[0].hasExpired ? 'failure' : 'action_required' }
    }
    return own.find((job) => job.conclusion === null) ?? own.find((job) => !passes(job)) ?? own[0]
  })
}
