// What a link has provably become. A link fix and the audit both rest on this.
import { repositoriesOf, type Entry } from '../model/entry.js'
import { defineMessages, type Evidence } from '../model/evidence.js'
import { Unavailable, type Facts } from '../model/facts.js'
import { projectKey, nameOf, type ProjectId } from '../model/forges.js'
import { identityOf, parseUrl, repositoryPageOf } from '../model/identity.js'
import { quote } from '../model/phrases.js'
import { isTrackingParameter, withoutParameters } from '../model/tracking.js'
import { whereNamed } from '../ownership/naming.js'
import { badgeAfterRename } from './badge.js'
import { showsSamePage } from './same-page.js'
import { isStandIn, keepsName, mayBePersonal, staysOnSite } from './same-site.js'
import { isVariant } from './variants.js'

export interface Successor {
  url: string
  proof: Evidence
}

interface Step {
  from: string
  to: string
}

const say = defineMessages({
  renamed: ({ from, to }: Step) => `${from} is now ${to}`,
  tidied: ({ from, to }: Step) => `${quote(to)} is the same address as ${quote(from)}`,
  redirected: ({ from, to }: Step) => `${quote(from)} redirects for good to ${quote(to)}`,
  movedSite: ({ from, to, repository }: Step & { repository: string }) =>
    `${quote(from)} redirects for good to ${quote(to)}, which ${repository} names`,
})

/** Nothing that Markdown could read as markup, wherever in a line it stands. */
const PLAIN_URL = /^https?:\/\/(?:[\w.~:/?#@!$+,=%-]|&(?!#?\w+;)|\([\w.%-]*\))+$/

const asParsed = (url: string) => parseUrl(url)?.href ?? url

/** A forge takes a repository's name in any letter case, and with or without `www`, `.git` or a last slash. */
function asForgeReads(text: string): string {
  const [url, page] = [parseUrl(text), repositoryPageOf(text)]
  if (!url || !page || url.username || url.password) return asParsed(text)
  return `${url.protocol}//${projectKey(page.id)}${page.below}${url.search}${url.hash}`
}

/** `to` is `from`, but perhaps for `https` or tracking parameters that it drops. */
function isTidied(from: string, to: string, spelling = asParsed): boolean {
  const kept = new Set(parseUrl(to)?.searchParams.keys())
  const dropped = withoutParameters(from, (key) => isTrackingParameter(key) && !kept.has(key))
  return [dropped, dropped.replace(/^http:/i, 'https:')].some((url) => spelling(url) === spelling(to))
}

async function underNewName(url: string, id: ProjectId, facts: Facts): Promise<Successor | undefined> {
  const today = (await facts.repository(id))?.id
  if (!today || today.path === id.path || !url.includes(`/${id.path}`)) return undefined
  const proof = say.renamed({ from: nameOf(id), to: nameOf(today) })
  return { url: url.replace(`/${id.path}`, `/${today.path}`), proof }
}

/** The site sends a made-up neighbour of the page to `end` as well, so it would send anything there. */
async function isCatchAll(start: URL, end: URL, facts: Facts): Promise<boolean> {
  if (keepsName(start, end)) return false
  const madeUp = new URL(start.pathname.replace(/[^/]*\/?$/, 'listkeeper-no-such-page'), start.origin)
  const visit = await facts.visit(madeUp.href)
  if (visit.redirects.some(({ to }) => identityOf(to).page === identityOf(end.href).page)) return true
  if (visit.outcome !== 'unclear' || visit.lasting) return false
  throw new Unavailable(`${quote(madeUp.href)} ${visit.reason}`)
}

async function atEndOfRedirects(url: string, entry: Entry, facts: Facts): Promise<Successor | undefined> {
  const visit = await facts.visit(url)
  if (visit.outcome === 'unclear') throw new Unavailable(`${quote(url)} ${visit.reason}`, visit.lasting)
  const temporary = visit.redirects.findIndex((hop) => !hop.permanent)
  const last = visit.redirects.slice(0, temporary < 0 ? undefined : temporary).at(-1)
  if (visit.outcome !== 'live' || !last) return undefined

  const start = new URL(url)
  // One that the listed link has, such as `ref=stable`, may select the content after all.
  const tidy = withoutParameters(last.to, (key) => isTrackingParameter(key) && !start.searchParams.has(key))
  const end = new URL(tidy)
  end.hash ||= start.hash
  const hops = visit.redirects.map((hop) => new URL(hop.to))
  const step = { from: url, to: end.href }
  if (start.protocol === 'https:' && end.protocol !== 'https:') return undefined
  if (mayBePersonal(start, end) || isVariant(start, end)) return undefined
  if (tidy !== last.to && (await facts.visit(tidy)).outcome !== 'live') return undefined
  const onSite = hops.filter((hop) => staysOnSite(start, hop))
  const falls = onSite.some((hop) => isStandIn(start, hop))
  if (falls && staysOnSite(start, end)) return undefined
  if (onSite.length === hops.length)
    return (await isCatchAll(start, end, facts)) ? undefined : { url: end.href, proof: say.redirected(step) }
  for (const id of repositoriesOf(entry, facts.forges)) {
    const project = await facts.repository(id)
    if (project && (await whereNamed(end.href, project, facts)))
      return { url: end.href, proof: say.movedSite({ ...step, repository: nameOf(project.id) }) }
  }
  return undefined
}

/** Where one of `entry`'s links leads for good. A dead link has no successor. */
export async function successorOf(url: string, entry: Entry, facts: Facts): Promise<Successor | undefined> {
  const id = repositoryPageOf(url)?.id
  const isLookedUp = id && facts.forges.includes(id.forge)
  const successor = await (isLookedUp ? underNewName(url, id, facts) : atEndOfRedirects(url, entry, facts))
  return successor && PLAIN_URL.test(successor.url) ? successor : undefined
}

/** Why `to` is the successor of `from`, a link of `entry`; `undefined` where nothing proves it. */
export async function proofOf(
  from: string,
  to: string,
  entry: Entry,
  facts: Facts,
): Promise<Evidence | undefined> {
  if (!PLAIN_URL.test(to)) return undefined
  if (isTidied(from, to)) return (await showsSamePage(from, to, facts)) ? say.tidied({ from, to }) : undefined
  for (const id of entry.images.includes(from) ? repositoriesOf(entry, facts.forges) : []) {
    const today = (await facts.repository(id))?.id
    if (today && badgeAfterRename(from, id, today) === to)
      return say.renamed({ from: nameOf(id), to: nameOf(today) })
  }
  const successor = await successorOf(from, entry, facts)
  return successor && isTidied(successor.url, to, asForgeReads) ? successor.proof : undefined
}
