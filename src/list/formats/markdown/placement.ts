import { unescape } from 'node:querystring'
import type { PlacedEntry } from '../../../../rules/model/change.js'
import type { EntrySummary } from '../../../../rules/model/entry.js'
import { headingKey } from '../../../../rules/model/heading.js'
import type { Neighbour, Placement } from '../../../../rules/model/placement.js'
import type { ListDocument } from './document.js'
import { generatedNoticeOf } from './generated.js'
import { hasNested } from './isolation.js'
import type { Heading, Item } from './outline.js'

/** Some tables of contents give their own page's full address. */
export function pointsToOwnHeading(list: ListDocument, entry: EntrySummary): boolean {
  const anchor = entry.urls[0]?.split('#')[1]
  if (!anchor) return false
  const letters = (text: string) => headingKey(text).replace(/\P{L}/gu, '')
  const name = letters(entry.name)
  const isHeading = ({ source }: Heading) => letters(list.plainTextOf(source)) === name
  return letters(unescape(anchor)) === name && list.outline.headings.some(isHeading)
}

/** A link that leaves the page. */
function linksOut(list: ListDocument, item: Item): boolean {
  const entry = list.entryOf(item)
  return entry !== undefined && /^https?:\/\//i.test(entry.urls[0] ?? '') && !pointsToOwnHeading(list, entry)
}

function neighbourOf(list: ListDocument, item: Item): Neighbour | undefined {
  const name = list.entryOf(item)?.name
  return name === undefined ? undefined : { name, line: item.line + 1, lastLine: list.lastLineOf(item) + 1 }
}

function labelsOf(list: ListDocument, item: Item): string[] {
  const parents: string[] = []
  for (let { parent } = item; parent; parent = parent.parent)
    if (!list.entryOf(parent)) parents.unshift(parent.content)
  return [...item.labels, ...parents].map((source) => list.plainTextOf(source))
}

/**
 * Where line `line` (from 0) stands in `list`. `changed` are the lines that come or go with it.
 * What takes a look at the whole section is worked out when it is asked for.
 */
export function placementOf(list: ListDocument, line: number, changed: ReadonlySet<number>): Placement {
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
      return generatedNoticeOf(list)
    },
    get labels() {
      return item ? labelsOf(list, item) : []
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
  list: ListDocument,
  line: number,
  changed: ReadonlySet<number>,
): PlacedEntry | undefined {
  const item = list.itemAt(line)
  const entry = item?.form === 'row' ? list.readRow(item) : list.readLine(list.lines[line] ?? '')
  return (
    entry && { entry, file: list.path, placement: placementOf(list, line, changed), readLine: list.readLine }
  )
}
