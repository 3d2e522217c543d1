// What other pull requests propose.
import { Unavailable, type Facts } from '../model/facts.js'
import { nameKey } from '../model/names.js'
import type { OtherPull, ProposedEntry } from '../model/other-pull.js'
import { Catalogue, identify } from './catalogue.js'
import type { Contender } from './contenders.js'
import type { Comparable } from './overlap.js'
import type { ListAround } from './surroundings.js'

export interface Rivals {
  read: (Contender & { proposals: Catalogue<Comparable> })[]
  skipped: number
  unreadable: { pull: OtherPull; error: Unavailable }[]
}

const pagesOf = (urls: readonly string[]) => urls.map((url) => identify(url).page)

/** One that edits, relinks or translates a listed entry proposes only the links that this entry lacks. */
export function proposalOf(
  entry: ProposedEntry,
  isClosed: boolean,
  { catalogue, taken }: ListAround,
): Comparable[] {
  const [primary] = entry.urls.map(identify)
  const isSame = ({ name, urls }: Pick<ProposedEntry, 'name' | 'urls'>) =>
    name !== '' && (nameKey(name) === nameKey(entry.name) || pagesOf(urls)[0] === primary?.page)
  // The same fix in two open pull requests holds neither. One that was turned down does.
  const near = catalogue
    .near(primary ? [primary] : [], entry.name)
    .filter(({ put }) => !put || !(put.isAddition || isClosed))
  const listed = [...near, ...taken].filter(isSame)
  const proposal = { ...entry, isOwn: (url: string) => entry.ownUrls.includes(url) }
  if (listed.length === 0) return [proposal]
  const known = new Set(listed.flatMap(({ urls }) => pagesOf(urls)))
  const urls = entry.urls.filter((url) => !known.has(identify(url).page) && proposal.isOwn(url))
  return [{ ...proposal, name: '', urls }]
}

/** Each pull request is indexed once, however many changes are held against it. */
const KNOWN = new WeakMap<ListAround, Map<number, Catalogue<Comparable>>>()

export async function readRivals(
  all: readonly Contender[],
  maySkip: (contender: Contender) => boolean,
  { around, facts }: { around: ListAround; facts: Facts },
): Promise<Rivals> {
  const known = KNOWN.get(around) ?? new Map<number, Catalogue<Comparable>>()
  KNOWN.set(around, known)
  const readOne = async (contender: Contender) => {
    const { pull } = contender
    try {
      const entries = await facts.entriesAddedBy(pull)
      const proposals =
        known.get(pull.number) ??
        new Catalogue(entries.flatMap((entry) => proposalOf(entry, pull.closed !== undefined, around)))
      known.set(pull.number, proposals)
      return { ...contender, proposals }
    } catch (error) {
      if (error instanceof Unavailable) return { pull, error }
      throw error
    }
  }
  const results = await Promise.all(all.filter((contender) => !maySkip(contender)).map(readOne))
  const read = results.filter((result) => 'proposals' in result)
  // Nobody can mend a closed one that will never be readable, and it would hold every other for months.
  const unreadable = results.flatMap(({ pull, error }) =>
    error && !(error.lasting && pull.closed) ? { pull, error } : [],
  )
  return { read, skipped: all.length - read.length - unreadable.length, unreadable }
}
