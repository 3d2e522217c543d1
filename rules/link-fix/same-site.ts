// What a chain of redirects says of a page.
import { hostOf, isWithin } from '../model/identity.js'

/** The root, in any language, and the pages that a site shows in place of one that it has lost. */
const FRONT_PAGE =
  /^(?:\/[a-z]{2}(?:[-_][a-z]{2,4})?)?(?:\/(?:index|home(?:page)?|default|welcome|start|landing)(?:\.\w+)?)?\/?$/i
/** `/go` and `/my-app` look like languages, and may be projects. */
const SURELY_FRONT_PAGE = /^(?:\/en(?:[-_][a-z]{2})?)?(?:\/(?:index|home|default)(?:\.\w+)?)?\/?$/i
const WALL_OR_ERROR =
  /\/(?:(?:log|sign)[-_]?(?:in|on|up)|sso|sessions?\/new|4[01]\d|(?:page[-_]?)?not[-_]?found|error|search)(?:\.\w+)?\/?$/i
/** Without such a last step, an address still names the same thing. */
const INCIDENTAL =
  /^(?:index|default|home|overview|readme|latest|stable|master|main|en|v?\d[\d.]*)(?:\.\w+)?$/i

/** The same host, or one below it. Going up may lead from a user's page to the platform's own. */
export const staysOnSite = (from: URL, to: URL): boolean =>
  isWithin(hostOf(to), hostOf(from)) && to.port === from.port

const stepsOf = ({ pathname }: URL) => pathname.split('/').filter(Boolean)

/** From an article to the blog, or from a product to the shop. */
function fallsToParent(from: URL, to: URL): boolean {
  const [steps, kept] = [stepsOf(from), stepsOf(to)]
  const isAbove = from.host === to.host && kept.every((step, at) => step === steps[at])
  return isAbove && steps.slice(kept.length).some((step) => !INCIDENTAL.test(step))
}

/** A wall keeps the way back in its query. */
const keepsWayBack = (from: URL, to: URL) =>
  ![to.pathname, '/'].includes(from.pathname) &&
  [...to.searchParams.values()].some((value) => value.includes(from.pathname))

/** What a site adds to a query, or as a login, may be one visitor's session. */
export const mayBePersonal = (from: URL, to: URL): boolean =>
  to.username + to.password !== '' ||
  [...to.searchParams].some(([key, value]) => !from.searchParams.getAll(key).includes(value))

function fallsToFrontPage(from: URL, to: URL): boolean {
  const wasFront = SURELY_FRONT_PAGE.test(from.pathname) && from.search === ''
  const isSamePath =
    from.pathname.replace(/\/$/, '') === to.pathname.replace(/\/$/, '') && from.search === to.search
  return !isSamePath && (WALL_OR_ERROR.test(to.pathname) || (FRONT_PAGE.test(to.pathname) && !wasFront))
}

/** A site that has dropped a page often sends its visitors to another, which is then no successor. */
export const isStandIn = (from: URL, to: URL): boolean =>
  fallsToFrontPage(from, to) || fallsToParent(from, to) || keepsWayBack(from, to)
