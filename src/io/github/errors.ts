// What GitHub answered -> what that means, and what the user can do about it.
import * as z from 'zod'
import { Unavailable } from '../../../rules/model/facts.js'
import { retryAfterMs } from '../net/retry.js'
import { messageOf, RunError } from '../../run-error.js'

export interface Purpose {
  /** Completes "could not …", as in `read pull request 12`. */
  doing: string
  /** The workflow permission that the request takes, as in `contents: write`. */
  needs: string
}

/** After `transient` nobody knows whether a write landed. After any other kind it did not. */
export type ErrorKind =
  'transient' | 'throttled' | 'spent' | 'unauthorized' | 'forbidden' | 'missing' | 'refused'

export type Headers = Partial<Record<string, string | number>>

interface Refusal {
  kind: ErrorKind
  /** GitHub's own words. */
  detail: string
  status?: number
  headers?: Headers
}

const SECONDARY_LIMIT_WAIT_MS = 60_000

function resetOf(headers: Headers | undefined): Date | undefined {
  const seconds = Number(headers?.['x-ratelimit-reset'])
  return seconds > 0 ? new Date(seconds * 1000) : undefined
}

function resetTime(headers: Headers | undefined): string {
  const reset = resetOf(headers)
  return reset ? `at ${reset.toISOString()}` : 'within the hour'
}

function waitMsOf({ kind, headers }: Refusal): number | undefined {
  const asked = retryAfterMs(headers?.['retry-after'])
  if (asked !== undefined) return asked
  if (kind === 'throttled') return SECONDARY_LIMIT_WAIT_MS
  const reset = kind === 'spent' ? resetOf(headers) : undefined
  // The header is rounded down to a second.
  return reset && Math.max(0, reset.getTime() - Date.now()) + 1000
}

function remedyFor({ kind, headers }: Refusal, { needs }: Purpose): string {
  switch (kind) {
    case 'transient':
      return 'GitHub is not answering as it should. Run again later.'
    case 'throttled':
      return 'GitHub is applying a secondary rate limit. Run again in a few minutes.'
    case 'spent':
      return `The token's hourly rate limit is spent, and resets ${resetTime(headers)}. Run again then; \`cache-file\` saves requests.`
    case 'unauthorized':
      return 'GitHub does not accept the token. Check `github-token` or GITHUB_TOKEN.'
    case 'forbidden':
      return `The token lacks a permission. Give it \`${needs}\`, under \`permissions\` in the workflow.${needs.includes('checks') ? ' A fine-grained personal token cannot read checks.' : ''}`
    case 'missing':
      return `Check that it exists, and that the token has \`${needs}\` for this repository.`
    case 'refused':
      return 'Change what GitHub objects to, and run again.'
  }
}

export class GitHubError extends RunError {
  readonly kind: ErrorKind
  readonly detail: string
  readonly status: number | undefined
  /** How long GitHub asks us to wait, if it does. */
  readonly waitMs: number | undefined

  constructor(refusal: Refusal, purpose: Purpose) {
    const detail = refusal.detail.replace(/\s+/g, ' ').slice(0, 300).trim().replace(/\.$/, '')
    const cause = [refusal.status, detail].filter(Boolean).join(' ')
    super(`Could not ${purpose.doing} (${cause}). ${remedyFor(refusal, purpose)}`)
    this.kind = refusal.kind
    this.detail = detail
    this.status = refusal.status
    this.waitMs = waitMsOf(refusal)
  }

  /** No further request of this run, to that API, can succeed. */
  get endsTheRun(): boolean {
    return this.kind === 'spent' || this.kind === 'unauthorized'
  }
}

export const isGitHubError = (error: unknown, ...kinds: ErrorKind[]): error is GitHubError =>
  error instanceof GitHubError && kinds.includes(error.kind)

/** What may be about one pull request alone: a diff that GitHub cannot make, a fork that it may not merge. */
export const mayBeItsOwn = (error: unknown): error is GitHubError =>
  isGitHubError(error, 'transient', 'forbidden', 'missing', 'refused')

function limitKind(detail: string, headers: Headers): ErrorKind | undefined {
  if (headers['retry-after'] === undefined && String(headers['x-ratelimit-remaining']) === '0') return 'spent'
  if (headers['retry-after'] !== undefined || /secondary rate|abuse/i.test(detail)) return 'throttled'
  return /rate limit/i.test(detail) ? 'spent' : undefined
}

function kindOf(status: number, detail: string, headers: Headers): ErrorKind {
  if (status === 401) return 'unauthorized'
  if (status === 403) return limitKind(detail, headers) ?? 'forbidden'
  if (status === 429) return limitKind(detail, headers) ?? 'throttled'
  if (status === 404) return 'missing'
  return status >= 500 || status === 408 ? 'transient' : 'refused'
}

/** An error from Octokit, which holds a `response` only if one arrived. */
export function fromRequestError(error: unknown, purpose: Purpose): GitHubError {
  if (error instanceof GitHubError) return error
  const { response } = error as { response?: { status: number; headers: Headers } }
  const detail = messageOf(error).replace(/ - https:\/\/docs\.github\.com\S*/, '')
  if (!response) return new GitHubError({ kind: 'transient', detail }, purpose)
  return new GitHubError(
    { kind: kindOf(response.status, detail, response.headers), detail, ...response },
    purpose,
  )
}

export const graphqlError = z.object({
  type: z.string().nullish(),
  message: z.string(),
  path: z.array(z.union([z.string(), z.number()])).nullish(),
})

export type GraphqlError = z.output<typeof graphqlError>

const GRAPHQL_KINDS: Partial<Record<string, ErrorKind>> = {
  NOT_FOUND: 'missing',
  FORBIDDEN: 'forbidden',
  STALE_DATA: 'refused',
  INSUFFICIENT_SCOPES: 'forbidden',
}

/** An error that GraphQL reports under a 200. */
export function fromGraphqlError(
  { type, message }: GraphqlError,
  headers: Headers,
  purpose: Purpose,
): GitHubError {
  const isLimit = type?.startsWith('RATE_LIMIT') === true || /rate limit/i.test(message)
  const isInvalid = /doesn't exist on type|^Cannot query field/.test(message)
  const kind = isLimit ? (limitKind(message, headers) ?? 'spent') : GRAPHQL_KINDS[type ?? '']
  return new GitHubError(
    { kind: kind ?? (isInvalid ? 'refused' : 'transient'), detail: message, headers },
    purpose,
  )
}

/** For a rule's fact: a failure makes that rule `unknown`, unless it ends the whole run. */
export async function asFact<T>(what: string, fact: Promise<T>): Promise<T> {
  try {
    return await fact
  } catch (error) {
    if (!(error instanceof GitHubError) || error.endsTheRun) throw error
    throw new Unavailable(`GitHub did not give ${what} (${error.detail})`, error.kind === 'forbidden')
  }
}
