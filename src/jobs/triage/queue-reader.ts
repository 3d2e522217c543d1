// Reads the pull requests of a pass: each by itself in a short queue, and in batches in a long one.
import { PULLS_PER_QUERY } from '../../io/github/pull-batches.js'
import { LongQueue, restsOnDate } from '../../facts/long-queue/long-queue.js'
import { isLong } from '../../facts/long-queue/order.js'
import type { Session } from '../../facts/session.js'
import type { Chosen } from './collect.js'
import type { Assessment } from './assessment.js'
import { throughGates, type Gated } from './gate.js'
import type { Assessor } from './assessor.js'
import { TriageReader } from './triaged-pull.js'

/** How many pull requests are judged side by side. */
export const PULLS_AT_ONCE = 3

export class QueueReader {
  readonly #subjects: TriageReader
  readonly #long: LongQueue | undefined
  readonly #datedRoughly = new Set<number>()

  constructor(
    private readonly session: Session,
    private readonly chosen: readonly Chosen[],
  ) {
    this.#subjects = new TriageReader(session)
    if (isLong(chosen)) this.#long = new LongQueue(session, chosen, { posts: true, mergeability: true })
  }

  /** Each is to be decided before the next is read. */
  *batches(): Generator<Chosen[]> {
    for (let at = 0; at < this.chosen.length; at += PULLS_PER_QUERY)
      yield this.chosen.slice(at, at + PULLS_PER_QUERY)
  }

  async #inFull({ number, head }: Chosen): Promise<Gated> {
    return throughGates(this.session, await this.#subjects.read(number, head))
  }

  async read(pull: Chosen): Promise<Gated> {
    const reading = await this.#long?.read(pull.number)
    if (!reading) return this.#inFull(pull)
    if (reading.isDatedRoughly) this.#datedRoughly.add(pull.number)
    return throughGates(this.session, await this.#subjects.ofReading(reading))
  }

  /** It is read once more, by itself, if the assessment rests on what a batch does not tell. */
  async assess(gated: Gated, judge: Pick<Assessor, 'assess'>): Promise<Assessment> {
    const assessment = await judge.assess(gated)
    const isRough = this.#datedRoughly.has(gated.pull.number) && restsOnDate(assessment.ledger)
    return isRough ? judge.assess(await this.#inFull(gated.pull)) : assessment
  }
}
