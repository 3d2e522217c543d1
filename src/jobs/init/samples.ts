// A list -> the entries to learn from.
import { judgePlacement } from '../../../rules/section.js'
import { isAside } from '../../../rules/section/asides.js'
import type { Position } from '../../../rules/format/faults.js'
import type { Entry, MarkdownLine } from '../../../rules/model/entry.js'
import { plainText } from '../../../rules/model/inline.js'
import type { MarkdownDocument } from '../../list/formats/markdown/document.js'
import type { Item } from '../../list/formats/markdown/outline.js'
import { inlinesOf } from '../../list/formats/markdown/inlines.js'
import { placementOf } from '../../list/formats/markdown/placement.js'
import { groupsOf, type Group } from './tally.js'

/** An entry of the list, whatever the list is written in. */
export interface KnownEntry {
  entry: Entry
  file: string
  /** Counted from 1. */
  line: number
  headings?: string[]
  /** How many changes ago it came as a new entry, where the recent history shows that. */
  age?: number | undefined
}

export interface Sample extends KnownEntry, Position {
  entry: MarkdownLine
  /** Outermost first. The entries under one heading share the array. */
  headings: string[]
  /** Shared by the entries at one level of one list or table. */
  group: object
  /** The head of its table. */
  titles: string[]
}

interface Found {
  item: Item
  entry: MarkdownLine
}

/** The `section` rule decides, so that sponsors, credits and the like teach nothing. */
function categoriesAmong(list: MarkdownDocument, under: readonly Found[]): Group<Found>[] {
  const placementAt = ([{ item }]: Group<Found>) => placementOf(list, item.line, new Set())
  const groups = groupsOf(under, ({ item }) => item.group).filter(
    (group) => !placementAt(group).labels.some(isAside),
  )
  return groups[0] && judgePlacement(placementAt(groups[0])).status === 'pass' ? groups : []
}

function titlesOf({ tokens, references }: MarkdownDocument, { group, opensAt, form }: Item): string[] {
  if (form !== 'row') return []
  return tokens
    .slice(tokens.lastIndexOf(group, opensAt), opensAt)
    .filter((_token, at, table) => table[at - 1]?.type === 'th_open')
    .map((token) => plainText(inlinesOf(token.content, references)).trim())
}

export function samplesOf(list: MarkdownDocument): Sample[] {
  const found = list.outline.items.flatMap((item): Found[] => {
    const entry = list.readEntry(item)
    return entry && /^https?:\/\//i.test(entry.url) ? [{ item, entry }] : []
  })
  const samples: Sample[] = []
  for (const under of groupsOf(found, ({ item }) => item.heading)) {
    const headings = list.pathTo(under[0].item.heading)
    for (const siblings of categoriesAmong(list, under)) {
      const titles = titlesOf(list, siblings[0].item)
      const indent = list.indentOf(siblings[0].item)
      for (const { item, entry } of siblings) {
        const { line, depth, columns, group } = item
        samples.push({
          entry,
          file: list.path,
          line: line + 1,
          depth,
          indent,
          columns,
          headings,
          group,
          titles,
        })
      }
    }
  }
  return samples.sort((a, b) => a.line - b.line)
}
