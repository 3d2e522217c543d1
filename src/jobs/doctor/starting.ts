// Whether GitHub would start the workflows at all.
import picomatch from 'picomatch'
import { allOf } from '../../../rules/model/phrases.js'
import { readEventPolicies, type EventPolicy } from '../../io/github/event-policies.js'
import { readWorkflowStates } from '../../io/github/settings.js'
import { serverHost } from '../../io/github/target.js'
import { checkActions } from './allowed-actions.js'
import { defineFindings, type DoctorFinding } from './finding.js'
import type { Use } from './set-up.js'
import { look, type OnGitHub } from './sight.js'
import type { Workflow } from '../../repository/workflow-file.js'

const POLICIES = 'Settings, Actions, Policies'

const mend = defineFindings('mend', {
  'workflow-off': ({ path, state }: { path: string; state: string }) => [
    `${path} is turned off${state === 'disabled_inactivity' ? ', as GitHub does after 60 days without activity' : ''}.`,
    'Open it in the Actions tab, and choose Enable workflow.',
  ],
  'target-blocked': ({ path, events }: { path: string; events: string[] }) => [
    `A public repository blocks \`pull_request_target\` unless a policy allows it, and none does for ${path}.`,
    `Under ${POLICIES}, add a policy for that file that allows ${allOf(events)}.`,
  ],
  'events-blocked': ({ path, name, events }: { path: string; name: string; events: string[] }) => [
    `The Actions policy “${name}” does not let ${allOf(events)} start ${path}.`,
    `Add to its allowed events under ${POLICIES}.`,
  ],
})

const remind = defineFindings('remind', {
  'not-pushed': ({ path, branch }: { path: string; branch: string }) => [
    `GitHub does not have ${path} yet.`,
    `Commit it and the policy, and push them to ${branch}.`,
  ],
})

function judgeEvents({ path, on }: Workflow, all: readonly EventPolicy[], remote: OnGitHub): DoctorFinding[] {
  const fits = (globs: string[]) => picomatch.isMatch(path, globs, { dot: true })
  const policies = all.filter(({ include, exclude }) => fits(include) && !fits(exclude))
  const used = [...on.keys()]
  const blocksByDefault = !remote.isPrivate && serverHost() === 'github.com'
  if (policies.length === 0 && blocksByDefault && on.has('pull_request_target')) {
    return [mend['target-blocked']({ path, events: used })]
  }
  return policies.flatMap(({ name, allowedEvents }) => {
    const events = used.filter((event) => !allowedEvents.includes(event))
    return events.length > 0 ? mend['events-blocked']({ path, name, events }) : []
  })
}

function judgeState(
  { path }: Workflow,
  states: Map<string, string>,
  { branch }: OnGitHub,
): DoctorFinding | false {
  const state = states.get(path) ?? 'deleted'
  if (state === 'deleted') return remind['not-pushed']({ path, branch })
  return state !== 'active' && mend['workflow-off']({ path, state })
}

export async function checkStarting(remote: OnGitHub, uses: readonly Use[]): Promise<DoctorFinding[]> {
  const { github } = remote
  const workflows = [...new Set(uses.map((use) => use.workflow))]
  const looks = [
    checkActions(remote, workflows),
    look(
      { what: 'whether the workflow is on', page: 'the Actions tab' },
      readWorkflowStates(github),
      (states) => workflows.map((workflow) => judgeState(workflow, states, remote)),
    ),
    look(
      { what: 'whether `pull_request_target` and the other triggers are allowed', page: POLICIES },
      readEventPolicies(github),
      (policies) => workflows.flatMap((workflow) => judgeEvents(workflow, policies, remote)),
    ),
  ]
  return (await Promise.all(looks)).flat()
}
