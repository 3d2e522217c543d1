// A new entry, written as its neighbours are: in their layout, with their bullet and their spacing.
import { isMarkdown, type Entry } from '../../../../rules/model/entry.js'
import { isTextLink } from '../../../../rules/model/inline.js'
import type { EntryPlace } from '../../format.js'
import type { ParsedMarkdown } from './parsed.js'
import { asCell, asLabel } from './fields.js'
import type { LineEdit } from './line-edits.js'
import type { Item } from './outline.js'

const MARKER = /^[ \t]*(?:[-*+]|\d{1,9}[.)]) /

/** That of the nearest item that has one. */
export function separatorNear(list: ParsedMarkdown, { line }: Item): string {
  const nearest = list.outline.items.toSorted((a, b) => Math.abs(a.line - line) - Math.abs(b.line - line))
  const separators = nearest.slice(0, 10).map((item) => list.readEntry(item)?.syntax.separator)
  return separators.find((separator) => separator?.trim()) ?? ' - '
}

/** From its name, link and description, for an entry that comes from another layout. */
function writtenAnew(list: ParsedMarkdown, anchor: Item, { name, url, description }: Entry): string {
  const model = list.readEntry(anchor)?.syntax
  if (!model?.cells)
    return `- [${asLabel(name)}](${url})${description && separatorNear(list, anchor) + description}`
  const linkAt = model.cells.findIndex(({ parts }) => parts.some(isTextLink))
  const rowOf = (cells: string[]) => `| ${cells.map(asCell).join(' | ')} |`
  // A row whose cells hold their own numbers shows which of them the table reads as what.
  const numbered = model.cells.map((_, at) => (at === linkAt ? `[${at}](${url})` : `${at}`))
  const columns = list.readRow(anchor, rowOf(numbered))
  const label = columns?.name === `${linkAt}` ? name : (model.parts.find(isTextLink)?.text ?? name)
  return rowOf(
    numbered.map((cell, at) => {
      if (at === linkAt) return `[${asLabel(label)}](${url})`
      return cell === columns?.name ? asLabel(name) : cell === columns?.description ? description : ''
    }),
  )
}

function lineLike(list: ParsedMarkdown, anchor: Item, entry: Entry): string | undefined {
  const fits = isMarkdown(entry) && (entry.syntax.cells !== undefined) === (anchor.form === 'row')
  const line = fits ? entry.source.trimEnd() : writtenAnew(list, anchor, entry)
  const marker = MARKER.exec(list.lines[anchor.line] ?? '')?.[0]
  // The page numbers a list by itself, so the author's number may stay.
  const isNumbered = [marker, line].every((text) => /^\s*\d/.test(text ?? ''))
  const written = !marker
    ? line
    : isNumbered
      ? list.indentOf(anchor) + line.trimStart()
      : line.replace(MARKER, marker)
  // A reference may mean another address in this file, and another layout may have no room for a part.
  const read = anchor.form === 'row' ? list.readRow(anchor, written) : list.readLine(written)
  const keepsWords = fits || (read?.name === entry.name && read.description === entry.description)
  return keepsWords && read?.urls.join(' ') === entry.urls.join(' ') ? written : undefined
}

/** One blank line anywhere makes a whole list loose, so the habit of its entries decides. */
function isSpacedOut(list: ParsedMarkdown, anchor: Item, side: EntryPlace['side']): boolean {
  const siblings = list.outline.items.filter(({ group }) => group === anchor.group)
  const gaps = siblings.slice(1).map(({ line }, at) => line > list.lastLineOf(siblings[at] ?? anchor) + 1)
  const here = gaps[siblings.indexOf(anchor) - (side === 'before' ? 1 : 0)]
  return here !== false && gaps.filter(Boolean).length * 2 > gaps.length
}

export function insertionOf(
  list: ParsedMarkdown,
  entry: Entry,
  { side, neighbour }: EntryPlace,
): LineEdit[] | undefined {
  const anchor = list.itemAt(neighbour.line - 1)
  const text = anchor && lineLike(list, anchor, entry)
  if (!anchor || text === undefined) return undefined
  const line = (side === 'after' ? list.lastLineOf(anchor) + 1 : anchor.line) + 1
  const lines = !isSpacedOut(list, anchor, side) ? [text] : side === 'after' ? ['', text] : [text, '']
  return lines.map((text) => ({ kind: 'insert', line, text }))
}
