// Which open pull requests a pass is about.
import { includesName } from '../../io/github/labels.js'
import type { PullOutline } from '../../io/github/open-pulls.js'
import { fromLastStop, isLong } from '../../facts/long-queue/order.js'
import type { IssueEdit } from '../../approval/dashboard.js'
import type { Session } from '../../facts/session.js'
import type { Policy } from '../../policy/policy.js'
import type { TriageSettings } from '../../policy/triage-settings.js'
import type { ActionLog } from './action-log.js'
import { concernedBy } from './after-edit.js'
import { nextToShow } from './dashboard/room.js'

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

export interface PassTarget {
  number: number | 'all'
  /** An event names the number, and no person did. */
  isOfEvent?: boolean
  /** The edit of the dashboard that started this run. */
  edit?: IssueEdit | undefined
}

export interface Chosen {
  number: number
  head?: string
  /** It is judged to fill the dashboard up. Whatever else it is owed waits for the sweep. */
  isForCardOnly?: boolean
}

export interface Collected {
  branch: string
  policy: Policy
  open: PullOutline[]
  chosen: Chosen[]
  /** How many open pull requests the pass leaves out. */
  leftOut: number
  /** It is meant to see to every pull request. */
  isWhole: boolean
}

export async function collect(
  session: Session,
  { number, isOfEvent, edit: anyEdit }: PassTarget,
): Promise<Collected> {
  if (number === 'all' && !anyEdit) session.queue.forgetOutlines()
  const [open, { branch, tip }] = await Promise.all([session.queue.outlines(), session.snapshots.home()])
  const policy = await session.policyAt(tip)
  if (number === 'all') {
    const ours = open.filter((pull) => isOursToTriage(pull, branch, policy.triage))
    const edit = isLong(ours) ? anyEdit : undefined
    const chosen = edit
      ? [
          ...concernedBy(edit, ours),
          ...nextToShow(edit.after, ours).map((pull) => ({ ...pull, isForCardOnly: true })),
        ]
      : fromLastStop(session, 'triage', ours)
    return { branch, policy, open, chosen, leftOut: open.length - chosen.length, isWhole: !edit }
  }
  const named = open.find((pull) => pull.number === number)
  const isLeftOut = isOfEvent && named && isGivenAway(named, policy.triage)
  return {
    branch,
    policy,
    open,
    chosen: isLeftOut ? [] : [named ?? { number }],
    leftOut: isLeftOut ? 1 : 0,
    isWhole: false,
  }
}

/** The next pass begins with the first pull request that this one left undone, or else without its post. */
export function rememberStop(
  session: Session,
  chosen: readonly Chosen[],
  { unfinished, postponed }: ActionLog,
): void {
  const firstOf = (numbers: ReadonlySet<number>) => chosen.find(({ number }) => numbers.has(number))?.number
  session.remembered.stops.triage = firstOf(unfinished) ?? firstOf(postponed)
}
