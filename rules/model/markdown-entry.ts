// Splits an entry into the stretches that lists have in common, whatever shape the policy asks for.
import { isBadge, isTextLink, plainText, type Inline } from './inline.js'

export interface Cell {
  source: string
  parts: Inline[]
}

export interface Row {
  cells: Cell[]
  /** The table's column of descriptions. In a row on its own, the cell with most text outside links stands in. */
  descriptionAt: number | undefined
}

interface Stretches {
  /** Whatever stands before the name. */
  lead: Inline[]
  bold: boolean
  /** Emoji stand right before or after the name. They are in no other stretch. */
  emoji: boolean
  /** Links and badges between the name and the separator. */
  afterName: Inline[]
  separator: string
  tags: string[]
  description: Inline[]
  /** Links, badges and tags behind the description. */
  trailing: Inline[]
}

export interface MarkdownEntry extends Stretches {
  /** Everything after the bullet, or every cell in turn. */
  parts: Inline[]
  /** Present for a table row. */
  cells?: Cell[]
}

// In an outline, each part that is not text is one private-use character, so that patterns can span parts.
const [LINK, BADGE, CODE, GITHUB, OTHER] = ['\uE000', '\uE001', '\uE002', '\uE003', '\uE004']
const ANY_LINK = `[${LINK}${GITHUB}]`
const BRACKETED = `[[(]${ANY_LINK}(?:[,|/ ]{1,3}${ANY_LINK})*[\\])]`

const AFTER_NAME = new RegExp(`^(?: ?(?:${BRACKETED}|${ANY_LINK}|${BADGE}))*`)
export const LOOSE_SEPARATOR = /^\s*(?:[-‐‑‒–—―−:|]+\s*)?/
const TAGS = new RegExp(`^${CODE}(?: ${CODE})*`)
const LAST_EXTRA = new RegExp(`\\s*(?:${BRACKETED}|${ANY_LINK}|[${BADGE}${CODE}])$`)
const COULD_BE_PROSE = new RegExp(`[^[(]?[${LINK}${CODE}]$`)
const LONGEST_EXTRA = 80

export const isGitHubLabel = (label: string): boolean => label.trim().toLowerCase() === 'github'

function outlineOf(part: Inline): string {
  if (part.kind === 'text') return part.text.replace(/[\uE000-\uE004]/g, OTHER)
  if (isBadge(part)) return BADGE
  if (part.kind === 'link') return isGitHubLabel(part.text) ? GITHUB : LINK
  return part.kind === 'code' ? CODE : OTHER
}

/** The parts that the outline covers from `start` to `end`. */
function slice(parts: readonly Inline[], start: number, end: number): Inline[] {
  let offset = 0
  return parts.flatMap((part) => {
    const from = offset
    offset += part.kind === 'text' ? part.text.length : 1
    if (Math.min(offset, end) <= Math.max(from, start)) return []
    if (part.kind !== 'text') return [part]
    return [{ ...part, text: part.text.slice(Math.max(0, start - from), end - from) }]
  })
}

/** "…for [Go](url)" ends in prose, but "…for Go. [Docs](url)" ends in an extra. */
function descriptionLength(outline: string): number {
  let end = outline.length
  let proseEnd: number | undefined
  for (;;) {
    const [extra] = LAST_EXTRA.exec(outline.slice(Math.max(0, end - LONGEST_EXTRA), end)) ?? []
    if (!extra) break
    if (COULD_BE_PROSE.test(extra)) proseEnd ??= end
    end -= extra.length
  }
  return /[.!?…。]/.test(outline.charAt(end - 1)) ? end : (proseEnd ?? end)
}

const isStrong = (part: Inline | undefined) =>
  part?.kind === 'mark' && part.text.length === 2 && part.text !== '~~'

const EMOJI =
  /^(?: ?[\p{Extended_Pictographic}\p{Emoji_Modifier}\p{Regional_Indicator}\uFE0F\u200D]| :[\w+-]+:)+/u

function withoutEmoji(lead: Inline[], rest: Inline[]) {
  const [[before, ...more], [after, ...others]] = [lead, rest]
  const isLed =
    before?.kind === 'text' && more.length === 0 && ` ${before.text}`.replace(EMOJI, '').trim() === ''
  const isFollowed = after?.kind === 'text' && EMOJI.test(after.text)
  return {
    emoji: isLed || isFollowed,
    lead: isLed ? [] : lead,
    rest: isFollowed ? [{ ...after, text: after.text.replace(EMOJI, '') }, ...others] : rest,
  }
}

function aroundName(parts: readonly Inline[]) {
  const at = parts.findIndex(isTextLink)
  const bold = isStrong(parts[at - 1]) && isStrong(parts[at + 1])
  const reach = bold ? 1 : 0
  return { bold, ...withoutEmoji(parts.slice(0, at - reach), parts.slice(at + 1 + reach)) }
}

function bulletStretches(parts: readonly Inline[]): Stretches {
  const { rest, ...name } = aroundName(parts)
  const outline = rest.map(outlineOf).join('').trimEnd()
  const lengthAt = (pattern: RegExp, at: number) => pattern.exec(outline.slice(at))?.[0].length ?? 0

  const separatorStart = lengthAt(AFTER_NAME, 0)
  const tagsStart = separatorStart + lengthAt(LOOSE_SEPARATOR, separatorStart)
  const separator = outline.slice(separatorStart, tagsStart)
  const tagsEnd = tagsStart + lengthAt(TAGS, tagsStart)
  const hasTags = tagsEnd > tagsStart && separator.trim() !== '' && outline.startsWith(separator, tagsEnd)
  const descriptionStart = hasTags ? tagsEnd + separator.length : tagsStart
  const descriptionEnd = descriptionStart + descriptionLength(outline.slice(descriptionStart))
  const tags = hasTags ? slice(rest, tagsStart, tagsEnd).filter((part) => part.kind === 'code') : []
  return {
    ...name,
    afterName: slice(rest, 0, separatorStart),
    separator,
    tags: tags.map((part) => part.text),
    description: slice(rest, descriptionStart, descriptionEnd),
    trailing: slice(rest, descriptionEnd, outline.length),
  }
}

const wordiness = ({ parts }: Cell) => plainText(parts.filter((part) => part.kind !== 'link')).length

function rowStretches({ cells, descriptionAt = -1 }: Row): Stretches {
  const nameCell = cells.find((cell) => cell.parts.some(isTextLink))
  const { rest, ...name } = aroundName(nameCell?.parts ?? [])
  const others = cells.filter((cell) => cell !== nameCell)
  const described =
    others.find((cell) => cell === cells[descriptionAt]) ??
    others.toSorted((a, b) => wordiness(b) - wordiness(a))[0]
  const trailing = others.flatMap((cell) => (cell === described ? [] : cell.parts))
  return { ...name, afterName: rest, separator: '', tags: [], description: described?.parts ?? [], trailing }
}

export const markdownEntryOf = (parts: Inline[], row?: Row): MarkdownEntry =>
  row ? { parts, cells: row.cells, ...rowStretches(row) } : { parts, ...bulletStretches(parts) }
