// Three versions of the list -> what a merge would do to it.
import type { Addition, Line, List, ListChange } from '../../rules/model/submission.js'
import { againstTip } from './against-tip.js'
import { ListDocument } from './markdown/document.js'
import { LIMITS } from './limits.js'
import { diffLines, splitLines, withoutEnding } from './lines.js'
import { mergeLines } from './merge.js'
import { placementOf } from './markdown/placement.js'
import { readRow } from './markdown/read-line.js'

export interface Versions {
  /** Where the branch left the default branch. */
  base: string
  head: string
  /** The default branch today. */
  tip: string
}

export interface Merged {
  change: ListChange
  /** Our own merge met a conflict. `change` is then what the branch does to its base. */
  conflict: boolean
}

const unreadable = (reason: string): ListChange => ({ kind: 'unreadable', reason })
const figure = (amount: number) => String(amount).replace(/\B(?=(?:\d{3})+$)/g, ',')
const overLimit = (what: string, limit: number, unit: string) =>
  unreadable(`${what} is over the limit of ${figure(limit)} ${unit}`)

export const TOO_LARGE = overLimit('the list', LIMITS.listBytes, 'bytes')
export const NOT_TEXT = unreadable('the list is not UTF-8 text')

function additionAt(line: number, after: ListDocument, added: number[], list: List): Addition | undefined {
  const placement = placementOf(after, line, new Set(added))
  const source = after.lines[line] ?? ''
  const entry = placement.form === 'row' ? readRow(source, after.references) : after.readLine(source)
  return entry && { entry, placement, list, readLine: after.readLine }
}

function insertion(
  beforeLines: string[],
  afterLines: string[],
  added: number[],
  tipText: string,
): ListChange {
  const after = new ListDocument(afterLines.join(''))
  if (after.outline.nesting > LIMITS.nesting) return overLimit('the nesting', LIMITS.nesting, 'levels')

  const itemLines = new Set(after.outline.items.map((item) => item.line))
  const filled = added.filter((line) => !/^[ \t]*\r?\n$/.test(afterLines[line] ?? ''))
  // Git takes a line that ends in a lone carriage return for a part of the next one.
  const isWhole = (line: number) => afterLines[line]?.endsWith('\n')
  // A lone line with a link is meant as an entry even if it does not render as one, and is judged as such.
  const isEntry = (line: number) =>
    isWhole(line) && (itemLines.has(line) || filled.length === 1) && after.readLine(after.lines[line] ?? '')
  const entries = filled.filter(isEntry)
  const only = entries.length === 1 ? entries[0] : undefined
  const asLine = (line: number): Line => ({ number: line + 1, text: after.lines[line] ?? '' })
  const judge = (line: number) => {
    const { list, isolated } = againstTip({ before: beforeLines.join(''), tip: tipText, after, added }, line)
    return { isolated, addition: additionAt(line, after, added, list) }
  }
  return {
    kind: 'insertion',
    entries: entries.map(asLine),
    strays: filled.filter((line) => !entries.includes(line)).map(asLine),
    blankLines: added.length - filled.length,
    landed: false,
    ...(only === undefined ? { isolated: false, addition: undefined } : judge(only)),
  }
}

/** Describes the step from `before` to `after`. Anything but an insertion within the limits needs no parse. */
function compare(before: string[], after: string[], describe: (added: number[]) => ListChange): ListChange {
  const diff = diffLines(before, after)
  if ('firstMissing' in diff) {
    const text = withoutEnding(before[diff.firstMissing] ?? '')
    return { kind: 'edit', firstChanged: { number: diff.firstMissing + 1, text } }
  }
  if (diff.added.length === 0) return { kind: 'none' }
  if (diff.added.length > LIMITS.addedLines) return overLimit('the change', LIMITS.addedLines, 'lines')
  const long = diff.added.find((line) => (after[line]?.length ?? 0) > LIMITS.lineLength)
  if (long !== undefined) return overLimit(`line ${long + 1}`, LIMITS.lineLength, 'characters')
  const characters = diff.added.reduce((sum, line) => sum + (after[line]?.length ?? 0), 0)
  if (characters > LIMITS.addedCharacters)
    return overLimit('the change', LIMITS.addedCharacters, 'characters')
  return describe(diff.added)
}

export function mergeChange(versions: Versions): Merged {
  const texts = [versions.base, versions.head, versions.tip]
  const settled = (change: ListChange): Merged => ({ change, conflict: false })
  if (texts.some((text) => text.length > LIMITS.listBytes)) return settled(TOO_LARGE)
  if (texts.some((text) => text.includes('\0'))) return settled(NOT_TEXT)
  const [base = [], head = [], tip = []] = texts.map(splitLines)
  if (Math.max(base.length, head.length, tip.length) > LIMITS.listLines) {
    return settled(overLimit('the list', LIMITS.listLines, 'lines'))
  }

  let conflict = false
  const change = compare(base, head, (added) => {
    const merged = mergeLines(base, head, tip)
    if (merged && merged.length !== tip.length) {
      return compare(tip, merged, (mergedAdded) => insertion(tip, merged, mergedAdded, versions.tip))
    }
    conflict = !merged
    const own = insertion(base, head, added, versions.tip)
    return own.kind === 'insertion' ? { ...own, landed: !conflict } : own
  })
  return { change, conflict }
}
