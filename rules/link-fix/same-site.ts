// What a chain of redirects says of a page.
import { hostOf, isWithin } from '../model/identity.js'

/** The root, in any language, and the pages that a site shows in place of one that it has lost. */
const FRONT_PAGE = /^(?:\/[a-z]{2}(?:[-_][a-z]{2,4})?)?(?:\/(?:index|home|default)(?:\.\w+)?)?\/?$/i
/** `/go` and `/my-app` look like languages, and may be projects. */
const SURELY_FRONT_PAGE = /^(?:\/en(?:[-_][a-z]{2})?)?(?:\/(?:index|home|default)(?:\.\w+)?)?\/?$/i
const STAND_IN = /\/(?:log-?in|sign-?(?:in|up)|404|not-?found|error|search)(?:\.\w+)?\/?$/i

/** The same host, or one below it. Going up may lead from a user's page to the platform's own. */
export const staysOnSite = (from: URL, to: URL): boolean =>
  isWithin(hostOf(to), hostOf(from)) && to.port === from.port

/** A site that has dropped a page often sends its visitors to the front. */
export function fallsToFrontPage(from: URL, to: URL): boolean {
  const wasFront = SURELY_FRONT_PAGE.test(from.pathname) && from.search === ''
  const isSamePath =
    from.pathname.replace(/\/$/, '') === to.pathname.replace(/\/$/, '') && from.search === to.search
  return !isSamePath && (STAND_IN.test(to.pathname) || (FRONT_PAGE.test(to.pathname) && !wasFront))
}
