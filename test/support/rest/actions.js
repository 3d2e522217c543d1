import { findCheckRun, workflowRuns } from '../model/checks.js'
import { found, Gap, Refusal } from '../model/failures.js'
import { timestamp } from '../model/time.js'
import { paged } from './paging.js'

const requestedCheck = ({ github, params }) => found(findCheckRun(github, Number(params.id)))

const runShape = (run) => ({
  id: run.runId,
  name: run.workflow,
  path: `.github/workflows/${run.workflowFile}`,
  event: run.event,
  status: run.status,
  conclusion: run.conclusion,
  head_sha: run.head,
  created_at: timestamp(run.createdAt ?? new Date()),
  head_branch: run.headBranch ?? null,
  head_repository: run.headOwner ? { owner: { login: run.headOwner } } : null,
})

function listRuns(call) {
  const { head_sha: head, status, event } = call.query
  if (!head) throw new Gap('runs are listed only by head_sha')
  const runs = workflowRuns(call.github, head)
    .filter((run) => !status || [run.status, run.conclusion].includes(status))
    .filter((run) => !event || run.event === event)
  const { headers, body } = paged(call, runs, runShape)
  return { headers, body: { total_count: runs.length, workflow_runs: body } }
}

function getCheckRun(call) {
  const { id, name, status, conclusion, head, title, summary, annotations } = requestedCheck(call)
  const output = { title, summary, text: null, annotations_count: annotations.length }
  return { body: { id, name, status, conclusion, head_sha: head, output } }
}

function dispatch({ github, params: { workflow }, body: { ref, inputs } }) {
  const source = found(github.read(`.github/workflows/${workflow}`))
  if (!source.includes('workflow_dispatch'))
    throw new Refusal(422, "Workflow does not have 'workflow_dispatch' trigger")
  github.writes.push({ kind: 'dispatch', workflow, ref, inputs })
  return { status: 204 }
}

export const actionRoutes = {
  'GET ~/actions/runs': { needs: 'actions', answer: listRuns },
  'GET ~/actions/jobs/{id}/logs': {
    needs: 'actions',
    answer: (call) => ({ body: found(requestedCheck(call).log) }),
  },
  'POST ~/actions/workflows/{workflow}/dispatches': { needs: 'actions:write', answer: dispatch },
  'GET ~/check-runs/{id}': { needs: 'checks', answer: getCheckRun },
  'GET ~/check-runs/{id}/annotations': {
    needs: 'checks',
    answer: (call) =>
      paged(call, requestedCheck(call).annotations, (note) => ({
        annotation_level: 'failure',
        title: null,
        ...note,
      })),
  },
}
