// One try at a listed site: a request, and wherever it is sent on to.
import type { CookieJar } from 'tough-cookie'
import { mayDependOnVisitor } from '../../../rules/link-fix/same-site.js'
import { hostOf, parseUrl } from '../../../rules/model/identity.js'
import type { Hop, Visit, VisitOutcome } from '../../../rules/model/visit.js'
import type { BodyLimits } from './body.js'
import type { Waiting } from './hosts.js'
import {
  dead,
  MALFORMED,
  namesWall,
  NO_WEB_ADDRESS,
  outcomeOfError,
  outcomeOfHead,
  unclear,
} from './outcomes.js'
import { parkedByAddress } from './page/parking.js'
import { askSite, headerOf, locationOf, type Head, type WebReply } from './request.js'
import { oEmbedOf } from './video.js'

const MOST_REDIRECTS = 10
const PAGE_TYPE = /^(?:$|text\/(?:html|plain)|application\/(?:xhtml|(?:problem\+)?json))/i
const AS_PROGRAM = { accept: 'text/html,application/xhtml+xml,application/xml;q=0.9,*/*;q=0.8' }
/** It still says who is asking, in the way that search engines do. */
const AS_BROWSER = {
  ...AS_PROGRAM,
  'accept-language': 'en-US,en;q=0.9',
  'user-agent':
    'Mozilla/5.0 (X11; Linux x86_64) AppleWebKit/537.36 (KHTML, like Gecko; compatible; Listkeeper link check) Chrome/140.0.0.0 Safari/537.36',
}

export interface TryLimits extends Waiting {
  /** For the heads of all its requests together. */
  tryMs: number
  page: BodyLimits
}

const tellsTruth = (url: URL) => hostOf(url) === 'github.com'

/** A file is no page. */
const isWorthReading = (url: URL, head: Head) =>
  !locationOf(head) && !namesWall(head) && PAGE_TYPE.test(headerOf(head, 'content-type')) && !tellsTruth(url)

async function stepAfter(listed: URL, url: URL, head: WebReply): Promise<VisitOutcome | Hop> {
  const to = locationOf(head)
  // Bytes that are not UTF-8 are lost in reading, and the address without them would answer 404.
  if (to?.includes('\uFFFD')) return MALFORMED
  if (to) return { to, permanent: head.status === 301 || head.status === 308 }
  const [{ body }, failure] = [head, outcomeOfHead(head)]
  if (!body) return failure ?? { outcome: 'live', finalUrl: url.href }
  const { judgePage, judgeErrorPage } = await import('./page/judge.js')
  if (failure) return judgeErrorPage(body.bytes, { listed, url, head }) ?? failure
  if (body.bytes.length === 0 && !body.isWhole)
    return unclear('no-page', `answers ${head.status}, but sent no page`)
  return judgePage(body.bytes, { listed, url, head })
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

async function walk(
  listed: URL,
  redirects: Hop[],
  own: Record<string, string>,
  { tryMs, page, ...waiting }: TryLimits,
): Promise<VisitOutcome> {
  let jar: CookieJar | undefined
  let [url, limitMs] = [listed, tryMs]
  for (;;) {
    const oEmbed = oEmbedOf(url)
    if (oEmbed) {
      const head = await askSite(oEmbed, { ...waiting, headers: {}, limitMs, wants: () => undefined })
      // A video that may not be embedded still plays.
      const failure = head.status === 401 ? undefined : outcomeOfHead(head)
      return failure ?? { outcome: 'live', finalUrl: url.href }
    }
    const cookie = await jar?.getCookieString(url.href)
    const wants = (head: Head) => (isWorthReading(url, head) ? page : undefined)
    const reply = await askSite(url, {
      ...waiting,
      headers: { ...own, ...(cookie && { cookie }) },
      limitMs,
      wants,
    })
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

async function visitAs(headers: Record<string, string>, listed: URL, limits: TryLimits): Promise<Visit> {
  const redirects: Hop[] = []
  const outcome = await walk(listed, redirects, headers, limits).catch(outcomeOfError)
  limits.signal?.throwIfAborted()
  return { ...outcome, redirects }
}

/** Rejects only when the signal aborts. */
export async function follow(text: string, limits: TryLimits): Promise<Visit> {
  const listed = parseUrl(text)
  if (!listed) return { ...NO_WEB_ADDRESS, redirects: [] }
  const first = await visitAs(AS_PROGRAM, listed, limits)
  // Some sites show their pages to browsers alone, and a 404 can get an entry removed.
  const isInDoubt = first.outcome === 'dead' && first.cause === 'gone' && !tellsTruth(listed)
  const visit = isInDoubt ? await visitAs(AS_BROWSER, listed, limits) : first
  if (visit.outcome !== 'dead' || !mayDependOnVisitor(listed, visit.redirects)) return visit
  return { ...visit, cause: 'other', reason: `${visit.reason}, after a redirect that others may not get` }
}
