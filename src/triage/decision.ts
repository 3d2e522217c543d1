// What triage has concluded about one pull request. Making one writes nothing.
import type { Judgement } from '../../rules/model/ledger.js'
import type { Verdict } from '../../rules/model/verdict.js'
import { isGitHubError } from '../github/errors.js'
import { includesName } from '../github/labels.js'
import type { Snapshot } from '../github/snapshots.js'
import type { Session } from '../judge/session.js'
import type { Policy } from '../policy/policy.js'
import { verdictOfRows, type TriageRow } from './rows.js'
import {
  peopleAskingForChanges,
  readEarlierPosts,
  type FollowUp,
  type EarlierPosts,
  type SavedState,
} from './earlier-posts.js'
import { applyRuling } from './open-questions.js'

/** A pull request before it is judged. */
export interface Subject extends Snapshot {
  policy: Policy
  /** `own` is a branch in this repository, by someone with write access. */
  role: 'community' | 'own' | 'bot'
  earlier: EarlierPosts
}

export interface Grounds {
  ledger: TriageRow[]
  changes?: Judgement['changes']
  /** Default: what the earlier holds. */
  saved?: SavedState
  followUps?: FollowUp[]
  /** The gate stopped it, so the change itself was not looked at. */
  isGated?: boolean
  /** A model's words are among the findings. */
  usedModel?: boolean
  /** The fault lies with the machine, so nothing is written to the pull request. */
  isWithheld?: boolean
  /** The head holds the one repair of red CI. */
  repairTried?: boolean
}

export interface Decision extends Subject, Grounds {
  verdict: Verdict
  saved: SavedState
  followUps: FollowUp[]
}

async function roleOf(session: Session, { pull }: Snapshot, policy: Policy): Promise<Subject['role']> {
  if (includesName(policy.triage.bots, pull.author)) return 'bot'
  if (pull.isFromFork) return 'community'
  const mayWrite = await session.threads.hasWriteAccess(pull.author).catch((error: unknown) => {
    // Only a token with write access may ask, and anyone may try a dry run on a public list.
    if (isGitHubError(error, 'forbidden')) return false
    throw error
  })
  return mayWrite ? 'own' : 'community'
}

export async function subjectOf(session: Session, snapshot: Snapshot): Promise<Subject> {
  const { home, pull } = snapshot
  const policy = await session.policyAt(home.tip)
  const [role, earlier, changesRequestedBy] = await Promise.all([
    roleOf(session, snapshot, policy),
    readEarlierPosts(session.threads, pull),
    peopleAskingForChanges(session.threads, pull),
  ])
  return { home, pull: { ...pull, changesRequestedBy }, policy, role, earlier }
}

export function decide({ home, pull, policy, role, earlier }: Subject, grounds: Grounds): Decision {
  const { saved = earlier.saved, followUps = [] } = grounds
  const ledger = saved.ruling ? applyRuling(grounds.ledger, saved.ruling) : grounds.ledger
  return {
    ...grounds,
    home,
    pull,
    policy,
    role,
    earlier,
    saved,
    followUps,
    ledger,
    verdict: verdictOfRows(ledger),
  }
}
