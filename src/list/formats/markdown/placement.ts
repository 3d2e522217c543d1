import { unescape } from 'node:querystring'
import type { PlacedEntry } from '../../../../rules/model/change.js'
import type { EntrySummary, MarkdownLine } from '../../../../rules/model/entry.js'
import { headingKey } from '../../../../rules/model/heading.js'
import type { ListedEntry } from '../../../../rules/model/list.js'
import type { Neighbour, Placement } from '../../../../rules/model/placement.js'
import { isBlank } from '../../lines.js'
import type { ParsedMarkdown } from './parsed.js'
import { generatedNoticeOf } from './generated.js'
import { regionNoticeAt } from './generated-region.js'
import { hasNested } from './isolation.js'
import type { Heading, Item } from './outline.js'

/** Some tables of contents give their own page's full address. */
function pointsToOwnHeading(list: ParsedMarkdown, entry: EntrySummary): boolean {
  const anchor = entry.urls[0]?.split('#')[1]
  if (!anchor) return false
  const letters = (text: string) => headingKey(text).replace(/\P{L}/gu, '')
  const name = letters(entry.name)
  const isHeading = ({ source }: Heading) => letters(list.plainTextOf(source)) === name
  return letters(unescape(anchor)) === name && list.outline.headings.some(isHeading)
}

/** A link that leaves the page. */
function linksOut(list: ParsedMarkdown, item: Item): boolean {
  const entry = list.entryOf(item)
  return entry !== undefined && /^https?:\/\//i.test(entry.urls[0] ?? '') && !pointsToOwnHeading(list, entry)
}

function neighbourOf(list: ParsedMarkdown, item: Item): Neighbour | undefined {
  const name = list.entryOf(item)?.name
  return name === undefined ? undefined : { name, line: item.line + 1, lastLine: list.lastLineOf(item) + 1 }
}

/** The items that `item` is nested in, outermost first. */
const ancestorsOf = (item: Item | undefined): Item[] =>
  item?.parent ? [...ancestorsOf(item.parent), item.parent] : []

function labelsOf(list: ParsedMarkdown, item: Item): string[] {
  const parents = ancestorsOf(item).flatMap((parent) => (list.entryOf(parent) ? [] : parent.content))
  return [...item.labels, ...parents].map((source) => list.plainTextOf(source))
}

/**
 * Where line `line` (from 0) stands in `list`. `changed` are the lines that come or go with it.
 * What takes a look at the whole section is worked out when it is asked for.
 */
export function placementOf(list: ParsedMarkdown, line: number, changed: ReadonlySet<number>): Placement {
  const { headings, items, hidden } = list.outline
  const item = list.itemAt(line)
  const heading = item ? item.heading : headings.findLast((candidate) => candidate.line < line)
  const level = () => items.filter((other) => other.group === item?.group && other.heading === heading)
  const isOlder = (other: Item) => !changed.has(other.line)
  const neighbours = (isOnThatSide: (other: Item) => boolean) =>
    level()
      .filter(isOnThatSide)
      .flatMap((other) => neighbourOf(list, other) ?? [])
  const isHidden = () => hidden.some(([first, end]) => first <= line && line < end)
  const isTitle = heading?.level === 1 && heading === headings[0]

  return {
    line: line + 1,
    form: item?.form ?? (isHidden() ? 'hidden' : 'text'),
    headings: list.pathTo(heading),
    headingIsNew: heading !== undefined && changed.has(heading.line),
    depth: item?.depth ?? 0,
    hasNested: item !== undefined && hasNested(list.tokens, item),
    columns: item?.columns,
    get generatedNotice() {
      return generatedNoticeOf(list) ?? regionNoticeAt(list, line)
    },
    get labels() {
      return item ? labelsOf(list, item) : []
    },
    get parents() {
      return ancestorsOf(item).map((parent) => list.entryOf(parent)?.name ?? parent.content)
    },
    get isContents() {
      const entry = item && list.entryOf(item)
      return entry !== undefined && pointsToOwnHeading(list, entry)
    },
    get title() {
      return headings[0]?.level === 1 ? list.plainTextOf(headings[0].source) : undefined
    },
    get underTitle() {
      return (
        isTitle && items.some((other) => other.heading && other.heading !== heading && linksOut(list, other))
      )
    },
    get entriesInSection() {
      return items.filter((other) => other.heading === heading && isOlder(other) && linksOut(list, other))
        .length
    },
    get indent() {
      const first = level().find(isOlder)
      return first ? list.indentOf(first) : ''
    },
    get standsApart() {
      return item !== undefined && !level().some(isOlder)
    },
    get above() {
      return neighbours((other) => other.line < line)
    },
    get below() {
      return neighbours((other) => other.line > line)
    },
  }
}

/** Line `line` (from 0) read as an entry, whether or not it renders as one. */
export function placedEntryAt(
  list: ParsedMarkdown,
  line: number,
  changed: ReadonlySet<number>,
): (PlacedEntry & { entry: MarkdownLine }) | undefined {
  const item = list.itemAt(line)
  const entry = item?.form === 'row' ? list.readRow(item) : list.readLine(list.lines[line] ?? '')
  return (
    entry && { entry, file: list.path, placement: placementOf(list, line, changed), readLine: list.readLine }
  )
}

/** The lines of the older items at `depth` from `start` on, up or down, as far as their list goes. All count from 1. */
function siblingsFrom(
  list: ParsedMarkdown,
  { start, step, depth }: { start: number; step: 1 | -1; depth: number },
  isNew: (line: number) => boolean,
): number[] {
  const siblings: number[] = []
  for (let line = start; line >= 1 && line <= list.lines.length; line += step) {
    const item = list.itemAt(line - 1)
    // Past a parent, even a new one, lie the children of another.
    if (item && item.depth < depth) break
    if (isBlank(list.lines[line - 1] ?? '') || isNew(line) || (item && item.depth > depth)) continue
    if (!item) break
    siblings.push(line)
  }
  return siblings
}

export function meantNeighbours(
  list: ParsedMarkdown,
  stray: Placement,
  source: string,
  isNew: (line: number) => boolean,
): ListedEntry[] {
  const at = (depth: number) =>
    ([-1, 1] as const).flatMap((step) => siblingsFrom(list, { start: stray.line + step, step, depth }, isNew))
  const own = at(stray.depth)
  // A stray indent nests an entry under a neighbour that has no others under it.
  const lines = new Set(own.length > 0 || /^\s/.test(source) ? own : at(0))
  return list.entries.filter(({ line }) => lines.has(line))
}
