import type { Facts } from '../model/facts.js'
import { identityOf } from '../model/identity.js'
import { isStandIn, staysOnSite } from './same-site.js'

/**
 * Whether a tidier spelling of an address still shows its page. Under `https`, a shared server may answer with
 * another site. Where `to` does not answer, that is for the caller to find.
 */
export async function showsSamePage(from: string, to: string, facts: Facts): Promise<boolean> {
  const [was, is] = await Promise.all([facts.visit(from), facts.visit(to)])
  if (is.outcome !== 'live') return true
  if (was.outcome === 'live')
    return identityOf(was.finalUrl).page === identityOf(is.finalUrl).page && was.title === is.title
  const [start, end] = [new URL(to), new URL(is.finalUrl)]
  return staysOnSite(start, end) && !isStandIn(start, end)
}
