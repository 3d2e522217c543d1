// The one door to GitHub's API. Every reply is validated, reads are retried, and writes never are.
import { setTimeout as sleep } from 'node:timers/promises'
import { Octokit } from '@octokit/rest'
import pLimit from 'p-limit'
import { fetch, type RequestInit } from 'undici'
import * as z from 'zod'
import { createDispatcher } from '../net/dispatcher.js'
import { retry, type Patience } from '../net/retry.js'
import {
  fromGraphqlError,
  fromRequestError,
  GitHubError,
  graphqlError,
  isGitHubError,
  type GraphqlError,
  type Headers,
  type Purpose,
} from './errors.js'

export interface Connection {
  token: string
  /** `owner/name` of the repository that holds the list. */
  repository: string
  apiUrl: string
  graphqlUrl: string
}

interface Reply {
  data: unknown
  headers: Headers
}

export interface RestCall<T> extends Purpose {
  schema: z.ZodType<T>
  /** `request` reaches the routes for which Octokit has no method. */
  send(rest: Octokit['rest'], page: typeof FIRST_PAGE, request: Octokit['request']): Promise<Reply>
}

export interface Query<T> extends Purpose {
  schema: z.ZodType<T>
  query: string
  variables: Record<string, unknown>
  /** Errors to accept, with whatever data came beside them. */
  tolerate?: (error: GraphqlError) => boolean
}

const REQUEST_LIMIT_MS = 20_000
/** Half of what GitHub's secondary limit allows at once. */
const MOST_AT_ONCE = 50
/** GitHub asks for a second between writes. A merge with its comment and dispatches is let through at once. */
const WRITES = { burst: 10, gapMs: 1000 }
const FIRST_PAGE = { page: 1, per_page: 100 }

const READ_PATIENCE: Patience = {
  tries: 4,
  deadlineMs: 90_000,
  waitAfter: (error, tries) =>
    isGitHubError(error, 'transient', 'throttled') ? (error.waitMs ?? 125 * 2 ** tries) : undefined,
}

const graphqlReply = z.object({ data: z.unknown().optional(), errors: z.array(graphqlError).nullish() })

function validated<T>(schema: z.ZodType<T>, data: unknown, purpose: Purpose): T {
  const result = schema.safeParse(data)
  if (result.success) return result.data
  const where = result.error.issues[0]?.path.join('.')
  const detail = `an incomplete reply${where ? `, at ${where}` : ''}`
  throw new GitHubError({ kind: 'transient', detail }, purpose)
}

function createOctokit({ token, apiUrl }: Connection): Octokit {
  const dispatcher = createDispatcher()
  const ignore = () => undefined
  const octokit = new Octokit({
    auth: token,
    baseUrl: apiUrl,
    userAgent: 'listkeeper',
    log: { debug: ignore, info: ignore, warn: ignore, error: ignore },
    request: {
      fetch: (url: string, init: RequestInit) =>
        fetch(url, { ...init, dispatcher, signal: AbortSignal.timeout(REQUEST_LIMIT_MS) }),
    },
  })
  octokit.hook.before('request', ({ headers }) => {
    headers['x-github-api-version'] = '2022-11-28'
  })
  return octokit
}

export class GitHub {
  readonly repository: string
  /** To spread into a call's parameters. */
  readonly repo: { owner: string; repo: string }
  readonly #octokit: Octokit
  readonly #graphqlUrl: string
  readonly #limit = pLimit(MOST_AT_ONCE)
  #fatal: GitHubError | undefined
  #writesClearAt = 0

  constructor(connection: Connection) {
    const [owner = '', repo = ''] = connection.repository.split('/')
    this.repository = connection.repository
    this.repo = { owner, repo }
    this.#octokit = createOctokit(connection)
    this.#graphqlUrl = connection.graphqlUrl
  }

  #once<T>(purpose: Purpose, request: () => Promise<T>): Promise<T> {
    return this.#limit(async () => {
      if (this.#fatal) throw this.#fatal
      try {
        return await request()
      } catch (cause) {
        const error = fromRequestError(cause, purpose)
        if (error.endsTheRun) this.#fatal = error
        throw error
      }
    })
  }

  #rest<T>(call: RestCall<T>, page = FIRST_PAGE): Promise<{ value: T; hasMore: boolean }> {
    return this.#once(call, async () => {
      const { data, headers } = await call.send(this.#octokit.rest, page, this.#octokit.request)
      return {
        value: validated(call.schema, data, call),
        hasMore: String(headers.link).includes('rel="next"'),
      }
    })
  }

  async read<T>(call: RestCall<T>): Promise<T> {
    return (await retry(() => this.#rest(call), READ_PATIENCE)).value
  }

  /** Every page of a list. `send` passes on the `page` that it is given. */
  async readAll<T>(call: RestCall<T[]>): Promise<T[]> {
    const items: T[] = []
    for (let page = 1; ; page++) {
      const { value, hasMore } = await retry(() => this.#rest(call, { ...FIRST_PAGE, page }), READ_PATIENCE)
      items.push(...value)
      if (!hasMore) return items
    }
  }

  query<T>(call: Query<T>): Promise<T> {
    const request = async () => {
      const body = { query: call.query, variables: call.variables }
      const reply: Reply = await this.#octokit.request({ method: 'POST', url: this.#graphqlUrl, data: body })
      const { data, errors } = validated(graphqlReply, reply.data, call)
      const error = errors?.find((candidate) => !call.tolerate?.(candidate))
      if (error) throw fromGraphqlError(error, reply.headers, call)
      return validated(call.schema, data, call)
    }
    return retry(() => this.#once(call, request), READ_PATIENCE)
  }

  /** Sends once. After a `transient` error the write may have landed: see `writeOnce`. */
  async write<T>(call: RestCall<T>): Promise<T> {
    this.#writesClearAt = Math.max(this.#writesClearAt, Date.now()) + WRITES.gapMs
    const waitMs = this.#writesClearAt - WRITES.burst * WRITES.gapMs - Date.now()
    if (waitMs > 0) await sleep(waitMs)
    return (await this.#rest(call)).value
  }
}
