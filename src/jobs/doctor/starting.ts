// Whether GitHub would start the workflows at all.
import picomatch from 'picomatch'
import { allOf } from '../../../rules/model/phrases.js'
import { readEventPolicies, type EventPolicy } from '../../io/github/event-policies.js'
import { readActionsSettings, readWorkflowStates } from '../../io/github/settings.js'
import { serverHost } from '../../io/github/target.js'
import { defineFindings, type Finding } from './finding.js'
import type { Use } from './set-up.js'
import { look, type Remote } from './sight.js'
import type { Workflow } from '../../repository/workflow-file.js'

export const ACTIONS = 'Settings, Actions, General'
const POLICIES = 'Settings, Actions, Policies'

const mend = defineFindings('mend', {
  'actions-off': () => ['Actions is turned off for this repository.', `Turn it on under ${ACTIONS}.`],
  unpinned: ({ path, action }: { path: string; action: string }) => [
    `This repository runs only actions that are pinned to a commit, and ${path} uses ${action}.`,
    'Write the commit’s full id after the `@`.',
  ],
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

function judgeEvents({ path, on }: Workflow, all: readonly EventPolicy[], remote: Remote): Finding[] {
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

function judgeState({ path }: Workflow, states: Map<string, string>, { branch }: Remote): Finding | false {
  const state = states.get(path) ?? 'deleted'
  if (state === 'deleted') return remind['not-pushed']({ path, branch })
  return state !== 'active' && mend['workflow-off']({ path, state })
}

const unpinnedIn = ({ job, workflow: { path } }: Use) =>
  job.steps
    .filter(({ uses }) => /@(?![\da-f]{40}$)/i.test(uses) && !uses.startsWith('docker:'))
    .map(({ uses: action }) => mend.unpinned({ path, action }))

export async function checkStarting(remote: Remote, uses: readonly Use[]): Promise<Finding[]> {
  const { github } = remote
  const workflows = [...new Set(uses.map((use) => use.workflow))]
  const looks = [
    look({ what: 'whether Actions is on', page: ACTIONS }, readActionsSettings(github), (actions) => [
      !actions.isOn && mend['actions-off'](),
      ...(actions.demandsPins ? uses.flatMap(unpinnedIn) : []),
    ]),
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
