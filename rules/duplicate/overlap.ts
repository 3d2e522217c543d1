// What two entries have in common.
import { ownUrls, urlsOf, type Entry, type EntrySummary } from '../model/entry.js'
import type { Identity } from '../model/identity.js'
import { nameKeys } from '../model/names.js'
import { identify, type Catalogue } from './catalogue.js'
import type { Kinship } from './kinship.js'

export interface MatchOptions {
  names: boolean
  'description-links': boolean
}

const GRAVEST_FIRST = [
  // A link of one is a link of the other.
  'project',
  // Our description links to the other, or to what its description links to.
  'ourText',
  // Our link leads on to the other's.
  'redirect',
  // One is the site that the other's repository publishes.
  'site',
  'fork',
  // The other's description links to ours.
  'theirText',
  // Two folders of one repository.
  'part',
  'name',
] as const

export interface Overlap {
  kind: (typeof GRAVEST_FIRST)[number]
  /** Our URL, or the name. For `part`, the repository. */
  what: string
}

/** Anything with links that an entry can be held against. `isOwn` takes work, and is asked only on a match. */
export interface Comparable extends Pick<EntrySummary, 'name' | 'urls'> {
  isOwn(url: string): boolean
}

export function comparable(summary: EntrySummary): Comparable {
  const isOwn = (url: string) => {
    const entry = summary.read()
    return !entry || ownUrls(entry).includes(url)
  }
  return { name: summary.name, urls: summary.urls, isOwn }
}

interface KnownLink {
  url: string
  isOwn: boolean
  spellings: Identity[]
  redirects: Identity[]
  relatives: Identity[]
}

const isSiteOf = (site: Identity, { repository }: Identity) => repository && site.siteOf === repository

function kinshipOf({ spellings, redirects, relatives }: KnownLink, theirs: Identity) {
  const inRepository = (ours: Identity) => ours.repository && ours.repository === theirs.repository
  if (redirects.some(({ page }) => page === theirs.page)) return 'redirect'
  if (spellings.some((ours) => isSiteOf(ours, theirs) || isSiteOf(theirs, ours))) return 'site'
  if (spellings.some(inRepository)) return 'part'
  return relatives.some(inRepository) ? 'fork' : undefined
}

/** An entry, ready to be held against others. */
export class Fingerprint {
  readonly #links: KnownLink[]
  readonly #name: string

  constructor(
    entry: Entry,
    private readonly compare: MatchOptions,
    kinship: Kinship,
  ) {
    const own = ownUrls(entry)
    this.#name = compare.names ? entry.name : ''
    this.#links = (compare['description-links'] ? urlsOf(entry) : own).map((url) => ({
      url,
      isOwn: own.includes(url),
      spellings: kinship.spellingsOf(identify(url)),
      redirects: kinship.redirectsOf(url),
      relatives: kinship.relativesOf(identify(url)),
    }))
  }

  /** Each item that it has something in common with, and what, the gravest first. */
  among<Item extends Comparable>(catalogue: Catalogue<Item>): { item: Item; overlaps: Overlap[] }[] {
    const identities = this.#links.flatMap((link) => [
      ...link.spellings,
      ...link.redirects,
      ...link.relatives,
    ])
    return catalogue
      .near(identities, this.#name)
      .map((item) => ({ item, overlaps: this.with(item) }))
      .filter(({ overlaps }) => overlaps.length > 0)
  }

  with(other: Comparable): Overlap[] {
    const overlaps = other.urls.flatMap((url) =>
      this.#links.flatMap((link) => this.#ofLinks(link, identify(url), () => other.isOwn(url)) ?? []),
    )
    const theirNames = nameKeys(other.name)
    if (this.#name && nameKeys(this.#name).some((key) => theirNames.includes(key)))
      overlaps.push({ kind: 'name', what: this.#name })
    return overlaps.sort((a, b) => GRAVEST_FIRST.indexOf(a.kind) - GRAVEST_FIRST.indexOf(b.kind))
  }

  #ofLinks(ours: KnownLink, theirs: Identity, isTheirOwn: () => boolean): Overlap | undefined {
    const what = ours.url
    if (ours.spellings.some(({ page }) => page === theirs.page)) {
      if (!ours.isOwn) return { kind: 'ourText', what }
      if (isTheirOwn()) return { kind: 'project', what }
      return this.compare['description-links'] ? { kind: 'theirText', what } : undefined
    }
    const kind = ours.isOwn ? kinshipOf(ours, theirs) : undefined
    if (!kind || !isTheirOwn()) return undefined
    return { kind, what: kind === 'part' ? (theirs.repository?.replace(/^github\.com\//, '') ?? '') : what }
  }
}
