// One try at a listed site: a request, and its redirects.
import { request, type Dispatcher } from 'undici'
import { parseUrl } from '../../rules/model/identity.js'
import type { Hop, Outcome } from '../../rules/model/visit.js'
import { retryAfterMs } from '../net/retry.js'
import { looksPublic, PrivateAddress } from './address.js'

const MOST_REDIRECTS = 5
const REDIRECTS = new Set([301, 302, 303, 307, 308])
const BOT_WALLS = new Set([401, 403, 406, 418, 451, 999])
const HEADERS = {
  accept: 'text/html,application/xhtml+xml,application/xml;q=0.9,*/*;q=0.8',
  'user-agent': 'Mozilla/5.0 (compatible; Listkeeper link check)',
}

export interface Try {
  visit: Outcome
  /** Set when the site is busy: how long it asks us to wait, if it says. */
  busy?: { waitMs: number | undefined }
}

const dead = (code: string, reason: string, cause: 'gone' | 'no-host' | 'other' = 'other'): Try => ({
  visit: { outcome: 'dead', cause, code, reason },
})
const unclear = (code: string, reason: string, lasting = false): Try => ({
  visit: { outcome: 'unclear', code, reason, lasting },
})
const NOT_PUBLIC = dead('not-public', 'leads to an address that is not public')

function afterReply(url: URL, { statusCode, headers }: Dispatcher.ResponseData): Try {
  if (statusCode >= 200 && statusCode < 300) return { visit: { outcome: 'live', finalUrl: url.href } }
  if (BOT_WALLS.has(statusCode) || headers['cf-mitigated'])
    return unclear('bot-wall', `keeps bots out (${statusCode})`, true)
  if (statusCode === 408 || statusCode === 429 || statusCode >= 500) {
    return {
      ...unclear(String(statusCode), `answers ${statusCode}`),
      busy: { waitMs: retryAfterMs(headers['retry-after']) },
    }
  }
  return dead(String(statusCode), `answers ${statusCode}`, [404, 410].includes(statusCode) ? 'gone' : 'other')
}

function afterError(error: unknown): Try {
  if (error instanceof PrivateAddress) return NOT_PUBLIC
  const code = error instanceof Error && 'code' in error ? String(error.code) : 'no reason given'
  if (code === 'ENOTFOUND') return dead(code, 'has a host name that does not exist', 'no-host')
  if (/CERT|SELF_SIGNED|UNABLE_TO_VERIFY/.test(code)) return dead(code, `has a bad certificate (${code})`)
  return unclear(code, `could not be reached (${code})`)
}

async function hop(
  url: URL | undefined,
  redirects: Hop[],
  options: Parameters<typeof request>[1],
): Promise<Try> {
  if (!url || !['https:', 'http:'].includes(url.protocol))
    return dead('no-web-address', 'does not lead to a web address')
  if (!looksPublic(url)) return NOT_PUBLIC
  const reply = await request(url.origin + url.pathname + url.search, options)
  // The status is all we need, and a body may never end.
  reply.body.on('error', () => undefined).destroy()
  const { location } = reply.headers
  if (!REDIRECTS.has(reply.statusCode) || typeof location !== 'string') return afterReply(url, reply)
  if (redirects.length === MOST_REDIRECTS)
    return dead('redirects', `redirects more than ${MOST_REDIRECTS} times`)
  const next = URL.canParse(location, url.href) ? new URL(location, url) : undefined
  if (next) redirects.push({ to: next.href, permanent: [301, 308].includes(reply.statusCode) })
  return hop(next, redirects, options)
}

export async function follow(
  url: string,
  method: 'HEAD' | 'GET',
  limitMs: number,
  dispatcher: Dispatcher,
): Promise<Try & { redirects: Hop[] }> {
  const redirects: Hop[] = []
  const signal = AbortSignal.timeout(limitMs)
  // undici heeds the signal only once it is connected, so a stalled handshake needs the race.
  const timedOut = new Promise<Try>((resolve) => {
    signal.addEventListener('abort', () => resolve(unclear('timeout', 'did not answer in time')))
  })
  const answered = hop(parseUrl(url), redirects, { method, headers: HEADERS, signal, dispatcher })
  return { ...(await Promise.race([timedOut, answered.catch(afterError)])), redirects }
}
