// All that triage reads about one pull request before it judges it.
import { setTimeout as sleep } from 'node:timers/promises'
import { readChecks, type CiCheck } from '../../io/github/checks.js'
import { includesName } from '../../io/github/labels.js'
import { MERGEABILITY_WAIT_MS, type Snapshot } from '../../io/github/snapshots.js'
import { redChecks, type RedChecks } from '../../judge/ci.js'
import type { PullReading } from '../../judge/judge-pull.js'
import type { BatchedReading } from '../../facts/long-queue/long-queue.js'
import type { Session } from '../../facts/session.js'
import type { Decision } from '../../approval/decision.js'
import { DecisionReader } from '../../approval/decision-reader.js'
import { Memo } from '../../io/net/memo.js'
import type { Policy } from '../../policy/policy.js'
import { peopleAskingForChanges, readEarlierPosts, type EarlierPosts } from './earlier-posts.js'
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
  readonly #baseChecks = new Memo<CiCheck[]>()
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

  async #red({ home, pull }: Snapshot, policy: Policy): Promise<RedChecks> {
    const { github, ownJob } = this.session
    const red = redChecks(await ownJob.others(pull.checks), policy.merge, {})
    if (red.own.length === 0) return red
    const onBase = await this.#baseChecks.get(home.tip, () => readChecks(github, home.tip))
    const failed = onBase.filter((check) => check.state === 'failed')
    return redChecks(red.own, policy.merge, { onBase: { branch: home.branch, failed } })
  }

  async read(number: number, likelyHead?: string): Promise<TriagedPull> {
    return this.#subjectOf(await this.#snapshot(number, likelyHead))
  }

  async ofBatch({ home, pull, posts, shortcuts }: BatchedReading): Promise<TriagedPull> {
    const subject = await this.session.threads.knowing(pull.number, posts, () =>
      this.#subjectOf({ home, pull }),
    )
    return { ...subject, shortcuts }
  }

  async #subjectOf(snapshot: Snapshot): Promise<TriagedPull> {
    const { home, pull } = snapshot
    const policy = await this.session.policyAt(home.tip)
    const [role, red, earlier, changesRequestedBy, decision] = await Promise.all([
      this.#role(snapshot, policy),
      this.#red(snapshot, policy),
      readEarlierPosts(this.session.threads, pull),
      peopleAskingForChanges(this.session.threads, pull),
      this.#decisions.of(pull, policy),
    ])
    return {
      home,
      pull: { ...pull, changesRequestedBy },
      policy,
      role,
      red,
      earlier,
      saved: earlier.saved,
      decision,
    }
  }
}
