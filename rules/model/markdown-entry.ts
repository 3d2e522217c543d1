// Splits an entry into the stretches that lists have in common, whatever shape the policy asks for.
import { shownParts } from './inline-html.js'
import { isTextLink, plainText, type Inline } from './inline.js'
import { BADGE, CODE, GITHUB, LINK, skeletonOf, slice, without } from './skeleton.js'

export interface Cell {
  source: string
  parts: Inline[]
}

export interface Row {
  cells: Cell[]
  /** The table's column of descriptions. In a row on its own, the cell with most text outside links stands in. */
  descriptionAt: number | undefined
  /** The column of names, where the links all say the same, such as "Link". */
  nameAt?: number | undefined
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
  kind: 'markdown'
  /** Everything after the bullet, or every cell in turn. */
  parts: Inline[]
  /** Present for a table row. */
  cells?: Cell[]
}

const ANY_LINK = `[${LINK}${GITHUB}]`
const EXTRA = `[[(]${ANY_LINK}(?:[,|/ ]{1,3}${ANY_LINK})*[\\])]|${ANY_LINK}|${BADGE}`
const IN_NOTE = `[^()（）【】[\\]${LINK}${BADGE}${CODE}${GITHUB}]{1,60}`
const NOTE = `(?:\\(${IN_NOTE}\\)|\\[${IN_NOTE}\\]|（${IN_NOTE}）|【${IN_NOTE}】)`
const NOTES = new RegExp(` ?${NOTE}`, 'g')
const TAG_AS_NOTE = `${CODE}(?=(?: ${CODE})* ?[-–—:])`

/** How to find the stretches beside the description, in a list without notes and in one with. */
const PLAIN = {
  afterName: new RegExp(`^(?: ?(?:${EXTRA}))*`),
  lastExtra: new RegExp(`\\s*(?:${EXTRA}|${CODE})$`),
}
const NOTED = {
  afterName: new RegExp(`^(?: ?(?:${EXTRA}|${NOTE}|${TAG_AS_NOTE}))*`),
  lastExtra: new RegExp(`\\s*(?:${EXTRA}|${CODE}|${NOTE})$`),
}
export const LOOSE_SEPARATOR = /^\s*(?:[-‐‑‒–—―−:|：｜－]+\s*)?/
const TAGS = new RegExp(`^${CODE}(?: ${CODE})*`)
const COULD_BE_PROSE = new RegExp(`(?:[${LINK}${CODE}]|${NOTE})$`)
const LONGEST_EXTRA = 80

/** "…for [Go](url)" ends in prose, but "…for Go. [Docs](url)" ends in an extra. */
function descriptionLength(skeleton: string, lastExtra: RegExp): number {
  let end = skeleton.length
  let proseEnd: number | undefined
  for (;;) {
    const [extra] = lastExtra.exec(skeleton.slice(Math.max(0, end - LONGEST_EXTRA), end)) ?? []
    if (!extra) break
    if (COULD_BE_PROSE.test(extra)) proseEnd ??= end
    end -= extra.length
  }
  return /[.!?…。！？]/.test(skeleton.charAt(end - 1)) ? end : (proseEnd ?? end)
}

const isStrong = (part: Inline | undefined) =>
  part?.kind === 'mark' && part.text.length === 2 && part.text !== '~~'

const ONE_EMOJI = String.raw` ?[\p{Extended_Pictographic}\p{Emoji_Modifier}\p{Regional_Indicator}\uFE0F\u200D]| :[\w+-]+:`
const EMOJI = new RegExp(`^(?:${ONE_EMOJI})+`, 'u')
const FINAL_EMOJI = new RegExp(
  `(?:${ONE_EMOJI})(?=(?:${ONE_EMOJI}| ?(?:${EXTRA}|${CODE}|${NOTE})){0,24} *$)`,
  'gu',
)

/** Without the emoji that only links, badges, tags and notes follow. */
export const withoutFinalEmoji = (parts: readonly Inline[]): Inline[] => without(parts, FINAL_EMOJI)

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

function bulletStretches(parts: readonly Inline[], patterns = PLAIN): Stretches {
  const { rest, ...name } = aroundName(parts)
  const skeleton = skeletonOf(rest).trimEnd()
  const lengthAt = (pattern: RegExp, at: number) => pattern.exec(skeleton.slice(at))?.[0].length ?? 0

  const separatorStart = lengthAt(patterns.afterName, 0)
  const tagsStart = separatorStart + lengthAt(LOOSE_SEPARATOR, separatorStart)
  const separator = skeleton.slice(separatorStart, tagsStart)
  const tagsEnd = tagsStart + lengthAt(TAGS, tagsStart)
  const hasTags = tagsEnd > tagsStart && separator.trim() !== '' && skeleton.startsWith(separator, tagsEnd)
  const descriptionStart = hasTags ? tagsEnd + separator.length : tagsStart
  const descriptionEnd =
    descriptionStart + descriptionLength(skeleton.slice(descriptionStart), patterns.lastExtra)
  const tags = hasTags ? slice(rest, tagsStart, tagsEnd).filter((part) => part.kind === 'code') : []
  return {
    ...name,
    afterName: slice(rest, 0, separatorStart),
    separator,
    tags: tags.map((part) => part.text),
    description: slice(rest, descriptionStart, descriptionEnd),
    trailing: slice(rest, descriptionEnd, skeleton.length),
  }
}

const wordiness = ({ parts }: Cell) => plainText(parts.filter((part) => part.kind !== 'link')).length

function rowStretches({ cells: written, descriptionAt = -1, nameAt = -1 }: Row): Stretches {
  const cells = written.map((cell) => ({ ...cell, parts: [...shownParts(cell.parts)] }))
  const nameCell = cells.find((cell) => cell.parts.some(isTextLink))
  const { rest, ...name } = aroundName(nameCell?.parts ?? [])
  const others = cells.filter((cell, at) => cell !== nameCell && at !== nameAt)
  const described =
    others.find((cell) => cell === cells[descriptionAt]) ??
    (descriptionAt === nameAt && nameAt >= 0
      ? undefined
      : others.toSorted((a, b) => wordiness(b) - wordiness(a))[0])
  const trailing = others.flatMap((cell) => (cell === described ? [] : cell.parts))
  return { ...name, afterName: rest, separator: '', tags: [], description: described?.parts ?? [], trailing }
}

export const markdownEntryOf = (parts: Inline[], row?: Row): MarkdownEntry =>
  row
    ? { kind: 'markdown', parts, cells: row.cells, ...rowStretches(row) }
    : { kind: 'markdown', parts, ...bulletStretches(shownParts(parts)) }

/** An item as a list reads it that allows notes in brackets, or emoji behind the description. They are in no stretch. */
export function asReadUnder(
  allows: Record<'notes' | 'trailing-emoji', boolean>,
  entry: MarkdownEntry,
): MarkdownEntry {
  if (entry.cells || !(allows.notes || allows['trailing-emoji'])) return entry
  const shown = shownParts(entry.parts)
  const parts = allows['trailing-emoji'] ? withoutFinalEmoji(shown) : shown
  if (!allows.notes) return { ...entry, ...bulletStretches(parts) }
  const { afterName, trailing, ...stretches } = bulletStretches(parts, NOTED)
  return { ...entry, ...stretches, afterName: without(afterName, NOTES), trailing: without(trailing, NOTES) }
}
