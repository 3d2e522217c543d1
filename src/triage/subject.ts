// All that triage reads about one pull request before it judges it.
import { setTimeout as sleep } from 'node:timers/promises'
import { readChecks, type Check } from '../github/checks.js'
import { includesName } from '../github/labels.js'
import type { Snapshot } from '../github/snapshots.js'
import { redChecks, type RedChecks } from '../judge/ci.js'
import type { Session } from '../judge/session.js'
import type { Word } from '../judge/word/word.js'
import { Memo } from '../net/memo.js'
import type { Policy } from '../policy/policy.js'
import { peopleAskingForChanges, readEarlierPosts, type EarlierPosts } from './earlier-posts.js'
import type { SavedState } from './saved-state.js'

/** The first read makes GitHub start working out mergeability. */
const MERGEABILITY_WAIT_MS = 1500

export interface Subject extends Snapshot {
  policy: Policy
  /** `own` is a branch in this repository, by someone with write access. */
  role: 'community' | 'own' | 'bot'
  red: RedChecks
  earlier: EarlierPosts
  /** What the earlier posts have saved, and what this run has learnt since. */
  saved: SavedState
  word: Word | undefined
}

/** Every read that each pull request of a queue costs is made here. */
export class Subjects {
  readonly #baseChecks = new Memo<Check[]>()

  constructor(private readonly session: Session) {}

  async #snapshot(number: number, likelyHead: string | undefined): Promise<Snapshot> {
    const first = await this.session.snapshots.read(number, likelyHead)
    if (first.pull.state !== 'open' || first.pull.mergeable !== 'unknown') return first
    await sleep(MERGEABILITY_WAIT_MS)
    return this.session.snapshots.read(number, first.pull.head)
  }

  async #role({ pull }: Snapshot, policy: Policy): Promise<Subject['role']> {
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

  async read(number: number, likelyHead?: string): Promise<Subject> {
    const snapshot = await this.#snapshot(number, likelyHead)
    const { home, pull } = snapshot
    const policy = await this.session.policyAt(home.tip)
    const [role, red, earlier, changesRequestedBy, word] = await Promise.all([
      this.#role(snapshot, policy),
      this.#red(snapshot, policy),
      readEarlierPosts(this.session.threads, pull),
      peopleAskingForChanges(this.session.threads, pull),
      this.session.words.of(pull, policy),
    ])
    return {
      home,
      pull: { ...pull, changesRequestedBy },
      policy,
      role,
      red,
      earlier,
      saved: earlier.saved,
      word,
    }
  }
}
