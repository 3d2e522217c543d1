// The name and the description, which bullets and table rows share.
import type { MarkdownLine } from '../model/entry.js'
import { flatten, isBadge, isTextLink, plainText, type Inline } from '../model/inline.js'
import { isGitHubLabel } from '../model/skeleton.js'
import { badgeFaults } from './extras.js'
import { kindsOfLead } from './lead.js'
import { sayOfFormat as say, type Faults } from './messages.js'
import { isIcon, type Shape } from './shape.js'

/** Those that end an author's or a company's name. */
export const NAME_ABBREVIATIONS = ['et al.', 'Jr.', 'Sr.', 'Inc.', 'Ltd.', 'Co.', 'Ph.D.']

export const abbreviationAtEnd = (text: string, abbreviations: readonly string[]): string | undefined =>
  abbreviations.find((abbreviation) => ` ${text}`.endsWith(` ${abbreviation}`))

export const startsInLowerCase = (parts: readonly Inline[]): boolean =>
  parts[0]?.kind === 'text' && /^\p{Ll}+(?:[\s,-]|$)/u.test(plainText(parts))

export function* nameFaults(entry: MarkdownLine, shape: Shape): Faults {
  const { parts, lead, bold, emoji } = entry.syntax
  const isLeadAllowed = kindsOfLead(lead)?.every((kind) => shape['before-name'].includes(kind))
  if (!isLeadAllowed || parts.find(isTextLink)?.bare) yield say.noLinkFirst({ text: plainText(lead) })
  yield* badgeFaults(lead, shape)
  if (!/[\p{L}\p{N}]/u.test(entry.name)) yield say.noName()
  if (emoji && !shape.emoji) yield say.emoji()
  if (bold && shape['bold-name'] === 'never') yield say.bold()
  if (!bold && shape['bold-name'] === 'required') yield say.notBold()
}

/** A link that opens like an entry, or goes on like one. */
function startsAnEntry(parts: readonly Inline[], at: number, shape: Shape): boolean {
  const textAt = (index: number) => (parts[index]?.kind === 'text' ? parts[index].text : '')
  const [before, after] = [textAt(at - 1), textAt(at + 1)]
  if (/[.!?]\s+[-*+]\s+$/.test(before)) return true
  // "…works with [Pump](url) - no set-up needed" runs on from a word.
  if (/^\s+[-–—]\s/.test(after)) return !(shape['dash-after-link'] && /[\p{L}\p{N}] $/u.test(before))
  // "…fast. [Pump](url)-based." is one description.
  return /[.!?]\s+$/.test(before) && /^(?!-\p{Ll})\s*[-–—:|]/u.test(after)
}

function* linkFaults(parts: readonly Inline[], shape: Shape): Faults {
  const labels = shape['trailing-links']
  const visible = parts.filter((part) => part.kind !== 'mark')
  for (const [at, part] of visible.entries()) {
    if (isBadge(part) && !(part.kind === 'image' && isIcon(part.url, shape)))
      yield say.imageInDescription({
        urls: flatten([part]).flatMap((each) => (each.kind === 'image' ? each.url : [])),
      })
    if (!isTextLink(part)) continue
    if (!shape['description-links']) yield say.linkInDescription({ label: part.text })
    if (!part.bare && startsAnEntry(visible, at, shape)) yield say.secondEntry({ label: part.text })
    if (isGitHubLabel(part.text) && labels !== 'any' && labels.includes('GitHub')) {
      yield say.earlyGitHubLink()
    }
  }
}

function* punctuationFaults(parts: readonly Inline[], shape: Shape): Faults {
  const last = parts.findLast((part) => part.kind !== 'mark')
  const marks = shape['punctuation-marks']
  const mark = marks.find((candidate) => last?.kind === 'text' && last.text.endsWith(candidate))
  // A quotation may keep its mark inside.
  const quoted = last?.kind === 'text' ? last.text.replace(/["”'’»“」』]$/, '') : ''
  if (!mark && shape.punctuation === 'required' && !marks.some((candidate) => quoted.endsWith(candidate)))
    yield say.noFinalMark({ allowed: marks })
  if (mark && shape.punctuation === 'never' && !abbreviationAtEnd(plainText(parts), shape.abbreviations))
    yield say.finalMark({ text: mark })
}

export function* descriptionFaults(parts: readonly Inline[], shape: Shape): Faults {
  if (parts.length === 0 && shape.description === 'optional') return
  const text = plainText(parts)
  if (!/[\p{L}\p{N}]/u.test(text)) {
    yield say.noDescription()
    return
  }
  const [length, limit = Infinity] = [Array.from(text).length, shape['max-description-length']]
  if (length > limit) yield say.longDescription({ length, limit })
  if (shape.capital && startsInLowerCase(parts)) {
    yield say.noCapital()
  }
  yield* linkFaults(parts, shape)
  yield* punctuationFaults(parts, shape)
}
