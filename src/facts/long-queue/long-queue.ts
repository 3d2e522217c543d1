// Reads a long queue 50 pull requests at a time. No verdict is remembered: each is judged anew, on today's facts.
import { setTimeout as sleep } from 'node:timers/promises'
import { holds, type Ledger } from '../../../rules/model/ledger.js'
import { LONGEST_TEXT } from '../../io/github/blob-texts.js'
import { mayBeItsOwn } from '../../io/github/errors.js'
import type { KnownDiff } from '../../io/github/known-diff.js'
import { KnownDiffs } from '../../io/github/known-diffs.js'
import { PULLS_PER_QUERY } from '../../io/github/pull-batches.js'
import { SnapshotBatches, type BatchedPull, type Wanted } from '../../io/github/snapshot-batches.js'
import { MERGEABILITY_WAIT_MS } from '../../io/github/snapshots.js'
import type { PullReading } from '../reading.js'
import type { Session } from '../session.js'
import { projectsAhead } from './projects-ahead.js'

export type BatchedReading = PullReading &
  Required<Pick<PullReading, 'shortcuts'>> &
  Pick<BatchedPull, 'isDatedRoughly'>

interface Queued {
  number: number
  head?: string
}

interface Needs {
  posts: boolean
  /** It is worth asking twice whether a branch conflicts. */
  mergeability: boolean
}

/** A hold that an earlier `headSince` might lift. */
export const restsOnDate = (ledger: Ledger): boolean =>
  ledger.some(
    (row) => holds(row) && (row.id === 'age' || row.parts.some(({ code }) => code === 'closedBeside')),
  )

export class LongQueue {
  readonly #batches: SnapshotBatches
  #diffs: KnownDiffs | undefined
  #current: { index: number; readings: Promise<BatchedReading[]> } | undefined

  /** `queue` is in the order in which it will be asked for. */
  constructor(
    private readonly session: Session,
    private readonly queue: readonly Queued[],
    private readonly needs: Needs,
  ) {
    this.#batches = new SnapshotBatches(session.github, session.objects)
  }

  /** Gives `undefined` if its batch could not be read. That may be the fault of one, so each is then read by itself. */
  async read(number: number): Promise<BatchedReading | undefined> {
    const index = Math.floor(this.queue.findIndex((pull) => pull.number === number) / PULLS_PER_QUERY)
    if (this.#current?.index !== index) {
      const batch = this.queue.slice(index * PULLS_PER_QUERY, (index + 1) * PULLS_PER_QUERY)
      const readings = this.#read(batch, this.#current?.readings).catch((error: unknown) => {
        if (mayBeItsOwn(error)) return []
        throw error
      })
      this.#current = { index, readings }
    }
    return (await this.#current.readings).find(({ pull }) => pull.number === number)
  }

  async #states(numbers: readonly number[], wanted: Wanted): Promise<BatchedPull[]> {
    const first = await this.#batches.read(numbers, wanted)
    const unsure = first.flatMap(({ pull }) =>
      pull.state === 'open' && pull.mergeable === 'unknown' ? pull.number : [],
    )
    if (!this.needs.mergeability || unsure.length === 0) return first
    await sleep(MERGEABILITY_WAIT_MS)
    const second = await this.#batches.read(unsure, wanted)
    return first.map((state) => second.find(({ pull }) => pull.number === state.pull.number) ?? state)
  }

  /** The lists that the branches started from. Asked for together, they take few requests. */
  async #fetchBases(diffs: readonly (KnownDiff | undefined)[]): Promise<void> {
    const bases = diffs.flatMap((diff) => diff?.sides ?? []).flatMap(({ base }) => base ?? [])
    const readable = bases.filter(({ size }) => size < LONGEST_TEXT)
    await Promise.all(readable.map((base) => this.session.objects.bytes(base)))
  }

  async #read(
    batch: readonly Queued[],
    last: Promise<BatchedReading[]> | undefined,
  ): Promise<BatchedReading[]> {
    const { session } = this
    // A thousand copies of a long list would not fit in memory.
    for (const { shortcuts } of (await last) ?? [])
      for (const { head } of shortcuts.diff?.sides ?? []) session.objects.forgetBlob(head.oid)

    const home = await session.snapshots.latestHome()
    const policy = await session.policyAt(home.tip)
    const remembered = this.queue.flatMap(({ head = '' }) => session.remembered.diffs[head] ?? [])
    if (!last) {
      // The cache keeps the diffs of those that its listing has as open.
      await session.queue.open()
      await this.#fetchBases(remembered)
    }
    const known = (this.#diffs ??= new KnownDiffs(session, { tip: home.tip, policy }))
    const named = [...policy.merge['ignore-checks'], ...policy.merge['require-checks']]
    const states = await this.#states(
      batch.map(({ number }) => number),
      { posts: this.needs.posts, workflowFiles: named.some((name) => /\.ya?ml$/i.test(name)) },
    )
    const diffs = await Promise.all(
      states.map(async ({ pull, commits }) =>
        pull.baseBranch === home.branch ? known.of(pull, commits) : undefined,
      ),
    )
    await this.#fetchBases(diffs)
    const facts = session.factsAt(home.tip, policy, (pull) => known.of(pull))
    const ahead = projectsAhead(
      facts,
      diffs.flatMap((diff) => diff ?? []),
      remembered,
    )
    return states.map(({ pull, isDatedRoughly, posts }, at) => ({
      home,
      pull,
      isDatedRoughly,
      posts,
      shortcuts: { diff: diffs[at], facts: { ...facts, ...ahead } },
    }))
  }
}
