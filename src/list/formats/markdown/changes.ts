// Two versions of a Markdown file -> the entries that go and come, and whatever else differs.
import type { PlacedEntry } from '../../../../rules/model/change.js'
import type { List } from '../../../../rules/model/list.js'
import type { MarkdownLine } from '../../../../rules/model/entry.js'
import type { Unexplained, Unreadable } from '../../../../rules/model/submission.js'
import type { ChangedEntry, FileChange } from '../../format.js'
import { LIMITS } from '../../limits.js'
import { overLimit } from '../../unreadable.js'
import { lineChangesOf, type ChangedLine, type ChangedLines } from './changed-lines.js'
import type { ParsedMarkdown } from './parsed.js'
import { continuesPlainList, sameApartFrom } from './isolation.js'
import { ambiguityIn } from './one-reading.js'
import { placedEntryAt } from './placement.js'
import { differsInUrlsAlone } from './relink.js'

type ChangedItem = ChangedEntry & { entry: MarkdownLine }

const MOST_BLANK_LINES = 10

const only = (...unexplained: Unexplained[]): FileChange => ({
  removed: [],
  added: [],
  unexplained,
})

function entriesAmong(lines: readonly ChangedLine[], document: ParsedMarkdown, isMeantAsEntry = false) {
  const changed = new Set(lines.map(({ index }) => index))
  const [entries, others]: [ChangedItem[], ChangedLine[]] = [[], []]
  for (const line of lines) {
    const placed = line.isWhole ? placedEntryAt(document, line.index, changed) : undefined
    const renders = placed && document.itemAt(line.index) && !placed.entry.url.startsWith('#')
    if (placed && (renders || isMeantAsEntry))
      entries.push({
        ...placed,
        gap: line.gap,
        differsInUrlsAlone: (other) => differsInUrlsAlone(placed.entry, other),
      })
    else others.push(line)
  }
  return { entries, others }
}

/** Blank lines may come with an entry and go with one. Whether that changes the page is checked apart. */
function straySpace(file: string, { blank, respaced, added, removed }: ChangedLines): Unexplained[] {
  const stray =
    respaced ??
    blank.removed[removed.length] ??
    (added.length + removed.length === 0 ? blank.added[0] : undefined)
  const isFlood = blank.added.length > MOST_BLANK_LINES + Math.max(0, added.length - 1)
  return [
    ...(stray === undefined ? [] : [{ cause: 'whiteSpace', file, line: stray + 1 } as const]),
    ...(isFlood ? [{ cause: 'blankLines', file, count: blank.added.length } as const] : []),
  ]
}

/** A line that is only moved is shown as it was. */
function withAmbiguities(added: ChangedItem[], removed: ChangedItem[], after: ParsedMarkdown): ChangedItem[] {
  const known = new Set(removed.map(({ entry }) => entry.source))
  return added.map((placed) =>
    known.has(placed.entry.source) ? placed : { ...placed, ambiguity: ambiguityIn(placed, after.references) },
  )
}

const asTwoReadings = ({ file, placement, ambiguity }: PlacedEntry): Unexplained[] =>
  ambiguity ? [{ cause: 'twoReadings', file, line: placement.line, text: ambiguity }] : []

/** `line` counts from 1, as those of entries and mentions do. */
function withoutLine(document: ParsedMarkdown, line: number): List {
  const closeUp = <Found extends { line: number }>(all: readonly Found[]) =>
    all
      .filter((found) => found.line !== line)
      .map((found) => (found.line < line ? found : { ...found, line: found.line - 1 }))
  return {
    entries: closeUp(document.entries),
    mentions: closeUp(document.mentions),
    get headings() {
      return document.headings
    },
  }
}

function oversizeOf(added: readonly ChangedLine[]): Unreadable | undefined {
  const long = added.find(({ text }) => text.length >= LIMITS.lineLength)
  if (long) return overLimit(`line ${long.index + 1}`, 'lineLength')
  const characters = added.reduce((sum, { text }) => sum + text.length + 1, 0)
  return characters > LIMITS.addedCharacters ? overLimit('the change', 'addedCharacters') : undefined
}

export function changesBetween(before: ParsedMarkdown, after: ParsedMarkdown): FileChange {
  const file = after.path
  const lines = lineChangesOf(before.text, after.text)
  if (!lines) return only({ file, ...overLimit('the change', 'changedLines') })
  const oversize = oversizeOf(lines.added)
  if (oversize) return only({ file, ...oversize })
  if (after.outline.nesting > LIMITS.nesting) return only({ file, ...overLimit('the nesting', 'nesting') })

  // A lone line with a link is meant as an entry even if it does not render as one, and is judged as such.
  const lone = lines.added.length === 1 && lines.removed.length === 0 ? lines.added[0] : undefined
  const added = entriesAmong(lines.added, after, lone !== undefined)
  const removed = entriesAmong(lines.removed, before)
  const asText = (cause: 'addedText' | 'removedText') => (line: ChangedLine) => ({
    cause,
    file,
    line: line.index + 1,
    text: line.text,
  })
  const texts = [...added.others.map(asText('addedText')), ...removed.others.map(asText('removedText'))]
  const newEntries = withAmbiguities(added.entries, removed.entries, after)
  const change = {
    ...only(...texts, ...straySpace(file, lines), ...newEntries.flatMap(asTwoReadings)),
    added: newEntries,
    removed: removed.entries,
  }
  const [first] = [...added.entries, ...removed.entries]
  if (!first || texts.length > 0) return change

  const { line } = first.placement
  const addsBlankLines = lines.blank.added.length > 0
  if (lone && !addsBlankLines && change.unexplained.length === 0 && continuesPlainList(after, lone.index))
    return { ...change, listed: withoutLine(after, line) }
  const indexesOf = (some: readonly ChangedLine[]) => some.map(({ index }) => index)
  if (lone && !after.itemAt(lone.index)) change.unexplained.push({ cause: 'notRendered', file, line })
  else if (
    !sameApartFrom(before, after, { removed: indexesOf(lines.removed), added: indexesOf(lines.added) })
  )
    change.unexplained.push({ cause: 'disturbs', file, line, addsBlankLines })
  return change
}
