import type { Placement } from '../../../rules/model/submission.js'
import type { ListDocument } from './document.js'
import type { Item } from './outline.js'

/** Where line `line` (from 0) stands in `list`. `added` are the lines that the change brought. */
export function placementOf(list: ListDocument, line: number, added: ReadonlySet<number>): Placement {
  const { headings, items, hidden } = list.outline
  const item = list.itemAt(line)
  const heading = headings.findLast((candidate) => candidate.line < line)
  const neighbours = items.filter((other) => other.heading === heading && !added.has(other.line))
  const siblings = neighbours.filter((other) => other.group === item?.group)
  const names = (some: Item[]) => some.flatMap((other) => list.entryOf(other)?.name ?? [])
  const linksOut = (other: Item) => /^https?:\/\//i.test(list.entryOf(other)?.urls[0] ?? '')
  const isHidden = hidden.some(([first, end]) => first <= line && line < end)
  const isTitle = heading?.level === 1 && heading === headings[0]

  return {
    line: line + 1,
    form: item?.form ?? (isHidden ? 'hidden' : 'text'),
    headings: list.pathTo(heading),
    headingIsNew: heading !== undefined && added.has(heading.line),
    underTitle:
      isTitle && items.some((other) => other.heading && other.heading !== heading && linksOut(other)),
    entriesInSection: neighbours.filter(linksOut).length,
    depth: item?.depth ?? 0,
    indent: siblings[0] ? list.indentOf(siblings[0]) : '',
    standsApart: item?.depth === 0 && siblings.length === 0,
    columns: item?.columns,
    above: names(siblings.filter((other) => other.line < line)),
    below: names(siblings.filter((other) => other.line > line)),
  }
}
