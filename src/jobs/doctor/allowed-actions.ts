// Whether the repository lets a workflow use its actions. One that it refuses stops the whole workflow.
import picomatch from 'picomatch'
import { readActionsSettings, readSelectedActions, type SelectedActions } from '../../io/github/settings.js'
import type { Workflow } from '../../repository/workflow-file.js'
import { defineFindings, type DoctorFinding } from './finding.js'
import { ACTIONS, look, type OnGitHub } from './sight.js'

type Used = Record<'path' | 'action', string>

const GITHUBS_OWN = ['actions', 'github']
const NONE: SelectedActions = { ofGitHub: false, ofVerifiedCreators: false, patterns: [] }

const allowIt = (action: string) =>
  `Under ${ACTIONS}, allow selected actions, and put \`${action.replace(/@.*/, '@*')}\` among them.`

const mend = defineFindings('mend', {
  'actions-off': () => ['Actions is turned off for this repository.', `Turn it on under ${ACTIONS}.`],
  unpinned: ({ path, action }: Used) => [
    `This repository runs only actions that are pinned to a commit, and ${path} uses ${action}.`,
    'Write the commit’s full id after the `@`.',
  ],
  'action-refused': ({ path, action }: Used) => [
    `This repository does not allow ${action}, so ${path} cannot start.`,
    allowIt(action),
  ],
})

const remind = defineFindings('remind', {
  'action-unverified': ({ path, action }: Used) => [
    `This repository allows ${action} only if its creator is verified on the Marketplace. If not, ${path} cannot start.`,
    allowIt(action),
  ],
})

const actionsIn = ({ path, jobs }: Workflow): Used[] =>
  jobs
    .flatMap((job) => job.steps)
    .filter(({ uses }) => uses.includes('@') && !uses.startsWith('docker:'))
    .map(({ uses: action }) => ({ path, action }))

/** A star runs over slashes, and a pattern for a repository covers the actions in its folders. */
const fits = (pattern: string, action: string) =>
  pattern !== '' &&
  [action, action.replace(/^([^/]+\/[^/]+)\/[^@]+/, '$1')].some((name) =>
    picomatch.isMatch(name, pattern, { bash: true, nocase: true }),
  )

function judge(used: Used, allowed: SelectedActions, repository: string): DoctorFinding | false {
  const [owner, own] = [used.action, repository].map((name) => name.replace(/\/.*/, '').toLowerCase())
  const patterns = allowed.patterns.map((pattern) => pattern.trim())
  if (patterns.some((pattern) => pattern.startsWith('!') && fits(pattern.slice(1), used.action)))
    return mend['action-refused'](used)
  const isGitHubs = GITHUBS_OWN.includes(owner ?? '')
  const isNamed = patterns.some((pattern) => !pattern.startsWith('!') && fits(pattern, used.action))
  if (owner === own || isNamed || (isGitHubs && allowed.ofGitHub)) return false
  return allowed.ofVerifiedCreators ? remind['action-unverified'](used) : mend['action-refused'](used)
}

export function checkActions({ github }: OnGitHub, workflows: readonly Workflow[]): Promise<DoctorFinding[]> {
  const used = workflows.flatMap(actionsIn)
  const reading = readActionsSettings(github).then(async (settings) => ({
    ...settings,
    allowed: settings.allows === 'selected' ? await readSelectedActions(github) : NONE,
  }))
  return look({ what: 'whether Actions is on', page: ACTIONS }, reading, (actions) => [
    !actions.isOn && mend['actions-off'](),
    ...used.map((each) => actions.demandsPins && !/@[\da-f]{40}$/i.test(each.action) && mend.unpinned(each)),
    ...used.map((each) => actions.allows !== 'all' && judge(each, actions.allowed, github.repository)),
  ])
}
