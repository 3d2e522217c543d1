// The name and the description, which bullets and table rows share.
import type { Entry } from '../model/entry.js'
import { isBadge, isTextLink, plainText, type Inline } from '../model/inline.js'
import { isGitHubLabel, type MarkdownEntry } from '../model/markdown-entry.js'
import { oneOf, quote } from '../model/phrases.js'
import type { Shape } from './shape.js'

export function* nameFaults(
  entry: Entry,
  { lead, bold, emoji }: MarkdownEntry,
  shape: Shape,
): Generator<string> {
  const primary = entry.markdown.parts.find(isTextLink)
  if (lead.length > 0 || primary?.bare) yield 'the entry does not start with a link of the form [Name](url)'
  if (!/[\p{L}\p{N}]/u.test(entry.name)) yield 'the entry has no name'
  if (emoji && !shape.emoji) yield 'an emoji stands beside the name'
  if (bold && shape['bold-name'] === 'never') yield 'the name is bold'
  if (!bold && shape['bold-name'] === 'required') yield 'the name is not bold'
}

/** A link that opens like an entry, or goes on like one. */
function startsAnEntry(parts: readonly Inline[], at: number): boolean {
  const textAt = (index: number) => (parts[index]?.kind === 'text' ? parts[index].text : '')
  const [before, after] = [textAt(at - 1), textAt(at + 1)]
  if (/[.!?]\s+[-*+]\s+$/.test(before) || /^\s+[-–—]\s/.test(after)) return true
  // "…fast. [Pump](url)-based." is one description.
  return /[.!?]\s+$/.test(before) && /^(?!-\p{Ll})\s*[-–—:|]/u.test(after)
}

function* linkFaults(parts: readonly Inline[], shape: Shape): Generator<string> {
  const labels = shape['trailing-links']
  const visible = parts.filter((part) => part.kind !== 'mark')
  for (const [at, part] of visible.entries()) {
    if (isBadge(part)) yield 'the description holds an image'
    if (!isTextLink(part)) continue
    if (!shape['description-links']) yield `the description holds the link ${quote(part.text)}`
    if (!part.bare && startsAnEntry(visible, at))
      yield `a second entry, ${quote(part.text)}, follows on the line`
    if (isGitHubLabel(part.text) && labels !== 'any' && labels.includes('GitHub')) {
      yield 'the GitHub link belongs after the end of the description'
    }
  }
}

function* punctuationFaults(parts: readonly Inline[], shape: Shape): Generator<string> {
  const last = parts.findLast((part) => part.kind !== 'mark')
  const marks = shape['punctuation-marks']
  const mark = marks.find((candidate) => last?.kind === 'text' && last.text.endsWith(candidate))
  if (!mark && shape.punctuation === 'required')
    yield `the description does not end in ${oneOf(marks.map(quote))}`
  if (mark && shape.punctuation === 'never') yield `the description ends in ${quote(mark)}`
}

export function* descriptionFaults(parts: readonly Inline[], shape: Shape): Generator<string> {
  if (parts.length === 0 && shape.description === 'optional') return
  const text = plainText(parts)
  if (!/[\p{L}\p{N}]/u.test(text)) {
    yield 'the entry has no description'
    return
  }
  const [length, limit = Infinity] = [Array.from(text).length, shape['max-description-length']]
  if (length > limit) yield `the description has ${length} characters, over the limit of ${limit}`
  if (shape.capital && parts[0]?.kind === 'text' && /^\p{Ll}+(?:[\s,-]|$)/u.test(text)) {
    yield 'the description does not start with a capital letter'
  }
  yield* linkFaults(parts, shape)
  yield* punctuationFaults(parts, shape)
}
