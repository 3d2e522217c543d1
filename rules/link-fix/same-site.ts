// What a chain of redirects says of a page.
import { hostOf, isWithin } from '../model/identity.js'
import type { Hop } from '../model/visit.js'
import { namesLanguage } from './variants.js'

/** The root, in any language, and the pages that a site shows in place of one that it has lost. */
const FRONT_PAGE =
  /^(?:\/[a-z]{2}(?:[-_][a-z]{2,4})?)?(?:\/(?:index|home(?:page)?|default|welcome|start|landing)(?:\.\w+)?)?\/?$/i
/** `/go` and `/my-app` look like languages, and may be projects. */
const SURELY_FRONT_PAGE = /^(?:\/en(?:[-_][a-z]{2})?)?(?:\/(?:index|home|default)(?:\.\w+)?)?\/?$/i
const WALL = /\/(?:(?:log|sign)[-_]?(?:in|on|up)|sso|sessions?\/new|search)(?:\.\w+)?\/?$/i
const ERROR_PAGE = /\/(?:4[01]\d|(?:page[-_]?)?not[-_]?found|error)(?:\.\w+)?\/?$/i
/** Without such a last step, an address still names the same thing. */
const INCIDENTAL =
  /^(?:index|default|home|overview|readme|latest|stable|master|main|en|v?\d[\d.]*)(?:\.\w+)?$/i
/** A page that lists others. */
const INDEX =
  /(?:^|\/)(?:blogs?|news(?:room)?|articles|posts|stories|insights|archives?|resources|library|learn|tutorials|guides?|docs?|documentation|manual|help|support|products|projects|tools|solutions|(?:category|categories|tags?|topics?|authors?)(?:\/[^/]+)?)(?:\.\w+)?$/i

/** The same host, or one below it. Going up may lead from a user's page to the platform's own. */
export const staysOnSite = (from: URL, to: URL): boolean =>
  isWithin(hostOf(to), hostOf(from)) && to.port === from.port

const stepsOf = ({ pathname }: URL) => pathname.split('/').filter(Boolean)

const tellingStepsOf = (url: URL) => stepsOf(url).filter((step) => !INCIDENTAL.test(step))

/** From an article to the blog, or from a product to the shop. */
function fallsToParent(from: URL, to: URL): boolean {
  const [steps, kept] = [stepsOf(from), stepsOf(to)]
  const isAbove = from.host === to.host && kept.every((step, at) => step === steps[at])
  return isAbove && steps.slice(kept.length).some((step) => !INCIDENTAL.test(step))
}

/** The same, where the blog or the shop is in another part of the site. */
function fallsToIndex(from: URL, to: URL): boolean {
  const [was = '', is = ''] = [from, to].map((url) => tellingStepsOf(url).join('/'))
  return was !== '' && !INDEX.test(was) && INDEX.test(is) && !keepsName(from, to)
}

/** The step that names the page is still in the address. */
export function keepsName(from: URL, to: URL): boolean {
  const plain = (step: string) => step.toLowerCase().replace(/\.\w+$|[-_]/g, '')
  const name = tellingStepsOf(from).at(-1)
  return name === undefined || stepsOf(to).map(plain).includes(plain(name))
}

/** A wall keeps the way back in its query. */
const keepsWayBack = (from: URL, to: URL) =>
  ![to.pathname, '/'].includes(from.pathname) &&
  [...to.searchParams.values()].some((value) => value.includes(from.pathname))

/** What a site adds to a query, or as a login, may be one visitor's session. */
export const mayBePersonal = (from: URL, to: URL): boolean =>
  to.username + to.password !== '' ||
  [...to.searchParams].some(([key, value]) => !from.searchParams.getAll(key).includes(value))

const isSamePath = (from: URL, to: URL) => from.pathname.replace(/\/$/, '') === to.pathname.replace(/\/$/, '')

function fallsToFrontPage(from: URL, to: URL): boolean {
  const wasFront = SURELY_FRONT_PAGE.test(from.pathname) && from.search === ''
  if (isSamePath(from, to) && from.search === to.search) return false
  return WALL.test(to.pathname) || ERROR_PAGE.test(to.pathname) || (FRONT_PAGE.test(to.pathname) && !wasFront)
}

/** A site that has dropped a page often sends its visitors to another, which is then no successor. */
export const isStandIn = (from: URL, to: URL): boolean =>
  fallsToFrontPage(from, to) || fallsToParent(from, to) || fallsToIndex(from, to) || keepsWayBack(from, to)

/** A page deep in a site ends at that site's front or error page, which even a temporary redirect makes a loss. */
export const isLostAt = (from: URL, to: URL): boolean =>
  staysOnSite(from, to) &&
  !FRONT_PAGE.test(from.pathname) &&
  !isSamePath(from, to) &&
  !keepsWayBack(from, to) &&
  ((FRONT_PAGE.test(to.pathname) && hostOf(from) === hostOf(to)) || ERROR_PAGE.test(to.pathname))

/** Another reader, or a later day, may be sent elsewhere. What is wrong at the end then proves nothing of the link. */
export function mayDependOnVisitor(listed: URL, redirects: readonly Hop[]): boolean {
  const urls = [listed, ...redirects.map(({ to }) => new URL(to))]
  return redirects.some(({ permanent }, at) => {
    const [from = listed, to = listed] = urls.slice(at)
    const isSamePage = hostOf(from) === hostOf(to) && isSamePath(from, to)
    return !isSamePage && !ERROR_PAGE.test(to.pathname) && (!permanent || namesLanguage(from, to))
  })
}
