// Which jobs of a workflow do nothing but run Listkeeper, so that their colour says nothing new of a pull request.
import { parseWorkflow, type Job, type Step } from '../repository/workflow-file.js'

const ACTION = /^[\w.-]+\/listkeeper@/i
const COMMAND = /^(?:npx (?:-\S+ )*)?(?:\S*[/:])?listkeeper(?:[@#]\S+)? (?:check|triage)\b[^\n;&|]*$/
const SET_UP = /^actions\/(?:checkout|cache|setup-node|create-github-app-token|upload-artifact)[/@]/

/** A review, or a check of the working tree, gives a verdict of its own, and counts as CI. */
export const runsListkeeper = ({ uses, run, with: inputs }: Step) =>
  ACTION.test(uses)
    ? inputs.get('mode')?.toLowerCase() !== 'review'
    : COMMAND.test(run.trim()) && !run.includes('--local')

function isListkeepersJob({ steps }: Job): boolean {
  const work = steps.filter(({ uses }) => !SET_UP.test(uses))
  return work.length > 0 && work.every(runsListkeeper)
}

export interface WorkflowJobs {
  /** The names under which Listkeeper's jobs show. */
  ours: string[]
  others: string[]
}

export function jobsOf(text: string): WorkflowJobs {
  const workflow = parseWorkflow('', text)
  const found: WorkflowJobs = { ours: [], others: [] }
  for (const job of 'jobs' in workflow ? workflow.jobs : [])
    found[isListkeepersJob(job) ? 'ours' : 'others'].push(job.name ?? job.key)
  return found
}

/** A job of a matrix shows with its values behind its name. */
export const showsAs = (check: string, job: string): boolean => check === job || check.startsWith(`${job} (`)
