// All that triage reads about one pull request before it judges it.
import { setTimeout as sleep } from 'node:timers/promises'
import { includesName } from '../../io/github/labels.js'
import { MERGEABILITY_WAIT_MS, type Snapshot } from '../../io/github/snapshots.js'
import type { Session } from '../../facts/session.js'
import type { Decision } from '../../approval/decision.js'
import { DecisionReader } from '../../approval/decision-reader.js'
import type { RedChecks } from '../../judge/gate-facts.js'
import { redChecksOf } from '../../judge/judge-state.js'
import { postsOn, type PullReading } from '../../facts/reading.js'
import type { Policy } from '../../policy/policy.js'
import { readEarlierPosts, type EarlierPosts } from './earlier-posts.js'
import type { SavedState } from './saved-state.js'

export interface TriagedPull extends PullReading {
  policy: Policy
  /** `own` is a branch in this repository, by someone with write access. */
  role: 'community' | 'own' | 'bot'
  red: RedChecks
  earlier: EarlierPosts
  /** What the earlier posts have saved, and what this run has learnt since. */
  saved: SavedState
  decision: Decision | undefined
}

export class TriageReader {
  readonly #decisions: DecisionReader

  constructor(private readonly session: Session) {
    this.#decisions = new DecisionReader(session)
  }

  async #snapshot(number: number, likelyHead: string | undefined): Promise<Snapshot> {
    const first = await this.session.snapshots.read(number, likelyHead)
    if (first.pull.state !== 'open' || first.pull.mergeable !== 'unknown') return first
    await sleep(MERGEABILITY_WAIT_MS)
    return this.session.snapshots.read(number, first.pull.head)
  }

  async #role({ pull }: Snapshot, policy: Policy): Promise<TriagedPull['role']> {
    if (includesName(policy.triage.bots, pull.author)) return 'bot'
    if (pull.isFromFork) return 'community'
    return (await this.session.threads.mayWrite(pull.author)) ? 'own' : 'community'
  }

  async read(number: number, likelyHead?: string): Promise<TriagedPull> {
    return this.ofReading(await this.#snapshot(number, likelyHead))
  }

  async ofReading(reading: PullReading): Promise<TriagedPull> {
    const { session } = this
    const { home, pull } = reading
    const [policy, posts] = await Promise.all([session.policyAt(home.tip), postsOn(session, reading)])
    const [role, red, earlier, { decision, objection }] = await Promise.all([
      this.#role(reading, policy),
      redChecksOf(session, reading, policy),
      readEarlierPosts(session.threads, pull, posts),
      this.#decisions.standing(pull, policy, posts),
    ])
    return {
      ...reading,
      posts,
      objectedBy: objection?.by,
      policy,
      role,
      red,
      earlier,
      saved: earlier.saved,
      decision,
    }
  }
}
