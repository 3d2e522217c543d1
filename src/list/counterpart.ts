// One entry, in two versions of its file.
import type { PlacedEntry } from '../../rules/model/change.js'
import type { ListedEntry } from '../../rules/model/list.js'
import type { ListDocument } from './format.js'

/** The entry of `document` that a change was read from. In data, several may share a line. */
export const listedAs = (
  { entry, placement }: PlacedEntry,
  document: ListDocument,
): ListedEntry | undefined =>
  document.entries.find(({ line, name }) => line === placement.line && name === entry.name)

/** What an entry is nested in, and its headings as far up as it takes to tell them from others. */
function addressOf(entry: ListedEntry, document: ListDocument, isNameShared: boolean): string {
  const { parents, headings } = document.placementOf(entry)
  return JSON.stringify([entry.read()?.source.trimEnd(), parents, headings.slice(isNameShared ? 0 : -1)])
}

/** The same entry in the same place of the tip, if the tip has exactly one such. */
export function counterpartOf(
  entry: ListedEntry,
  from: ListDocument,
  tip: ListDocument,
): ListedEntry | undefined {
  if (from === tip) return entry
  const heading = entry.headings().at(-1)
  const isNameShared = [from, tip].some(
    ({ headings }) => headings.filter(({ text }) => text === heading).length > 1,
  )
  const address = addressOf(entry, from, isNameShared)
  const [only, ...others] = tip.entries.filter(
    (other) => other.name === entry.name && addressOf(other, tip, isNameShared) === address,
  )
  return others.length === 0 ? only : undefined
}
