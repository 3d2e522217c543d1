// Entries by link and by name, so that a search does not go through them all.
import type { EntrySummary } from '../model/entry.js'
import { identityOf, type Identity } from '../model/identity.js'
import { nameKeys } from '../model/names.js'

/** A sweep or a backtest meets the same URLs for every pull request. */
const KNOWN = new Map<string, Identity>()

export function identify(url: string): Identity {
  const identity = KNOWN.get(url) ?? identityOf(url)
  KNOWN.set(url, identity)
  return identity
}

/** All the pages of a repository, and of its site, stand on one shelf. */
const shelfOf = ({ repository, siteOf, page }: Identity) => repository ?? siteOf ?? page

function shelve(shelves: Map<string, number[]>, key: string, at: number): void {
  const shelf = shelves.get(key)
  if (shelf) shelf.push(at)
  else shelves.set(key, [at])
}

export class Catalogue<Item extends Pick<EntrySummary, 'name' | 'urls'>> {
  /** Those that the items link to, as `keyOf` gives them. */
  readonly repositories = new Set<string>()
  readonly #byLink = new Map<string, number[]>()
  readonly #byName = new Map<string, number[]>()

  constructor(private readonly items: readonly Item[]) {
    items.forEach(({ name, urls }, at) => {
      for (const key of name ? nameKeys(name) : []) shelve(this.#byName, key, at)
      for (const identity of urls.map(identify)) {
        shelve(this.#byLink, shelfOf(identity), at)
        if (identity.repository) this.repositories.add(identity.repository)
      }
    })
  }

  /** The items that may have something in common with these links or this name, in their order. */
  near(links: readonly Identity[], name = ''): Item[] {
    const found = [
      ...links.flatMap((identity) => this.#byLink.get(shelfOf(identity)) ?? []),
      ...nameKeys(name).flatMap((key) => this.#byName.get(key) ?? []),
    ]
    return [...new Set(found)].sort((a, b) => a - b).flatMap((at) => this.items[at] ?? [])
  }
}
