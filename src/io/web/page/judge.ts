import type { Hop, Outcome } from '../../../../rules/model/visit.js'
import { botWall, unclear } from '../outcomes.js'
import { headerOf, type Head } from '../request.js'
import { decodePage } from './decode.js'
import { forwardOf } from './forward.js'
import { noticeOn } from './notice.js'
import type { Page } from './page.js'
import { loadsParking, parked } from './parking.js'
import { readPage } from './read.js'

/** The challenges of AWS, Cloudflare, Imperva, DataDome and SiteGround. */
const CHALLENGE = /\bgokuProps\b|\b_cf_chl_opt\b|_Incapsula_Resource|captcha-delivery\.com|\/sgcaptcha\//

interface Arrival {
  /** The entry's link. */
  listed: URL
  /** Where it has led. */
  url: URL
  head: Head
}

const isBlank = (page: Page) => !page.title && page.length < 100

function isChallenge(page: Page, { status }: Head): boolean {
  const parts = [...page.loads, ...page.scripts, page.refresh ?? '']
  return isBlank(page) && (status === 202 || parts.some((part) => CHALLENGE.test(part)))
}

const MOST_SHOWN = 300

/** Cut to length, since an audit keeps thousands. Joining the letters lets go of the page that they were cut from. */
const shortened = (text: string) =>
  Array.from(text.slice(0, 2 * MOST_SHOWN))
    .slice(0, MOST_SHOWN)
    .join('')

const selfPortraitOf = ({ title, description }: Page) => ({
  ...(title && { title: shortened(title) }),
  ...(description && { description: shortened(description) }),
})

/** What the start of a page that came with a 2xx says of the link, or where it sends its reader. */
export function judgePage(bytes: Uint8Array, { listed, url, head }: Arrival): Outcome | Hop {
  const page = readPage(decodePage(bytes, headerOf(head, 'content-type')))
  const notice = noticeOn(page, listed, url)
  if (notice === 'bot-wall' || isChallenge(page, head)) return botWall(head.status)
  if (notice === 'maintenance') return unclear(notice, 'is down for maintenance')
  if (notice) return parked(notice, url)
  // GoDaddy sends every parked page on to `/lander`, which a script draws.
  const isLander = url.pathname === '/lander' && listed.pathname !== '/lander' && isBlank(page)
  if (isLander || loadsParking(page, url)) return parked('parked', url)
  const to = forwardOf(page, headerOf(head, 'refresh'), url)
  return to ? { to, permanent: false } : { outcome: 'live', finalUrl: url.href, ...selfPortraitOf(page) }
}
