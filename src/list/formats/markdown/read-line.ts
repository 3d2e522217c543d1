// One line of Markdown -> an entry.
import type { Link, MarkdownLine } from '../../../../rules/model/entry.js'
import { repositoryPageOf } from '../../../../rules/model/identity.js'
import { htmlOfPart, shownParts } from '../../../../rules/model/inline-html.js'
import { flatten, isBadge, isTextLink, plainText, type Inline } from '../../../../rules/model/inline.js'
import { markdownEntryOf, type MarkdownEntry, type Row } from '../../../../rules/model/markdown-entry.js'
import { isGitHubLabel } from '../../../../rules/model/skeleton.js'
import { LIMITS } from '../../limits.js'
import type { References } from './parser.js'
import { inlinesOf } from './inlines.js'
import { columnOfNames } from './name-column.js'

const BULLET = /^[ \t]*(?:[-*+]|\d{1,9}[.)])[ \t]+/
export const CELL_WALL = /(?<!\\)\|/

/** The links in words, then the repositories behind badges. Those in the description are mentions, unless they say "GitHub". */
function linksOf({ parts, description }: MarkdownEntry): Link[] {
  const inWords = parts.filter(isTextLink).map((link) => ({
    url: link.url,
    text: link.text,
    isOwn: !description.includes(link) || isGitHubLabel(link.text),
  }))
  const behindBadges = parts.flatMap((part) =>
    part.kind === 'link' && isBadge(part) && repositoryPageOf(part.url)
      ? { url: part.url, text: '', isOwn: true }
      : [],
  )
  return [...inWords, ...behindBadges]
}

const urlsIn = (parts: readonly Inline[]): string[] =>
  parts.flatMap((part) =>
    part.kind === 'link' ? [...urlsIn(part.children), part.url] : part.kind === 'image' ? part.url : [],
  )

function entryOf(source: string, parts: Inline[], row?: Row): MarkdownLine | undefined {
  const primary = parts.find(isTextLink)
  if (!primary) return undefined
  const markdown = markdownEntryOf(parts, row)
  const inOwnCell = plainText(shownParts(row?.cells[row.nameAt ?? -1]?.parts ?? [])).trim()
  const [name, description] = [inOwnCell || primary.text.trim(), plainText(markdown.description)]
  const pieces = flatten(parts)
  return {
    name,
    url: primary.url,
    description,
    links: linksOf(markdown),
    urls: urlsIn(parts),
    images: pieces.flatMap((piece) => (piece.kind === 'image' ? piece.url : [])),
    texts: pieces.flatMap((piece) => (piece.kind === 'text' ? piece.text : (htmlOfPart(piece) ?? []))),
    source,
    syntax: markdown,
  }
}

/** `content` is the item's text, which may run over several lines. */
export const readItem = (source: string, content: string, references: References): MarkdownLine | undefined =>
  entryOf(source, inlinesOf(content.slice(0, LIMITS.lineLength), references))

/** A no-break space is text to GitHub, and `trim` would take it. */
const trimmed = (text: string) => text.replace(/^[ \t]+|(?<![ \t])[ \t]+$/g, '')

export const cellsOf = (row: string): string[] =>
  trimmed(row.slice(0, LIMITS.lineLength))
    .replace(/^\||(?<!\\)\|$/g, '')
    .split(CELL_WALL)
    .map(trimmed)

export const cellText = (cell: string): string => cell.replaceAll('\\|', '|')

export const itemText = (line: string): string => trimmed(line.replace(BULLET, ''))

/** `nameAt` is -1 where the table's links are its names. */
export function readRow(
  source: string,
  references: References,
  descriptionAt?: number,
  nameAt = columnOfNames([], [cellsOf(source)]) ?? -1,
): MarkdownLine | undefined {
  const cells = cellsOf(source).map((cell) => ({
    source: cell,
    parts: inlinesOf(cellText(cell), references),
  }))
  const parts = cells.flatMap((cell) => cell.parts)
  return entryOf(source, parts, { cells, descriptionAt, nameAt })
}

/** Reads a line on its own, as a bullet or a row by its looks. Gives `undefined` where it holds no link. */
export function readLine(source: string, references?: References): MarkdownLine | undefined {
  if (!BULLET.test(source) && CELL_WALL.test(source)) return readRow(source, references)
  return readItem(source, itemText(source), references)
}

const PLAIN_START = /^(?:\| *)?\[([\w .+#/-]+)\]\((https?:\/\/[^\s()<>\\&`|\0]+)\)/
const MAY_LINK = /[[<@]|:\/\/|www\./i

/** Most entries are one plain link and then words, and reading those takes no parser. Others give `undefined`. */
export function glanceAtPlain(text: string): { name: string; url: string } | undefined {
  const [start, name, url] = PLAIN_START.exec(text) ?? []
  if (!start || !name || !url || MAY_LINK.test(text.slice(start.length))) return undefined
  // An underscore at the edge of a word may be emphasis.
  return /(?<![a-z\d])_|_(?![a-z\d])/i.test(name) ? undefined : { name: name.trim(), url }
}
