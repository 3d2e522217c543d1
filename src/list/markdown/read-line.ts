// One line of Markdown -> an entry.
import type { Entry, Link } from '../../../rules/model/entry.js'
import { isTextLink, plainText, type Inline } from '../../../rules/model/inline.js'
import {
  isGitHubLabel,
  markdownEntryOf,
  type Cell,
  type MarkdownEntry,
} from '../../../rules/model/markdown-entry.js'
import { LIMITS } from '../limits.js'
import type { References } from './parser.js'
import { inlinesOf } from './inlines.js'

const BULLET = /^[ \t]*(?:[-*+]|\d{1,9}[.)])[ \t]+/
const CELL_WALL = /(?<!\\)\|/

/** The links in the order of the line. Those in the description are mentions, unless they say "GitHub". */
function linksOf({ parts, description }: MarkdownEntry): Link[] {
  return parts.filter(isTextLink).map((link) => ({
    url: link.url,
    text: link.text,
    isOwn: !description.includes(link) || isGitHubLabel(link.text),
  }))
}

function entryOf(source: string, parts: Inline[], cells?: Cell[]): Entry | undefined {
  const primary = parts.find(isTextLink)
  if (!primary) return undefined
  const markdown = markdownEntryOf(parts, cells)
  const [name, description] = [primary.text.trim(), plainText(markdown.description)]
  return { name, url: primary.url, description, links: linksOf(markdown), source, markdown }
}

/** `content` is the item's text, which may run over several lines. */
export const readItem = (source: string, content: string, references: References): Entry | undefined =>
  entryOf(source, inlinesOf(content.slice(0, LIMITS.lineLength), references))

export function readRow(source: string, references: References): Entry | undefined {
  const cells = source
    .slice(0, LIMITS.lineLength)
    .trim()
    .replace(/^\||(?<!\\)\|$/g, '')
    .split(CELL_WALL)
    .map((cell) => ({
      source: cell.trim(),
      parts: inlinesOf(cell.trim().replaceAll('\\|', '|'), references),
    }))
  return entryOf(
    source,
    cells.flatMap((cell) => cell.parts),
    cells,
  )
}

/** Reads a line on its own, as a bullet or a row by its looks. Gives `undefined` where it holds no link. */
export function readLine(source: string, references?: References): Entry | undefined {
  if (!BULLET.test(source) && CELL_WALL.test(source)) return readRow(source, references)
  return readItem(source, source.replace(BULLET, '').replace(/^[ \t]+|(?<![ \t])[ \t]+$/g, ''), references)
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
