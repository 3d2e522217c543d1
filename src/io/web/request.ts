// The one door to other sites: a single request, to a public address, in its turn, with no credential.
import { request, type Dispatcher } from 'undici'
import { hostOf } from '../../../rules/model/identity.js'
import { retryAfterMs } from '../net/retry.js'
import { isOnOtherNetwork, looksPublic, OtherNetwork, PrivateAddress } from './address.js'
import { readStart, type BodyLimits, type BodyStart } from './body.js'
import { inHostsTurn, pauseHost, type Waiting } from './hosts.js'

const USER_AGENT = 'Mozilla/5.0 (compatible; Listkeeper link check)'
const REDIRECTS = new Set([301, 302, 303, 307, 308])
/** A short body is read even where nobody wants it, which keeps the connection fit for the next request. */
const UNWANTED: BodyLimits = { bytes: 16 * 1024, ms: 100 }

export class NoWebAddress extends Error {}
export class TimedOut extends Error {}

export interface Head {
  status: number
  headers: Dispatcher.ResponseData['headers']
}

export interface WebReply extends Head {
  body?: BodyStart
  /** From the start of its turn until the head came. */
  tookMs: number
}

export interface WebQuestion extends Waiting {
  headers: Record<string, string>
  /** Makes it a POST. */
  body?: string | undefined
  /** For the head to come. Time in the queue does not count. */
  limitMs: number
  /** How much of the body to read, or `undefined` for none. */
  wants(head: Head): BodyLimits | undefined
}

export const headerOf = ({ headers }: Head, name: string): string => [headers[name]].flat()[0] ?? ''

export const locationOf = (head: Head): string | undefined =>
  (REDIRECTS.has(head.status) && headerOf(head, 'location')) || undefined

async function exchange(url: URL, question: WebQuestion, dispatcher: Dispatcher): Promise<WebReply> {
  const started = performance.now()
  const ending = new AbortController()
  // undici heeds a signal only once it is connected, so a stalled handshake needs the race.
  const ended = new Promise<never>((_resolve, reject) => {
    ending.signal.addEventListener('abort', () => reject(new TimedOut()))
  })
  const end = () => ending.abort()
  const timer = setTimeout(end, question.limitMs)
  question.signal?.addEventListener('abort', end)
  try {
    const asked = request(url.origin + url.pathname + url.search, {
      method: question.body === undefined ? 'GET' : 'POST',
      body: question.body ?? null,
      // A new object each time: undici's proxy agent writes `host` into the one that it is given.
      headers: { 'user-agent': USER_AGENT, 'accept-encoding': 'gzip', ...question.headers },
      signal: ending.signal,
      dispatcher,
    })
    const { statusCode: status, headers, body } = await Promise.race([ended, asked])
    clearTimeout(timer)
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
export async function askSite(url: URL, question: WebQuestion): Promise<WebReply> {
  if (!['https:', 'http:'].includes(url.protocol)) throw new NoWebAddress()
  if (!looksPublic(url)) throw new PrivateAddress()
  if (isOnOtherNetwork(url)) throw new OtherNetwork()
  return inHostsTurn(hostOf(url), question, (dispatcher) => exchange(url, question, dispatcher))
}
