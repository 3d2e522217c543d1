// What the entries of a pull request are held against: the list as it would leave it.
import type { Change, PlacedEntry } from '../model/change.js'
import { summaryOfEntry, type EntrySummary } from '../model/entry.js'
import type { Location } from '../model/list.js'
import type { Submission } from '../model/submission.js'
import { Catalogue } from './catalogue.js'
import { comparable, type Comparable } from './overlap.js'

/** An entry, or with no name, a link outside any entry. */
export interface Occupant extends Comparable, Location {
  /** The pull request puts this line in. */
  put?: { line: PlacedEntry; isAddition: boolean }
}

export interface ListAround {
  catalogue: Catalogue<Occupant>
  /** The entries that the pull request rewrites, moves or removes, as they were. */
  taken: EntrySummary[]
}

/** The list without `lines`. Of two lines that read the same, one may stay. */
function staying({ list }: Submission, lines: ReadonlySet<PlacedEntry>): Occupant[] {
  const leaving = new Set<unknown>()
  const byName = new Map([...lines].map(({ entry }) => [entry.name, [] as (typeof list.entries)[number][]]))
  if (byName.size > 0) for (const other of list.entries) byName.get(other.name)?.push(other)
  for (const { file, entry } of lines) {
    const namesakes = byName.get(entry.name) ?? []
    leaving.add(
      namesakes.find((it) => !leaving.has(it) && it.file === file && it.read()?.source === entry.source),
    )
  }
  const gone = new Set(
    list.entries.filter((it) => leaving.has(it)).map(({ file, line }) => `${line} ${file}`),
  )
  return [
    ...list.entries
      .filter((entry) => !leaving.has(entry))
      .map((entry) => Object.assign(comparable(entry), { file: entry.file, line: entry.line })),
    ...list.mentions
      .filter(({ file, line }) => !gone.has(`${line} ${file}`))
      .map(({ url, isOwn, file, line }) => ({ name: '', urls: [url], isOwn: () => isOwn, file, line })),
  ]
}

function arriving(changes: readonly Change[]): Occupant[] {
  // An entry that is moved and rewritten is two changes with one line.
  const lines = new Map(changes.flatMap(({ kind, after }) => (after ? [[after, kind === 'add']] : [])))
  return [...lines].map(([line, isAddition]) => ({
    ...comparable(summaryOfEntry(line.entry)),
    file: line.file,
    line: line.placement.line,
    put: { line, isAddition },
  }))
}

const KNOWN = new WeakMap<Submission, ListAround>()

/** Worked out once for all the changes of a pull request. */
export function surroundingsOf(submission: Submission): ListAround {
  const known = KNOWN.get(submission)
  if (known) return known
  const changes = submission.changes.filter((change) => !change.isTranslationAlone)
  const taken = new Set(changes.flatMap(({ before }) => before ?? []))
  const surroundings = {
    catalogue: new Catalogue([...staying(submission, taken), ...arriving(changes)]),
    taken: [...taken].map(({ entry }) => summaryOfEntry(entry)),
  }
  KNOWN.set(submission, surroundings)
  return surroundings
}
