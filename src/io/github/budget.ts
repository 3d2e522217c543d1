// What is left of the token's two hourly budgets, as GitHub's replies tell it.
import type { Headers } from './errors.js'

/** REST counts requests, and GraphQL points. */
export type Api = 'rest' | 'graphql'

/** What is left for the runs that events start: half of what this run found, within these bounds. */
const RESERVE = { least: 30, most: 100 }
/** A pass first stops starting on pull requests, so that it can finish what it has begun, and act on a decision. */
const SHARES = { starting: 1, finishing: 0.5 }
/** Replies of one hour may name resets this far apart. */
const SAME_HOUR_MS = 10 * 60_000

const UNITS: Record<Api, string> = { rest: 'REST requests', graphql: 'GraphQL points' }

export type Work = keyof typeof SHARES

interface Balance {
  limit: number
  left: number
  resetsAt: number
  reserve: number
}

/** No fault: it ends a pass over the queue, and leaves the step green. */
export class BudgetLow extends Error {}

export class Budget {
  readonly #balances = new Map<Api, Balance>()

  /** A server with no rate limit sends no such headers. */
  note(api: Api, headers: Headers): void {
    const numberIn = (name: string) => Number(headers[`x-ratelimit-${name}`])
    const told = {
      limit: numberIn('limit'),
      left: numberIn('remaining'),
      resetsAt: numberIn('reset') * 1000,
    }
    if (Object.values(told).some(Number.isNaN)) return
    const known = this.#balances.get(api)
    // Replies overtake each other.
    const isStale = known && told.left > known.left && told.resetsAt < known.resetsAt + SAME_HOUR_MS
    const reserve = known?.reserve ?? Math.min(RESERVE.most, Math.max(RESERVE.least, told.left / 2))
    if (!isStale) this.#balances.set(api, { ...told, reserve })
  }

  #spares(work: Work) {
    return [...this.#balances]
      .filter(([, { resetsAt }]) => resetsAt > Date.now())
      .map(([api, balance]) => ({
        api,
        ...balance,
        spare: balance.left - SHARES[work] * balance.reserve,
      }))
  }

  /** How much of the scarcer budget may still go on further pull requests. */
  get spare(): number {
    return Math.min(...this.#spares('starting').map(({ spare }) => spare))
  }

  /** Why `work` has to stop, if it has. */
  #shortfall(work: Work): BudgetLow | undefined {
    const low = this.#spares(work).find(({ spare }) => spare <= 0)
    if (!low) return undefined
    const until = new Date(low.resetsAt).toISOString()
    return new BudgetLow(
      `the token's rate limit is running low, with ${low.left} of ${low.limit} ${UNITS[low.api]} left until ${until}`,
    )
  }

  demand(work: Work): void {
    const shortfall = this.#shortfall(work)
    if (shortfall) throw shortfall
  }
}
