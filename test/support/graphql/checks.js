import { isStatus, rollup, workflowRuns } from '../model/checks.js'
import { requirePermission } from '../model/failures.js'
import { timestamp } from '../model/time.js'
import { connection } from './connection.js'

export function rollupNode(github, oid) {
  const checks = rollup(github, oid)
  if (checks.length === 0) return null
  for (const check of checks) requirePermission(github, isStatus(check) ? 'statuses' : 'checks')
  const toNode = (check) => (isStatus(check) ? statusNode(check) : checkRunNode(github, check))
  return { __typename: 'StatusCheckRollup', contexts: (args) => connection(checks, args, toNode) }
}

export const checkSuites = (github, oid) =>
  workflowRuns(github, oid).map((run) => ({
    __typename: 'CheckSuite',
    status: run.status.toUpperCase(),
    conclusion: run.conclusion?.toUpperCase() ?? null,
    createdAt: timestamp(run.createdAt ?? new Date()),
    workflowRun: () => workflowRunNode(github, run),
  }))

const statusNode = ({ context, state, description, targetUrl }) => ({
  __typename: 'StatusContext',
  context,
  state: state.toUpperCase(),
  description,
  targetUrl,
})

const checkRunNode = (github, check) => ({
  __typename: 'CheckRun',
  databaseId: check.id,
  name: check.name,
  status: check.status.toUpperCase(),
  conclusion: check.conclusion?.toUpperCase(),
  title: check.title,
  summary: check.summary,
  detailsUrl: `https://github.com/${github.name}/actions/runs/${check.runId}/job/${check.id}`,
  checkSuite: {
    __typename: 'CheckSuite',
    workflowRun: () => check.workflow && workflowRunNode(github, check),
  },
})

function workflowRunNode(github, { runId, event, workflow, workflowFile }) {
  requirePermission(github, 'actions')
  const resourcePath = `/${github.name}/actions/workflows/${workflowFile}`
  return {
    __typename: 'WorkflowRun',
    databaseId: runId,
    event,
    workflow: { __typename: 'Workflow', name: workflow, resourcePath },
  }
}
