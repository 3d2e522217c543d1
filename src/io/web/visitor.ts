import { setMaxListeners } from 'node:events'
import { setTimeout as sleep } from 'node:timers/promises'
import pLimit from 'p-limit'
import type { Visit } from '../../../rules/model/visit.js'
import { Memo } from '../net/memo.js'
import { follow, type TryLimits } from './follow.js'

/** Some pages put hundreds of kilobytes of styles before their first word. */
const LIMITS: TryLimits = { tryMs: 10_000, page: { bytes: 1024 * 1024, ms: 3000 }, patienceMs: 60_000 }
/** A visit that has begun takes several kilobytes while it waits for its turn. */
const MOST_BEGUN = 512
/** Somebody is waiting for a verdict, so two tries and the pause between them take some twenty seconds. */
const FOR_A_VERDICT = { tryMs: 9000, patienceMs: 10_000, pauseMs: 1000 }

const withoutAnchor = (url: string) => url.replace(/#.*/s, '')

/** Finds out whether URLs answer. Give it any number at once: they queue, and no body is kept. */
export class Visitor {
  readonly #limits: TryLimits
  readonly #visits = new Memo<Visit>()
  readonly #secondVisits = new Memo<Visit>()
  readonly #begin = pLimit(MOST_BEGUN)

  /** Once `signal` aborts, every visit that is not over rejects with its reason. */
  constructor(limits: Partial<TryLimits> = {}) {
    this.#limits = { ...LIMITS, ...limits }
    if (limits.signal) setMaxListeners(0, limits.signal)
  }

  /** One try for each page, however often it is called. */
  visit(url: string): Promise<Visit> {
    const page = withoutAnchor(url)
    return this.#visits.get(page, () => this.#begin(follow, page, this.#limits))
  }

  /** One more try for each page, whose answer `visit` gives from then on. */
  visitAgain(url: string): Promise<Visit> {
    const page = withoutAnchor(url)
    return this.#secondVisits.get(page, () => {
      this.#visits.forget(page)
      return this.visit(page)
    })
  }
}

/** For a verdict on a pull request: a site that would not say, and may later, gets a second try. */
export function createVisitor({ pauseMs, ...limits } = FOR_A_VERDICT): (url: string) => Promise<Visit> {
  const visitor = new Visitor(limits)
  const visits = new Memo<Visit>()

  async function visitTwice(url: string): Promise<Visit> {
    const first = await visitor.visit(url)
    if (first.outcome !== 'unclear' || first.lasting) return first
    await sleep(pauseMs)
    const second = await visitor.visitAgain(url)
    return second.outcome === 'unclear' && second.code === 'busy' ? first : second
  }

  return (url) => visits.get(url, () => visitTwice(url))
}
