// Whether each mode is started when the policy needs it to be.
import { allOf } from '../../../rules/model/phrases.js'
import type { Policy } from '../../policy/policy.js'
import { triggersFor, type ModeName } from '../../policy/workflow-needs.js'
import { defineFindings, type DoctorFinding } from './finding.js'
import { theJob, type JobPlace } from './permissions.js'
import { WORKFLOWS, type SetUp, type Use } from './set-up.js'
import type { Workflow } from '../../repository/workflow-file.js'

const mend = defineFindings('mend', {
  'missing-trigger': (data: { path: string; event: string; types: string[]; purpose: string }) => [
    `${data.path} does not start on \`${data.event}\`${data.types.length > 0 ? ` (${allOf(data.types)})` : ''}, which it needs to ${data.purpose}.`,
    data.types.length > 0
      ? `Under \`on\`, give \`${data.event}\` these \`types\` too: ${data.types.join(', ')}.`
      : "Under `on`, add a line such as `schedule: [{ cron: '17 */6 * * *' }]`.",
  ],
  'read-only-trigger': ({ path }: { path: string }) => [
    `${path} starts on \`pull_request\`, where a fork’s pull request gets a token that cannot write.`,
    'Write `pull_request_target`. It is safe as long as the job checks nothing out.',
  ],
  'any-comment': (place: JobPlace) => [
    `${theJob(place)} does not ask who wrote a comment, so strangers can crowd out its other runs.`,
    'Give it the `if` of the workflow that `listkeeper init` writes.',
  ],
  'missing-mode': ({ key, mode }: { key: string; mode: ModeName }) => [
    `The policy sets \`${key}\`, but no step runs \`mode: ${mode}\`.`,
    'Add such a step, as in the workflow that `listkeeper init` writes.',
  ],
  'cannot-dispatch': ({ file }: { file: string }) => [
    `\`merge.dispatch\` names ${file}, and ${WORKFLOWS} has no such workflow with a \`workflow_dispatch\` trigger.`,
    'Correct the name, or add `workflow_dispatch` under that workflow’s `on`.',
  ],
})

const unseen = defineFindings('unseen', {
  'called-workflow': ({ path }: { path: string }) => [
    `${path} is called by other workflows, whose triggers were not checked.`,
    'Compare them by hand with the workflow that `listkeeper init` writes.',
  ],
})

const KEYS_THAT_NEED_A_MODE: [key: string, mode: ModeName, isSet: (policy: Policy) => boolean][] = [
  ['merge.approval', 'merge', ({ merge }) => merge.approval !== 'off'],
  ['merge.auto-decline', 'merge', ({ merge }) => merge['auto-decline']],
  ['merge.repair', 'merge', ({ merge }) => merge.repair],
  ['triage.dashboard', 'triage', ({ triage }) => triage.dashboard],
  ['audit.fix', 'audit', ({ audit }) => audit.fix],
]

function startsOn({ on }: Workflow, event: string, type?: string): boolean {
  const types = on.get(event)?.types
  return types !== undefined && (type === undefined || types === 'all' || types.includes(type))
}

/** A mode's triggers may be spread over several workflows. */
function missingTriggers({ mode, policy }: Use, uses: readonly Use[]): DoctorFinding[] {
  const workflows = uses.filter((use) => use.mode === mode).map((use) => use.workflow)
  const called = workflows.find((workflow) => startsOn(workflow, 'workflow_call'))
  if (called) return [unseen['called-workflow']({ path: called.path })]
  const isMet = (event: string, type?: string) => workflows.some((each) => startsOn(each, event, type))
  const path = workflows[0]?.path ?? ''
  return triggersFor([mode], policy).flatMap(({ event, types, purpose }) => {
    const missing = types.filter((type) => !isMet(event, type))
    if (isMet(event) && missing.length === 0) return []
    return mend['missing-trigger']({ path, event, types: missing, purpose })
  })
}

function missingModes({ policies, uses }: SetUp): DoctorFinding[] {
  return KEYS_THAT_NEED_A_MODE.filter(
    ([, mode, isSet]) => policies.some(isSet) && !uses.some((use) => use.mode === mode),
  ).map(([key, mode]) => mend['missing-mode']({ key, mode }))
}

function undispatchable({ policies, workflows }: SetUp): DoctorFinding[] {
  const takesDispatch = (file: string) =>
    workflows.some((each) => each.path === `${WORKFLOWS}/${file}` && startsOn(each, 'workflow_dispatch'))
  return policies
    .flatMap(({ merge }) => merge.dispatch)
    .filter((file) => !takesDispatch(file) && !/^\d+$/.test(file))
    .map((file) => mend['cannot-dispatch']({ file }))
}

const startsOnAnyComment = ({ workflow, job }: Use) =>
  startsOn(workflow, 'issue_comment') &&
  !/github\.event\.comment|github\.event_name|github\.event\.schedule ==/.test(job.if ?? '')

export const checkTriggers = (setUp: SetUp): DoctorFinding[] => [
  ...setUp.uses
    .filter(({ workflow, mode }) => mode !== 'audit' && startsOn(workflow, 'pull_request'))
    .map(({ workflow }) => mend['read-only-trigger']({ path: workflow.path })),
  ...setUp.uses
    .filter(startsOnAnyComment)
    .map(({ workflow, job }) => mend['any-comment']({ path: workflow.path, job: job.key })),
  ...setUp.uses.flatMap((use) => missingTriggers(use, setUp.uses)),
  ...(setUp.isWhole ? missingModes(setUp) : []),
  ...undispatchable(setUp),
]
