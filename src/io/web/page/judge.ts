import type { Hop, VisitOutcome } from '../../../../rules/model/visit.js'
import { botWall, unclear } from '../outcomes.js'
import { headerOf, type Head } from '../request.js'
import { mayBeAppRoute } from './app.js'
import { isChallenge } from './challenge.js'
import { decodePage } from './decode.js'
import { forwardOf } from './forward.js'
import { isErrorInJson } from './json.js'
import { noticeOn } from './notice.js'
import { isBlankPage, type WebPage } from './page.js'
import { loadsParking, parked } from './parking.js'
import { readPage } from './read.js'
import { isTakenOver } from './takeover.js'

interface Arrival {
  /** The entry's link. */
  listed: URL
  /** Where it has led. */
  url: URL
  head: Head
}

const MOST_SHOWN = 300
/** The bare frame of a document. */
const FRAME = /<(?:!doctype|\/?(?:html|head|body))\b[^<>]*>/gi
/** Some sites send that to programs alone. */
const EMPTY = unclear('empty', 'answers with an empty page', { lasting: true })
const APP_ROUTE = unclear('app-route', 'answers 404 with an app, which may show the page in a browser', {
  lasting: true,
})

/** Cut to length, since an audit keeps thousands. Joining the letters lets go of the page that they were cut from. */
const shortened = (text: string) =>
  Array.from(text.slice(0, 2 * MOST_SHOWN))
    .slice(0, MOST_SHOWN)
    .join('')

const selfPortraitOf = ({ title, description }: WebPage) => ({
  ...(title && { title: shortened(title) }),
  ...(description && { description: shortened(description) }),
})

const textIn = (bytes: Uint8Array, head: Head) => decodePage(bytes, headerOf(head, 'content-type'))

/** What the start of a page that came with a 2xx says of the link, or where it sends its reader. */
export function judgePage(bytes: Uint8Array, { listed, url, head }: Arrival): VisitOutcome | Hop {
  const [text, type] = [textIn(bytes, head), headerOf(head, 'content-type')]
  if (isErrorInJson(text)) return parked('error-page', url)
  // A status with no type and no body is how a service says that it is up. It promises no page.
  if (type.includes('json') || (!type && !text && !headerOf(head, 'refresh')))
    return { outcome: 'live', finalUrl: url.href }
  const page = readPage(text)
  const notice = noticeOn(page, listed, url)
  if (notice === 'bot-wall') return botWall(head.status)
  if (notice === 'maintenance') return unclear(notice, 'is down for maintenance')
  if (notice) return parked(notice, url)
  if (isChallenge(page, head, listed, url)) return botWall(head.status)
  // GoDaddy sends every parked page on to `/lander`, which a script draws.
  const isLander = url.pathname === '/lander' && listed.pathname !== '/lander' && isBlankPage(page)
  if (isLander || loadsParking(page, url)) return parked('parked', url)
  if (isTakenOver(page, listed)) return parked('taken-over', url)
  const to = forwardOf(page, headerOf(head, 'refresh'), url)
  if (to) return { to, permanent: false }
  if (isBlankPage(page) && text.replace(FRAME, '').trim() === '' && page.scripts.length === 0) return EMPTY
  return { outcome: 'live', finalUrl: url.href, ...selfPortraitOf(page) }
}

/** What a page that came with an error says, where that is more than its status does. */
export function judgeErrorPage(bytes: Uint8Array, { listed, url, head }: Arrival): VisitOutcome | undefined {
  const page = readPage(textIn(bytes, head))
  const notice = noticeOn(page, listed, url)
  if (notice === 'bot-wall') return botWall(head.status)
  if (head.status === 404) return !notice && mayBeAppRoute(page, url) ? APP_ROUTE : undefined
  const isVacant =
    notice === 'suspended' || notice === 'for-sale' || notice === 'parked' || notice === 'shut-down'
  return isVacant && head.status !== 410 ? parked(notice, url) : undefined
}
