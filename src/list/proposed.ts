// What a change to one file proposes, as far as a search for duplicates needs to know. Nothing is judged here.
import { ownUrls, urlsOf, type Entry } from '../../rules/model/entry.js'
import { addressesIn } from '../../rules/model/identity.js'
import type { ProposedChange, ProposedEntry } from '../../rules/model/other-pull.js'
import { readDocument, type FormattedFile } from './documents.js'
import { isUnreadable, type ListFormat } from './format.js'
import { LIMITS } from './limits.js'

const MAY_LINK = /\][([]|:\/\/|www\./

const proposed = (entry: Entry): ProposedEntry => ({
  name: entry.name,
  urls: urlsOf(entry),
  ownUrls: ownUrls(entry),
})

/** A line with no ordinary link, such as an entry in HTML, proposes every address in it. */
export function proposedByLine(format: ListFormat, line: string): ProposedEntry {
  const entry = format.entryInLine?.(line)
  if (entry) return proposed(entry)
  const urls = addressesIn(line)
  return { name: '', urls, ownUrls: urls }
}

/** Lines that only moved, or changed their ending, are not new. */
function newLines(before: readonly string[], after: readonly string[]): string[] {
  const split = (lines: readonly string[]) =>
    lines.flatMap((line) => line.split('\r')).map((line) => line.trim())
  const old = new Set(split(before))
  return split(after)
    .filter((line) => !old.has(line) && MAY_LINK.test(line))
    .map((line) => line.slice(0, LIMITS.lineLength))
}

export function proposalOfLines(
  format: ListFormat,
  before: readonly string[],
  after: readonly string[],
): ProposedChange {
  const entriesIn = (lines: string[]) => lines.map((line) => proposedByLine(format, line))
  return { added: entriesIn(newLines(before, after)), removed: entriesIn(newLines(after, before)) }
}

/** Gives `undefined` if the format cannot read one of the texts. */
export function proposalOfTexts(
  file: FormattedFile,
  before: string,
  after: string,
): ProposedChange | undefined {
  const [was, is] = [readDocument(file, before), file.format.read(file.path, after)]
  if (isUnreadable(was) || isUnreadable(is)) return undefined
  const { added, removed } = was.changesTo(is)
  return {
    added: added.map(({ entry }) => proposed(entry)),
    removed: removed.map(({ entry }) => proposed(entry)),
  }
}
