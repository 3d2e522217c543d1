// What a change brings that was not there. What an entry shared before does not hold its edit or its link fix.
import type { Entry } from '../model/entry.js'
import { nameKey } from '../model/names.js'
import { identify, type Catalogue } from './catalogue.js'
import type { Kinship } from './kinship.js'
import { Fingerprint, type Comparable, type MatchOptions, type Overlap } from './overlap.js'

export interface Match<Item> {
  item: Item
  overlap: Overlap
}

export class Novelty {
  /** The entry, less the links and the name that it had. */
  readonly entry: Entry

  constructor(
    after: Entry,
    readonly before: Entry | undefined,
    private readonly compare: MatchOptions,
    private readonly kinship: Kinship,
  ) {
    const links = after.links.filter(
      ({ url, isOwn }) =>
        !before?.links.some((old) => identify(old.url).page === identify(url).page && (old.isOwn || !isOwn)),
    )
    const name = before && nameKey(before.name) === nameKey(after.name) ? '' : after.name
    this.entry = { ...after, name, links }
  }

  get isEmpty(): boolean {
    return this.entry.links.length === 0 && this.entry.name === ''
  }

  /** A search for the items that it newly overlaps with, by what the kinship knows by now. */
  search(): <Item extends Comparable>(catalogue: Catalogue<Item>) => Match<Item>[] {
    const old = this.before && new Fingerprint(this.before, this.compare, this.kinship)
    const ours = new Fingerprint(this.entry, this.compare, this.kinship)
    return (catalogue) =>
      ours.among(catalogue).flatMap(({ item, overlaps }) => {
        const shared = old?.with(item).map(({ kind }) => kind) ?? []
        // A link that becomes that of a listed project is never excused: one of the two entries has to go.
        const overlap = overlaps.find(({ kind }) => kind === 'project' || !shared.includes(kind))
        return overlap ? { item, overlap } : []
      })
  }
}
