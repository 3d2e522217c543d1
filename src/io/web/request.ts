// The one door to other sites: a single request, to a public address, in its turn, with no credential.
import type { IncomingHttpHeaders } from 'node:http'
import { hostOf } from '../../../rules/model/identity.js'
import type { Connections } from '../net/connections.js'
import { retryAfterMs } from '../net/retry.js'
import { looksPublic, PrivateAddress } from './address.js'
import { readStart, type BodyLimits, type BodyStart } from './body.js'
import { inTurn, pauseHost, type Waiting } from './hosts.js'

const USER_AGENT = 'Mozilla/5.0 (compatible; Listkeeper link check)'
const MOST_HEADER_BYTES = 256 * 1024
const REDIRECTS = new Set([301, 302, 303, 307, 308])
/** A short body is read even where nobody wants it, which keeps the connection fit for the next request. */
const UNWANTED: BodyLimits = { bytes: 16 * 1024, ms: 100 }

export class NoWebAddress extends Error {}
export class TimedOut extends Error {}

export interface Head {
  status: number
  headers: IncomingHttpHeaders
}

export interface Reply extends Head {
  body?: BodyStart
  /** From the start of its turn until the head came. */
  tookMs: number
}

export interface Question extends Waiting {
  headers: Record<string, string>
  /** Makes it a POST. */
  body?: string | undefined
  /** For the head to come. Time in the queue does not count. */
  limitMs: number
  /** How much of the body to read, or `undefined` for none. */
  wants(head: Head): BodyLimits | undefined
}

export const headerOf = ({ headers }: Head, name: string): string => [headers[name]].flat()[0] ?? ''

/** Node gives a header byte by byte, and a browser sends those bytes back as they came. */
const escapeBytes = (text: string) =>
  text.replace(/[\x80-\xff]/g, (byte) => `%${byte.charCodeAt(0).toString(16).toUpperCase()}`)

export const locationOf = (head: Head): string | undefined =>
  (REDIRECTS.has(head.status) && escapeBytes(headerOf(head, 'location'))) || undefined

async function exchange(url: URL, question: Question, connections: Connections): Promise<Reply> {
  const started = performance.now()
  const ending = new AbortController()
  const end = () => ending.abort(new TimedOut())
  const timer = setTimeout(end, question.limitMs)
  question.signal?.addEventListener('abort', end)
  try {
    const body = await connections.send(url, {
      method: question.body === undefined ? 'GET' : 'POST',
      body: question.body,
      headers: { 'user-agent': USER_AGENT, 'accept-encoding': 'gzip', ...question.headers },
      signal: ending.signal,
      maxHeaderSize: MOST_HEADER_BYTES,
      // Browsers put up with sloppy headers. A connection serves one site, so it can confuse only its own answers.
      insecureHTTPParser: true,
    })
    clearTimeout(timer)
    const { statusCode: status = 0, headers } = body
    const head = { status, headers, tookMs: performance.now() - started }
    if (status === 429 || status === 503) pauseHost(hostOf(url), retryAfterMs(headers['retry-after']) ?? 0)
    const limits = question.wants(head)
    if (limits) return { ...head, body: await readStart(body, headerOf(head, 'content-encoding'), limits) }
    await readStart(body, 'identity', UNWANTED)
    return head
  } finally {
    clearTimeout(timer)
    question.signal?.removeEventListener('abort', end)
  }
}

/** Follows no redirect. `outcomeOfError` explains whatever it rejects with. */
export async function ask(url: URL, question: Question): Promise<Reply> {
  if (!['https:', 'http:'].includes(url.protocol)) throw new NoWebAddress()
  if (!looksPublic(url)) throw new PrivateAddress()
  return inTurn(hostOf(url), question, (connections) => exchange(url, question, connections))
}
