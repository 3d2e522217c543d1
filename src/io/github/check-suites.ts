// A commit's workflow runs take a request of their own. Its check suites come in a batch, and mostly say as much.
import * as z from 'zod'
import { addsToJobs, stateOfRun, type CiCheck, type WorkflowRun } from './checks.js'

export const SUITE_FIELDS =
  'checkSuites(first: 30) { totalCount nodes { status conclusion workflowRun { databaseId workflow { name } } } }'

export const checkSuites = z.object({
  totalCount: z.int(),
  nodes: z.array(
    z.object({
      status: z.string(),
      conclusion: z.string().nullable(),
      workflowRun: z.object({ databaseId: z.number(), workflow: z.object({ name: z.string() }) }).nullable(),
    }),
  ),
})

/**
 * The runs that say more than `jobs` do, or `undefined` where only the runs themselves can tell.
 * One that awaits approval is known by its workflow's name alone, and none has a date.
 */
export function runsBySuites(
  { totalCount, nodes }: z.output<typeof checkSuites>,
  jobs: readonly CiCheck[],
): WorkflowRun[] | undefined {
  if (nodes.length < totalCount) return undefined
  const runs = nodes.flatMap(({ status, conclusion, workflowRun: run }) => {
    const state = stateOfRun(status, conclusion)
    return run || state === 'unapproved' ? { id: run?.databaseId, name: run?.workflow.name, state } : []
  })
  const telling = runs.filter(({ id, state }) => id === undefined || addsToJobs(id, state, jobs))
  const unapproved = telling.flatMap(({ name, state }): WorkflowRun[] => {
    const mayBeSuperseded = runs.some((other) => other.name === name && other.state !== state)
    if (name === undefined || state !== 'unapproved' || mayBeSuperseded) return []
    return [{ check: { name, source: 'run', state }, createdAt: undefined, source: undefined }]
  })
  return unapproved.length === telling.length ? unapproved : undefined
}
