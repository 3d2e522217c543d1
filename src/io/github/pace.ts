// When a request may leave, by GitHub's limits.
import { setTimeout as sleep } from 'node:timers/promises'
import pLimit from 'p-limit'
import { retry } from '../net/retry.js'
import type { Api } from './budget.js'
import { fromRequestError, GitHubError, type Purpose } from './errors.js'

export const LONGEST_WAIT_MS = 90_000
const MOST_TRIES = 4
const SHORTEST_ANNOUNCED_MS = 1000
/** GitHub asks for a second between writes. A merge with its comment and dispatches is let through at once. */
const WRITES = { burst: 10, gapMs: 1000 }

export class Pace {
  waits = 0
  writes = 0
  /** Half of the 100 that GitHub allows at once. Queries get few, since their CPU time is limited too. */
  readonly #limits = { rest: pLimit(40), graphql: pLimit(10) }
  /** Each API has a budget of its own. */
  readonly #fatal: Partial<Record<Api, GitHubError>> = {}
  /** A limit that one request meets holds for all reads: GitHub may ban a token that keeps asking. */
  #pause: Promise<void> | undefined
  #writesClearAt = 0

  constructor(private readonly onWait?: (notice: string) => void) {}

  announce(waitMs: number, reason: string): void {
    if (waitMs >= SHORTEST_ANNOUNCED_MS)
      this.onWait?.(`Waiting up to ${Math.ceil(waitMs / 1000)} s: ${reason}.`)
  }

  #heed(api: Api, error: GitHubError): void {
    const { kind, waitMs = Infinity } = error
    if ((kind === 'throttled' || kind === 'spent') && waitMs <= LONGEST_WAIT_MS) {
      this.announce(waitMs, 'GitHub is applying a rate limit')
      this.#pause = sleep(waitMs)
    } else if (error.endsTheRun) this.#fatal[api] = error
  }

  send<T>(api: Api, purpose: Purpose, request: () => Promise<T>): Promise<T> {
    return this.#limits[api](async () => {
      if (this.#fatal[api]) throw this.#fatal[api]
      try {
        return await request()
      } catch (cause) {
        const error = fromRequestError(cause, purpose)
        this.#heed(api, error)
        throw error
      }
    })
  }

  /** For reads alone. */
  retry<T>(read: () => Promise<T>): Promise<T> {
    const waitAfter = (error: unknown, tries: number) => {
      if (!(error instanceof GitHubError)) return undefined
      this.waits++
      if (error.kind === 'transient') return error.waitMs ?? 125 * 2 ** tries
      return error.kind === 'throttled' || error.kind === 'spent' ? error.waitMs : undefined
    }
    const afterPause = async () => {
      await this.#pause
      return read()
    }
    return retry(afterPause, { tries: MOST_TRIES, deadlineMs: LONGEST_WAIT_MS, waitAfter })
  }

  #msUntilWritable(): number {
    return this.#writesClearAt - (WRITES.burst - 1) * WRITES.gapMs - Date.now()
  }

  async untilWritable(): Promise<void> {
    const waitMs = this.#msUntilWritable()
    if (waitMs > 0) await sleep(waitMs)
    await this.#pause
  }

  async takeWriteTurn(): Promise<void> {
    this.writes++
    const waitMs = this.#msUntilWritable()
    this.#writesClearAt = Math.max(this.#writesClearAt, Date.now()) + WRITES.gapMs
    if (waitMs > 0) await sleep(waitMs)
  }
}
