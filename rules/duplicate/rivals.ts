// What other pull requests propose.
import type { PlacedEntry } from '../model/change.js'
import { summaryOfEntry, type EntrySummary } from '../model/entry.js'
import { Unavailable, type Facts } from '../model/facts.js'
import { addressesIn } from '../model/identity.js'
import { nameKey } from '../model/names.js'
import type { OtherPull } from '../model/other-pull.js'
import { Catalogue, identify } from './catalogue.js'
import type { Contender } from './contenders.js'
import { comparable, type Comparable } from './overlap.js'
import type { Surroundings } from './surroundings.js'

export interface Rivals {
  read: (Contender & { proposals: Catalogue<Comparable> })[]
  skipped: number
  unreadable: { pull: OtherPull; error: Unavailable }[]
}

type ReadLine = PlacedEntry['readLine']

/** A line with no ordinary link, such as an entry in HTML, proposes every address in it. */
function glanceAtLine(line: string, readLine: ReadLine): EntrySummary {
  const entry = readLine(line)
  return entry ? summaryOfEntry(entry) : { name: '', urls: addressesIn(line), read: () => undefined }
}

const pagesOf = (urls: readonly string[]) => urls.map((url) => identify(url).page)

/** A line that edits, relinks or translates a listed entry proposes only the links that this entry lacks. */
function proposalOf(
  line: EntrySummary,
  { closed }: OtherPull,
  { catalogue, taken }: Surroundings,
): Comparable[] {
  const [primary] = line.urls.map(identify)
  const isSame = ({ name, urls }: Pick<EntrySummary, 'name' | 'urls'>) =>
    name !== '' && (nameKey(name) === nameKey(line.name) || pagesOf(urls)[0] === primary?.page)
  // The same fix in two open pull requests holds neither. One that was turned down does.
  const near = catalogue
    .near(primary ? [primary] : [], line.name)
    .filter(({ put }) => !put || !(put.isAddition || closed))
  const listed = [...near, ...taken].filter(isSame)
  if (listed.length === 0) return [comparable(line)]
  const known = new Set(listed.flatMap(({ urls }) => pagesOf(urls)))
  const proposal = comparable(line)
  const urls = line.urls.filter((url) => !known.has(identify(url).page) && proposal.isOwn(url))
  return [{ ...proposal, name: '', urls }]
}

/** Each pull request is parsed once, however many changes are held against it. */
const KNOWN = new WeakMap<Surroundings, Map<number, Catalogue<Comparable>>>()

export async function readRivals(
  all: readonly Contender[],
  maySkip: (contender: Contender) => boolean,
  { around, readLine, facts }: { around: Surroundings; readLine: ReadLine; facts: Facts },
): Promise<Rivals> {
  const known = KNOWN.get(around) ?? new Map<number, Catalogue<Comparable>>()
  KNOWN.set(around, known)
  const readOne = async (contender: Contender) => {
    const { pull } = contender
    try {
      const lines = await facts.linesAddedBy(pull)
      const proposals =
        known.get(pull.number) ??
        new Catalogue(lines.flatMap((line) => proposalOf(glanceAtLine(line, readLine), pull, around)))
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
