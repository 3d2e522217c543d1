// The one door to GitHub's API. Every reply is validated, reads are retried, and writes never are.
import { Octokit } from '@octokit/rest'
import * as z from 'zod'
import { Budget } from './budget.js'
import {
  fromGraphqlError,
  GitHubError,
  graphqlError,
  isGitHubError,
  type GraphqlError,
  type Headers,
  type Purpose,
} from './errors.js'
import { Pace } from './pace.js'
import { createTransport } from './transport.js'

export interface Connection {
  token: string
  /** `owner/name` of the repository that holds the list. */
  repository: string
  apiUrl: string
  graphqlUrl: string
  /** Gets a sentence whenever the run is about to wait. */
  onWait?: (notice: string) => void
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
  /** For a listing: the query's `$pageSize`, which is halved while GitHub gives up on the page. */
  pageSize?: number
  /** Errors to accept, with whatever data came beside them. */
  tolerate?: (error: GraphqlError) => boolean
}

const FIRST_PAGE = { page: 1, per_page: 100 }
const SMALLEST_PAGE = 10

const graphqlReply = z.object({ data: z.unknown().optional(), errors: z.array(graphqlError).nullish() })

function validated<T>(schema: z.ZodType<T>, data: unknown, purpose: Purpose): T {
  const result = schema.safeParse(data)
  if (result.success) return result.data
  const where = result.error.issues[0]?.path.join('.')
  const detail = `an incomplete reply${where ? `, at ${where}` : ''}`
  throw new GitHubError({ kind: 'transient', detail }, purpose)
}

function createOctokit({ token, apiUrl }: Connection): Octokit {
  const ignore = () => undefined
  const octokit = new Octokit({
    auth: token,
    baseUrl: apiUrl,
    userAgent: 'listkeeper',
    log: { debug: ignore, info: ignore, warn: ignore, error: ignore },
    request: { fetch: createTransport() },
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
  readonly budget = new Budget()
  readonly #octokit: Octokit
  readonly #graphqlUrl: string
  readonly #pace: Pace
  /** The most that a listing may ask for, since a larger page went unanswered. */
  #largestPage = Infinity

  constructor(connection: Connection) {
    const [owner = '', repo = ''] = connection.repository.split('/')
    this.repository = connection.repository
    this.repo = { owner, repo }
    this.#octokit = createOctokit(connection)
    this.#graphqlUrl = connection.graphqlUrl
    this.#pace = new Pace(connection.onWait)
  }

  /** How many requests have had to wait for another try. */
  get waits(): number {
    return this.#pace.waits
  }

  /** How many writes have been sent. */
  get writes(): number {
    return this.#pace.writes
  }

  /** Tells the user, who would otherwise look at a silent run. */
  announceWait(waitMs: number, reason: string): void {
    this.#pace.announce(waitMs, reason)
  }

  /** The next write then leaves at once, so a read that follows this is not outdated by a wait. */
  untilWritable(): Promise<void> {
    return this.#pace.untilWritable()
  }

  #rest<T>(call: RestCall<T>, page = FIRST_PAGE): Promise<{ value: T; hasMore: boolean }> {
    return this.#pace.send('rest', call, async () => {
      const { data, headers } = await call.send(this.#octokit.rest, page, this.#octokit.request)
      this.budget.note('rest', headers)
      return {
        value: validated(call.schema, data, call),
        hasMore: String(headers.link).includes('rel="next"'),
      }
    })
  }

  #graphql<T>(call: Query<T>, variables = call.variables): Promise<T> {
    return this.#pace.send('graphql', call, async () => {
      const body = { query: call.query, variables }
      const reply: Reply = await this.#octokit.request({ method: 'POST', url: this.#graphqlUrl, data: body })
      this.budget.note('graphql', reply.headers)
      const { data, errors } = validated(graphqlReply, reply.data, call)
      const error = errors?.find((candidate) => !call.tolerate?.(candidate))
      if (error) throw fromGraphqlError(error, reply.headers, call)
      return validated(call.schema, data, call)
    })
  }

  async #page<T>(wanted: number, send: (pageSize: number) => Promise<T>): Promise<T> {
    const pageSize = Math.min(wanted, this.#largestPage)
    try {
      return await send(pageSize)
    } catch (error) {
      if (isGitHubError(error, 'transient')) this.#largestPage = Math.max(SMALLEST_PAGE, pageSize >> 1)
      throw error
    }
  }

  async read<T>(call: RestCall<T>): Promise<T> {
    return (await this.#pace.retry(() => this.#rest(call))).value
  }

  /** Every page of a list. `send` passes on the `page` that it is given. */
  async readAll<T>(call: RestCall<T[]>): Promise<T[]> {
    const items: T[] = []
    for (let page = 1; ; page++) {
      const { value, hasMore } = await this.#pace.retry(() => this.#rest(call, { ...FIRST_PAGE, page }))
      items.push(...value)
      if (!hasMore) return items
    }
  }

  query<T>(call: Query<T>): Promise<T> {
    const sendPage = (pageSize: number) => this.#graphql(call, { ...call.variables, pageSize })
    return this.#pace.retry(() => (call.pageSize ? this.#page(call.pageSize, sendPage) : this.#graphql(call)))
  }

  /** One answer for each key. A batch is halved as a page is. */
  async queryInBatches<K, T>(
    keys: readonly K[],
    batchSize: number,
    queryFor: (some: readonly K[]) => Query<T[]>,
  ): Promise<T[]> {
    const answers: T[] = []
    const sendNext = (size: number) =>
      this.#graphql(queryFor(keys.slice(answers.length, answers.length + size)))
    while (answers.length < keys.length)
      answers.push(...(await this.#pace.retry(() => this.#page(batchSize, sendNext))))
    return answers
  }

  /** Sends once. After a `transient` error the write may have landed: see `writeOnce`. */
  async write<T>(call: RestCall<T>): Promise<T> {
    await this.#pace.takeWriteTurn()
    return (await this.#rest(call)).value
  }

  /** The same, for a write that only GraphQL has. */
  async mutate<T>(call: Query<T>): Promise<T> {
    await this.#pace.takeWriteTurn()
    return this.#graphql(call)
  }
}
