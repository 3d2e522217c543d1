// Which open pull requests a pass is about.
import { includesName } from '../github/labels.js'
import { listOpenPulls, type PullOutline } from '../github/open-pulls.js'
import type { Session } from '../judge/session.js'
import type { Policy } from '../policy/policy.js'
import type { TriageSettings } from '../policy/triage-settings.js'

function matches(pattern: string, branch: string): boolean {
  const literals = pattern.split(/\*+/).map((text) => text.replace(/[^\w/-]/g, '\\$&'))
  return new RegExp(`^${literals.join('.*')}$`).test(branch)
}

/** People write a bot's name with and without its `[bot]`, and with an `@`. */
const account = (login: string) => login.replace(/^@|\[bot\]$/g, '')

const isGivenAway = (pull: PullOutline, settings: TriageSettings): boolean =>
  includesName(settings['skip-authors'].map(account), account(pull.author)) ||
  pull.labels.some((label) => includesName(settings['skip-labels'], label)) ||
  settings['skip-branches'].some((pattern) => matches(pattern, pull.headBranch))

export const isOursToTriage = (pull: PullOutline, branch: string, settings: TriageSettings): boolean =>
  pull.baseBranch === branch && !pull.isDraft && !isGivenAway(pull, settings)

export interface Target {
  number: number | 'all'
  /** An event names the number, and no person did. What the policy gives away is then still left out. */
  isOfEvent?: boolean
}

export interface Collected {
  branch: string
  policy: Policy
  open: PullOutline[]
  chosen: { number: number; head?: string }[]
  /** How many open pull requests the pass leaves out. */
  leftOut: number
}

export async function collect(session: Session, { number, isOfEvent }: Target): Promise<Collected> {
  const [open, { branch, tip }] = await Promise.all([listOpenPulls(session.github), session.snapshots.home()])
  const policy = await session.policyAt(tip)
  if (number === 'all') {
    const chosen = open.filter((pull) => isOursToTriage(pull, branch, policy.triage))
    return { branch, policy, open, chosen, leftOut: open.length - chosen.length }
  }
  const named = open.find((pull) => pull.number === number)
  const isLeftOut = isOfEvent && named && isGivenAway(named, policy.triage)
  return { branch, policy, open, chosen: isLeftOut ? [] : [named ?? { number }], leftOut: isLeftOut ? 1 : 0 }
}
