// Parking services and domain markets, known by their addresses and scripts in whatever language they speak.
import { hostOf, isWithin } from '../../../../rules/model/identity.js'
import type { VisitOutcome } from '../../../../rules/model/visit.js'
import { isShort, type WebPage } from './page.js'

const REASONS = {
  'for-sale': 'is a domain for sale',
  parked: 'is a parked or expired domain',
  suspended: 'is a site that its host has suspended',
  'shut-down': 'says that it has shut down',
  'taken-over': 'now advertises gambling',
  'error-page': 'shows an error page',
  placeholder: 'shows a placeholder, and no project',
}
export type Vacancy = keyof typeof REASONS

export const parked = (code: Vacancy, url: URL): VisitOutcome => ({
  outcome: 'parked',
  finalUrl: url.href,
  code,
  reason: REASONS[code],
})

/** Each is a host, with all below it, and perhaps the start of a path. */
const places = (list: string) =>
  new RegExp(
    `^(?:[\\w-]+\\.)*(?:${list
      .split(/\s+/)
      .map((place) => (place.includes('/') ? place : `${place}/`).replaceAll('.', '\\.'))
      .join('|')})`,
  )

const MARKETS =
  places(`afternic.com atom.com/name/ brandbucket.com brandpa.com buydomains.com daaz.com dan.com
  auctions.godaddy.com aftermarket.pl/domena/ domainbrokers.com domaineasy.com
  namecheap.com/market/ nameshift.com namesilo.com/marketplace/ elitedomains.de dovendi.com premiumdomains.com
  domainagents.com domainmarket.com domainnamesales.com dropcatch.com dynadot.com/market/ efty.com
  forsale.dynadot.com forsale.godaddy.com godaddy.com/forsale/ hugedomains.com perfectdomain.com sav.com/domains/
  sedo.com sedo.de spaceship.com/s/ squadhelp.com/name/ undeveloped.com uniregistry.com/market/`)

const PARKING = places(`above.com bodis.com bodiscdn.com cashparking.com cdn-fileserver.com domainsponsor.com
  dsparking.com expired.topdns.com google.com/adsense/domains/ parking.nic.ru parking.reg.ru parkingcrew.com
  parkingcrew.net parkingpage.namecheap.com parklogic.com searchvity.com sedoparking.com smartname.com
  syndicatedsearch.goog/adsense/domains/ wsimg.com/parking-lander/ d38psrni17bvxu.cloudfront.net
  d1lxhc4jvstzrp.cloudfront.net skenzo.com trafficz.com voodoo.com parked.com namedrive.com dnparking.com abovedomains.com
  parking-page.net parkingpage.name.com parking.ps.kz domainparking.ru`)

const PARKING_SCRIPT =
  /[?&]tr_uuid=|\?ch=1&js=eyJ|\/sk-park\.php|\/sk-logabpstatus\.php|\bwindow\.(?:park|LANDER_SYSTEM) ?=|google\.ads\.domains\.Caf|\/\/(?:[\w-]+\.){0,3}(?:sedoparking\.com|parkingcrew\.net|parklogic\.com)\//

const placeOf = (url: URL) => hostOf(url) + url.pathname

/** For the end of a redirect. A list may well name a domain market itself. */
export function parkedByAddress(listed: URL, url: URL): VisitOutcome | undefined {
  if (/^\/(?:cgi-sys\/suspendedpage\.cgi|suspended\.page)/.test(url.pathname)) return parked('suspended', url)
  if (url.pathname === '/cgi-sys/defaultwebpage.cgi') return parked('placeholder', url)
  if (/^ww\d+\./.test(url.hostname) && /[?&](?:sub1|subid1|usid)=/.test(url.search))
    return parked('parked', url)
  if ([MARKETS, PARKING].some((known) => known.test(`${hostOf(listed)}/`)) || hostOf(listed) === hostOf(url))
    return undefined
  if (MARKETS.test(placeOf(url))) return parked('for-sale', url)
  return PARKING.test(placeOf(url)) ? parked('parked', url) : undefined
}

export function loadsParking(page: WebPage, url: URL): boolean {
  if (page.hasParkingKey && isShort(page)) return true
  const loaded = page.loads
    .flatMap((address) => (URL.canParse(address, url.href) ? new URL(address, url) : []))
    .filter((other) => !isWithin(hostOf(other), hostOf(url)))
    .map(placeOf)
  if (loaded.some((place) => PARKING.test(place))) return true
  // A long page may carry a market's advertisement, or an article about parking as data in a script.
  return (
    isShort(page) &&
    (loaded.some((place) => MARKETS.test(place)) ||
      page.scripts.some((script) => PARKING_SCRIPT.test(script)))
  )
}
