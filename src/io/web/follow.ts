// One try at a listed site: a request, and wherever it is sent on to.
import type { CookieJar } from 'tough-cookie'
import { hostOf, parseUrl } from '../../../rules/model/identity.js'
import type { Hop, Outcome, Visit } from '../../../rules/model/visit.js'
import type { BodyLimits } from './body.js'
import type { Waiting } from './hosts.js'
import { dead, MALFORMED, NO_WEB_ADDRESS, outcomeOfError, outcomeOfHead, unclear } from './outcomes.js'
import { parkedByAddress } from './page/parking.js'
import { ask, headerOf, locationOf, type Head, type Reply } from './request.js'

const MOST_REDIRECTS = 10
const ACCEPT = 'text/html,application/xhtml+xml,application/xml;q=0.9,*/*;q=0.8'
const PAGE_TYPE = /^(?:$|text\/(?:html|plain)|application\/xhtml)/i

export interface TryLimits extends Waiting {
  /** For the heads of all its requests together. */
  tryMs: number
  page: BodyLimits
}

/** A file is no page, and GitHub's statuses tell the truth. */
const isWorthReading = (url: URL, head: Head) =>
  head.status < 300 &&
  !outcomeOfHead(head) &&
  PAGE_TYPE.test(headerOf(head, 'content-type')) &&
  hostOf(url) !== 'github.com'

async function stepAfter(listed: URL, url: URL, reply: Reply): Promise<Outcome | Hop> {
  const to = locationOf(reply)
  // Bytes that are not UTF-8 are lost in reading, and the address without them would answer 404.
  if (to?.includes('\uFFFD')) return MALFORMED
  if (to) return { to, permanent: reply.status === 301 || reply.status === 308 }
  const { body } = reply
  if (!body) return outcomeOfHead(reply) ?? { outcome: 'live', finalUrl: url.href }
  if (body.bytes.length === 0 && !body.isWhole)
    return unclear('no-page', `answers ${reply.status}, but sent no page`)
  const { judgePage } = await import('./page/judge.js')
  return judgePage(body.bytes, { listed, url, head: reply })
}

/** Some sites redirect until their cookie comes back. */
async function withCookiesOf({ headers }: Head, url: URL, jar?: CookieJar): Promise<CookieJar | undefined> {
  for (const cookie of [headers['set-cookie'] ?? []].flat()) {
    jar ??= new (await import('tough-cookie')).CookieJar()
    // undici refuses to send what is not ASCII.
    if (!/[^ -~]/.test(cookie)) await jar.setCookie(cookie, url, { ignoreError: true })
  }
  return jar
}

async function walk(listed: URL, redirects: Hop[], { tryMs, page, ...waiting }: TryLimits): Promise<Outcome> {
  let jar: CookieJar | undefined
  let [url, limitMs] = [listed, tryMs]
  for (;;) {
    const cookie = await jar?.getCookieString(url.href)
    const headers = { accept: ACCEPT, ...(cookie && { cookie }) }
    const wants = (head: Head) => (isWorthReading(url, head) ? page : undefined)
    const reply = await ask(url, { ...waiting, headers, limitMs, wants })
    const step = await stepAfter(listed, url, reply)
    if ('outcome' in step) return step
    if (redirects.length === MOST_REDIRECTS)
      return dead('redirects', `redirects more than ${MOST_REDIRECTS} times`)
    jar = await withCookiesOf(reply, url, jar)
    limitMs = Math.max(1, limitMs - reply.tookMs)
    if (!URL.canParse(step.to, url.href)) return NO_WEB_ADDRESS
    url = new URL(step.to, url)
    redirects.push({ to: url.href, permanent: step.permanent })
    const parked = parkedByAddress(listed, url)
    if (parked) return parked
  }
}

/** Rejects only when the signal aborts. */
export async function follow(text: string, limits: TryLimits): Promise<Visit> {
  const redirects: Hop[] = []
  const url = parseUrl(text)
  const outcome = url ? await walk(url, redirects, limits).catch(outcomeOfError) : NO_WEB_ADDRESS
  limits.signal?.throwIfAborted()
  return { ...outcome, redirects }
}
