// A commit's workflow runs take a request of their own. Its check suites come in a batch, and mostly say as much.
import * as z from 'zod'
import { addsToJobs, hasExpired, jobsOfRun, stateOfRun, type CiCheck, type WorkflowRun } from './checks.js'
import { timestamp } from './shapes.js'

export const SUITE_FIELDS =
  'checkSuites(first: 30) { totalCount nodes { status conclusion createdAt workflowRun { databaseId workflow { name } } } }'

export const checkSuites = z.object({
  totalCount: z.int(),
  nodes: z.array(
    z.object({
      status: z.string(),
      conclusion: z.string().nullable(),
      createdAt: timestamp,
      workflowRun: z.object({ databaseId: z.number(), workflow: z.object({ name: z.string() }) }).nullable(),
    }),
  ),
})

/**
 * The runs that say more than `jobs` do, or `undefined` where only the runs themselves can tell.
 * One that was never approved is known by its workflow's name alone, and none has a date.
 */
export function runsBySuites(
  { totalCount, nodes }: z.output<typeof checkSuites>,
  jobs: readonly CiCheck[],
): WorkflowRun[] | undefined {
  if (nodes.length < totalCount) return undefined
  const runs = nodes.flatMap(({ status, conclusion, createdAt, workflowRun: run }) => {
    const isExpired = hasExpired(conclusion, createdAt) && jobsOfRun(run?.databaseId, jobs).length === 0
    const state = isExpired ? 'expired' : stateOfRun(status, conclusion)
    return run || state === 'unapproved' ? { id: run?.databaseId, name: run?.workflow.name, state } : []
  })
  const telling = runs.filter(({ id, state }) => id === undefined || addsToJobs(id, state, jobs))
  const unapproved = telling.flatMap(({ name, state }): WorkflowRun[] => {
    const mayBeSuperseded = runs.some((other) => other.name === name && other.state !== state)
    if (name === undefined || (state !== 'unapproved' && state !== 'expired') || mayBeSuperseded) return []
    return [{ check: { name, source: 'run', state }, createdAt: undefined, source: undefined }]
  })
  return unapproved.length === telling.length ? unapproved : undefined
}
