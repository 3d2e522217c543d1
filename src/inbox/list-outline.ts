// The list as it stands: the sections that an entry can go to, and the entries that it would stand among.
import type { ListedEntry } from '../../rules/model/list.js'
import { readDocument } from '../list/documents.js'
import { isUnreadable, type ListDocument } from '../list/format.js'
import { nameOfSection, sectionsOf } from '../list/sections.js'
import type { Policy } from '../policy/policy.js'
import type { CardEntry } from '../report/card/card.js'
import { cardCellsOf } from '../report/card/shown-submission.js'
import { findList } from '../repository/find-list.js'
import type { RepositoryReader } from '../repository/reader.js'
import type { ListedBeside } from './protocol.js'

const NEIGHBOURS_A_SIDE = 2

/** By path. */
export type ListOutline = ReadonlyMap<string, ListDocument>

export async function readListOutline(
  reader: RepositoryReader,
  tip: string,
  policy: Policy,
): Promise<ListOutline> {
  const files = (await findList(reader, tip, policy)).filter(
    ({ isTranslation, size = 0, format }) => !isTranslation && size <= format.mostBytes,
  )
  const read = await Promise.all(
    files.map(async (file) => readDocument(file, (await reader.bytes(file)).toString())),
  )
  return new Map(read.flatMap((document) => (isUnreadable(document) ? [] : [[document.path, document]])))
}

function sectionNamesIn(documents: readonly ListDocument[]): string[] {
  const all = documents.flatMap(sectionsOf)
  const distinct = [...new Map(all.map((section) => [section.path.join('\n'), section])).values()]
  return distinct.map((section) => nameOfSection(section, distinct))
}

/** Where each entry is a file of its own, there is no file to choose, and the sections are those of all. */
export function sectionsByFile(outline: ListOutline): Record<string, string[]> {
  const documents = [...outline.values()]
  if (documents.length > 1 && documents.every(({ entries }) => entries.length <= 1))
    return { '': sectionNamesIn(documents).sort() }
  return Object.fromEntries(documents.map((document) => [document.path, sectionNamesIn([document])]))
}

function besideOf(listed: ListedEntry): ListedBeside[] {
  const entry = listed.read()
  return entry
    ? [{ name: entry.name, url: entry.url, description: entry.description, cells: cardCellsOf(entry) }]
    : []
}

/** From the neighbour that the judge names, outwards, for as long as the section lasts. */
export function neighboursOn(
  side: 'above' | 'below',
  entry: CardEntry,
  outline: ListOutline,
): ListedBeside[] {
  const [name, entries = []] = [entry[side], outline.get(entry.file)?.entries]
  const distance = ({ line }: ListedEntry) => Math.abs(line - entry.line)
  const [next] = entries.filter((each) => each.name === name).sort((a, b) => distance(a) - distance(b))
  if (!next) return name ? [{ name, url: '', description: '' }] : []
  const start = entries.indexOf(next) - (side === 'above' ? NEIGHBOURS_A_SIDE - 1 : 0)
  return entries
    .slice(Math.max(0, start), start + NEIGHBOURS_A_SIDE)
    .filter(
      (each) =>
        each === next || (each.headings().join() === next.headings().join() && each.name !== entry.name),
    )
    .flatMap(besideOf)
}
