// Whether a repository names a page as its own.
// Any site may be a platform, so an address vouches for itself alone until something shows that it is the project's.
import type { Facts } from '../model/facts.js'
import type { ProjectId } from '../model/forges.js'
import { addressesIn, identityOf, parseUrl } from '../model/identity.js'
import type { Project } from '../model/project.js'

/** Pages that a project's site has, and that a platform gives to no user. */
const MANUAL = /^(?:\/[a-z]{2}(?:-[a-z]{2})?)?(?:\/(?:docs?|documentation)(?:\/.*)?|\/latest|\/stable)?$/i
/** A project may run a platform under its own name. */
const USERS_PAGE = /^\/(?:[@~]|(?:u|users?|profiles?|members?|people)\/)/i

const withScheme = (homepage: string) => (/^https?:\/\//i.test(homepage) ? homepage : `https://${homepage}`)

const squeezed = (text: string) => text.toLowerCase().replace(/[^a-z\d]/g, '')

/** The owner's name counts as a subdomain or in the path. As the domain, it may be the owner's platform. */
function bearsName(page: string, { path }: ProjectId): boolean {
  const [owner, name] = [path.split('/').at(0), path.split('/').at(-1)].map((part) => squeezed(part ?? ''))
  const [labels = [], ...steps] = page.split('/').map((step, at) => (at > 0 ? [step] : step.split('.')))
  const accounts = [...labels.slice(0, -2), ...steps.flat()].map(squeezed)
  return [...accounts, squeezed(labels.at(-2) ?? '')].includes(name ?? '') || accounts.includes(owner ?? '')
}

/** What `lower` adds to `upper`, where it is a page below it. */
function pathBelow(upper: string, lower: string): string | undefined {
  const rest = lower.slice(upper.length)
  return lower.startsWith(upper) && /^[/?#]/.test(rest) ? rest : undefined
}

function vouches(named: string, listed: string, id: ProjectId, { isHomepage = false } = {}): boolean {
  if (!parseUrl(named)) return false
  const [theirs, ours] = [identityOf(named).page, identityOf(listed).page]
  if (theirs === ours) return true
  const [upper, lower] = theirs.length < ours.length ? [theirs, ours] : [ours, theirs]
  const rest = pathBelow(upper, lower)
  if (rest === undefined || USERS_PAGE.test(rest)) return false
  return MANUAL.test(rest) || bearsName(upper, id) || (isHomepage && upper === theirs && upper.includes('/'))
}

export async function whereNamed(
  url: string,
  { id, homepage }: Project,
  facts: Facts,
): Promise<'homepage' | 'readme' | undefined> {
  if (homepage && vouches(withScheme(homepage), url, id, { isHomepage: true })) return 'homepage'
  return addressesIn(await facts.readme(id)).some((named) => vouches(named, url, id)) ? 'readme' : undefined
}
