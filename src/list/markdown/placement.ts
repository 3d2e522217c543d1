import type { PlacedEntry } from '../../../rules/model/change.js'
import type { Placement } from '../../../rules/model/placement.js'
import type { ListDocument } from './document.js'
import { hasNested } from './isolation.js'
import type { Item } from './outline.js'
import { readRow } from './read-line.js'

/**
 * Where line `line` (from 0) stands in `list`. `changed` are the lines that come or go with it.
 * What takes a look at the whole section is worked out when it is asked for.
 */
export function placementOf(list: ListDocument, line: number, changed: ReadonlySet<number>): Placement {
  const { headings, items, hidden } = list.outline
  const item = list.itemAt(line)
  const heading = headings.findLast((candidate) => candidate.line < line)
  const neighbours = () => items.filter((other) => other.heading === heading && other !== item)
  const siblings = () => neighbours().filter((other) => other.group === item?.group)
  const isOlder = (other: Item) => !changed.has(other.line)
  const names = (some: Item[]) => some.flatMap((other) => list.entryOf(other)?.name ?? [])
  const linksOut = (other: Item) => /^https?:\/\//i.test(list.entryOf(other)?.urls[0] ?? '')
  const isHidden = () => hidden.some(([first, end]) => first <= line && line < end)
  const isTitle = heading?.level === 1 && heading === headings[0]
  const older = () => [...siblings(), ...(item ? [item] : [])].filter(isOlder)

  return {
    line: line + 1,
    form: item?.form ?? (isHidden() ? 'hidden' : 'text'),
    headings: list.pathTo(heading),
    headingIsNew: heading !== undefined && changed.has(heading.line),
    depth: item?.depth ?? 0,
    hasNested: item !== undefined && hasNested(list.tokens, item),
    columns: item?.columns,
    get underTitle() {
      return isTitle && items.some((other) => other.heading && other.heading !== heading && linksOut(other))
    },
    get entriesInSection() {
      return items.filter((other) => other.heading === heading && isOlder(other) && linksOut(other)).length
    },
    get indent() {
      const [first] = older()
      return first ? list.indentOf(first) : ''
    },
    get standsApart() {
      return item !== undefined && older().length === 0
    },
    get above() {
      return names(siblings().filter((other) => other.line < line))
    },
    get below() {
      return names(siblings().filter((other) => other.line > line))
    },
  }
}

/** Line `line` (from 0) read as an entry, whether or not it renders as one. */
export function placedEntryAt(
  list: ListDocument,
  line: number,
  changed: ReadonlySet<number>,
): PlacedEntry | undefined {
  const source = list.lines[line] ?? ''
  const entry = list.itemAt(line)?.form === 'row' ? readRow(source, list.references) : list.readLine(source)
  return (
    entry && { entry, file: list.path, placement: placementOf(list, line, changed), readLine: list.readLine }
  )
}
