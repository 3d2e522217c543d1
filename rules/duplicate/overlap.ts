// What two entries have in common.
import { ownUrls, urlsOf, type Entry, type EntrySummary } from '../model/entry.js'
import { keyOf, type ProjectId } from '../model/forges.js'
import { identityOf, nameKey, renamed, type Identity } from '../model/identity.js'
import { quote } from '../model/phrases.js'

export interface MatchOptions {
  names: boolean
  'description-links': boolean
}

export interface Overlap {
  /**
   * `project`: a link of one is a link of the other. `ours` and `theirs`: one's description links to the other.
   * `repository`: two folders of one repository. `name`: the names alone agree.
   */
  kind: 'project' | 'ours' | 'theirs' | 'repository' | 'name'
  what: string
}

const GRAVEST_FIRST: Overlap['kind'][] = ['project', 'ours', 'theirs', 'repository', 'name']

/** The new entry, ready to be held against many others. */
export class Fingerprint {
  readonly #name: string
  readonly #links: { url: string; own: boolean; identity: Identity }[]

  constructor(
    private readonly entry: Entry,
    private readonly compare: MatchOptions,
    private readonly identify: (url: string) => Identity,
  ) {
    const own = ownUrls(entry)
    this.#name = nameKey(entry.name)
    this.#links = (compare['description-links'] ? urlsOf(entry) : own).map((url) => ({
      url,
      own: own.includes(url),
      identity: identify(url),
    }))
  }

  /** `isOwn` is asked only on a match, since most links match nothing and the answer takes work. */
  withLink(url: string, isOwn: () => boolean): Overlap[] {
    const theirs = this.identify(url)
    return this.#links.flatMap(({ url, own, identity }): Overlap[] => {
      const samePage = identity.page === theirs.page
      if (!samePage && !(own && identity.repository && identity.repository === theirs.repository)) return []
      const what = quote(url)
      if (!isOwn())
        return samePage && this.compare['description-links'] ? [{ kind: own ? 'theirs' : 'ours', what }] : []
      if (!samePage)
        return [
          {
            kind: 'repository',
            what: `another part of ${identity.repository?.replace('github.com/', '') ?? ''}`,
          },
        ]
      return [{ kind: own ? 'project' : 'ours', what }]
    })
  }

  withEntry(other: EntrySummary): Overlap | undefined {
    const isOwn = (url: string) => {
      const entry = other.read()
      return !entry || ownUrls(entry).includes(url)
    }
    const overlaps = other.urls.flatMap((url) => this.withLink(url, () => isOwn(url)))
    if (this.compare.names && nameKey(other.name) === this.#name) {
      overlaps.push({ kind: 'name', what: `the name ${quote(this.entry.name)}` })
    }
    return overlaps.sort((a, b) => GRAVEST_FIRST.indexOf(a.kind) - GRAVEST_FIRST.indexOf(b.kind))[0]
  }
}

/** A sweep or a backtest meets the same URLs for every pull request. */
const KNOWN = new Map<string, Identity>()

/** Identities, worked out once for each URL, under the renames learnt so far. */
export class Identities {
  readonly #renames = new Map<string, ProjectId>()

  of = (url: string): Identity => {
    const identity = KNOWN.get(url) ?? identityOf(url)
    KNOWN.set(url, identity)
    const today = identity.repository && this.#renames.get(identity.repository)
    return today ? renamed(identity, today) : identity
  }

  /** Says whether this was news. */
  rename(former: string, today: ProjectId | undefined): boolean {
    if (today === undefined || keyOf(today) === former) return false
    this.#renames.set(former, today)
    return true
  }
}
