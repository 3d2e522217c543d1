// A forge's API, asked with no credential and through the address guard.
import pLimit from 'p-limit'
import type * as z from 'zod'
import { Unavailable } from '../../../rules/model/facts.js'
import { Memo } from '../../io/net/memo.js'
import { retry } from '../../io/net/retry.js'
import { fetchText } from '../../io/web/fetch-text.js'

const IN_FLIGHT = 4
const RETRY = { tries: 2, deadlineMs: 15_000 }
const RETRY_AFTER_MS = 500
const WITHHELD = [401, 403, 451]

function parsed(text: string): unknown {
  try {
    return JSON.parse(text)
  } catch {
    return undefined
  }
}

export class PublicApi {
  readonly #answers = new Memo<{ status: number; text: string }>()
  readonly #limit = pLimit(IN_FLIGHT)

  readonly #host: string

  constructor(private readonly origin: string) {
    this.#host = new URL(origin).host
  }

  /** Only 200 and 404 are answers. With `json` it is a POST. */
  #ask(route: string, json?: unknown): Promise<{ status: number; text: string }> {
    const askOnce = async () => {
      const reply = await this.#limit(() => fetchText(this.origin + route, { json }))
      if (reply.status === 200 || reply.status === 404) return reply
      throw new Unavailable(`${this.#host} answers ${reply.status}`, WITHHELD.includes(reply.status))
    }
    const waitAfter = (error: unknown) =>
      error instanceof Unavailable && !error.lasting ? RETRY_AFTER_MS : undefined
    return this.#answers.get(JSON.stringify([route, json]), () => retry(askOnce, { ...RETRY, waitAfter }))
  }

  /** Gives `undefined` for a 404. */
  async text(route: string): Promise<string | undefined> {
    const { status, text } = await this.#ask(route)
    return status === 200 ? text : undefined
  }

  /** Gives `undefined` for a 404. */
  async json<T>(route: string, schema: z.ZodType<T>, body?: unknown): Promise<T | undefined> {
    const { status, text } = await this.#ask(route, body)
    if (status === 404) return undefined
    const result = schema.safeParse(parsed(text))
    if (!result.success) throw new Unavailable(`${this.#host} gave an incomplete reply`)
    return result.data
  }
}

/** For a file's path in a route, where its slashes stay. */
export const encodePath = (path: string): string => path.split('/').map(encodeURIComponent).join('/')
