// A repository's files -> the steps that run Listkeeper, each with its mode and its policy.
import { Memo } from '../../io/net/memo.js'
import type { PolicyFile } from '../../policy/file.js'
import type { Policy } from '../../policy/policy.js'
import { MODES, type ModeName } from '../../policy/workflow-needs.js'
import { defineFindings, type DoctorFinding } from './finding.js'
import { policyOfStep, policyIn, type SetUpFiles } from './policy.js'
import { readWorkflows, type Job, type Step, type Workflow } from '../../repository/workflow-file.js'

export const WORKFLOWS = '.github/workflows'

/** One step that runs Listkeeper. */
export interface Use {
  workflow: Workflow
  job: Job
  step: Step
  mode: ModeName
  policy: Policy
  /** The step brings a token, so `permissions` and the settings for workflows do not bind it. */
  hasOwnToken: boolean
}

export interface SetUp {
  workflows: Workflow[]
  uses: Use[]
  policies: Policy[]
  /** No step was passed over, so what `uses` lacks is really missing. */
  isWhole: boolean
  findings: DoctorFinding[]
}

const mend = defineFindings('mend', {
  'no-workflow': () => [`No workflow in ${WORKFLOWS} runs Listkeeper.`, 'Run `listkeeper init`.'],
  'bad-workflow': ({ path, reason }: { path: string; reason: string }) => [
    `${path} is not a valid workflow (${reason}).`,
    'Correct it, or write it anew with `listkeeper init`.',
  ],
  'bad-mode': ({ path, mode }: { path: string; mode: string }) => [
    `${path} has \`mode: ${mode}\`, which Listkeeper does not know.`,
    `Write one of: ${MODES.join(', ')}.`,
  ],
})

const unseen = defineFindings('unseen', {
  'step-varies': ({ path, input }: { path: string; input: string }) => [
    `A step of ${path} was passed over, since its \`${input}\` depends on the run or on another repository.`,
    'Compare it by hand with the workflow that `listkeeper init` writes.',
  ],
})

export const isExpression = (value: string | undefined): boolean => value?.includes('${{') === true

const isJobToken = (value = '') =>
  /^(?:\$\{\{\s*(?:github\.token|secrets\.github_token)\s*\}\})?$/i.test(value)

/** A copy of the action may go by any name, so in a file of our name its inputs give it away. */
const isOurs = ({ uses, with: inputs }: Step, { path }: Workflow) =>
  /listkeeper/i.test(uses) ||
  (/listkeeper/i.test(path) && ['mode', 'pr-number', 'dry-run'].some((name) => inputs.has(name)))

async function soundWorkflows({
  reader,
  commit,
}: SetUpFiles): Promise<Pick<SetUp, 'workflows' | 'findings'>> {
  const workflows: Workflow[] = []
  const findings: DoctorFinding[] = []
  for (const { source, workflow } of await readWorkflows(reader, commit)) {
    if (!('reason' in workflow)) workflows.push(workflow)
    else if (/listkeeper/i.test(workflow.path + source)) findings.push(mend['bad-workflow'](workflow))
  }
  return { workflows, findings }
}

/** `config` stands in for every policy that the repository has. */
export async function readSetUp(files: SetUpFiles, config: PolicyFile | undefined): Promise<SetUp> {
  const { workflows, findings } = await soundWorkflows(files)
  const policies = new Memo<Policy | DoctorFinding>()
  const policyOf = (named = '') =>
    policies.get(named, () => (config ? policyIn(config) : policyOfStep(files, named)))

  async function useOf(workflow: Workflow, job: Job, step: Step): Promise<Use | DoctorFinding> {
    const { path } = workflow
    const varying = ['mode', 'config'].find((name) => isExpression(step.with.get(name)))
    const input = varying ?? (step.with.get('repository') ? 'repository' : undefined)
    if (input) return unseen['step-varies']({ path, input })
    const written = step.with.get('mode') || 'merge'
    const mode = MODES.find((known) => known === written.toLowerCase())
    if (!mode) return mend['bad-mode']({ path, mode: written })
    const policy = await policyOf(step.with.get('config'))
    if ('code' in policy) return policy
    return { workflow, job, step, mode, policy, hasOwnToken: !isJobToken(step.with.get('github-token')) }
  }

  const steps = workflows.flatMap((workflow) =>
    workflow.jobs.flatMap((job) =>
      job.steps.filter((step) => isOurs(step, workflow)).map((step) => useOf(workflow, job, step)),
    ),
  )
  const read = await Promise.all(steps)
  const uses = read.filter((each) => 'mode' in each)
  if (steps.length === 0 && findings.length === 0) findings.push(mend['no-workflow']())
  findings.push(...read.filter((each) => 'code' in each))
  const isWhole = findings.length === 0

  // With no step to name a policy, the usual one is still worth a look.
  const inUse = uses.length > 0 ? uses.map((use) => use.policy) : [await policyOf()]
  findings.push(...inUse.filter((each) => 'code' in each))
  const valid = inUse.filter((each): each is Policy => !('code' in each))
  return { workflows, uses, policies: [...new Set(valid)], isWhole, findings }
}
