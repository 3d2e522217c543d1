import { parse, stringify } from 'yaml'
import { workflowText } from '../../../../src/jobs/init/workflow.js'
import { loadPolicy } from '../../../../src/policy/load.js'
import { sampleList } from '../../../support/sample-list.js'

export const POLICY = '.github/listkeeper.yml'
export const WORKFLOW = '.github/workflows/listkeeper.yml'

export const EVERYTHING = `
merge: { approval: required, repair: true, decline-reasons: { too-new: Later. } }
triage: { dashboard: true }
audit: { fix: true }`

export const policyOf = (text) => loadPolicy({ path: POLICY, bytes: Buffer.from(text) })

/** The files of a list that is past its dry run. `edit` gets the workflow as data, and its merging job. */
export async function liveFiles(policy = '', edit = undefined) {
  const text = workflowText(await policyOf(policy), 'keeper/listkeeper@v1')
  const workflow = parse(text.replace(/^.*dry-run.*\n/gm, ''))
  edit?.(workflow, workflow.jobs.listkeeper)
  return { 'README.md': sampleList, [POLICY]: policy, [WORKFLOW]: stringify(workflow) }
}

export const allowing = (events, fields = {}) => ({
  name: 'Events',
  enforcement: 'active',
  conditions: { workflow_path: { include: [WORKFLOW], exclude: [] } },
  rules: [{ type: 'restrict_action_events', parameters: { allowed_events: events } }],
  ...fields,
})

export const TRIGGERS = ['pull_request_target', 'issues', 'issue_comment', 'schedule', 'workflow_dispatch']

export const codesOf = (findings) => findings.map(({ level, code }) => `${level} ${code}`)
