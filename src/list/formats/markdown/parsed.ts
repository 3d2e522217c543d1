import type { Token } from 'markdown-it'
import { summaryOfEntry, type EntrySummary, type MarkdownLine } from '../../../../rules/model/entry.js'
import { plainText } from '../../../../rules/model/inline.js'
import type { List, Mention } from '../../../../rules/model/list.js'
import { LIMITS } from '../../limits.js'
import { bareLines, isBlank } from '../../lines.js'
import { parseBlocks, type References } from './parser.js'
import { outlineOf, type Heading, type Item, type Outline } from './outline.js'
import { inlinesOf } from './inlines.js'
import { tableColumnsOf, type TableColumns } from './table-columns.js'
import { glanceAtPlain, readItem, readLine, readRow } from './read-line.js'

const HREF = /\bhref\s*=\s*["']?([^"'\s>]+)/gi

const hrefsIn = (html: string) =>
  html.includes('<') ? [...html.matchAll(HREF)].map(([, url = '']) => url) : []

interface Blocks {
  lines: string[]
  tokens: Token[]
  references: References
  outline: Outline
  items: Map<number, Item>
}

function blocksOf(text: string): Blocks {
  const lines = bareLines(text.replace(/^\uFEFF/, ''))
  const { tokens, references } = parseBlocks(`${lines.join('\n')}\n`)
  const outline = outlineOf(tokens)
  // Where a line opens several items, it stands for the outermost.
  const items = new Map(outline.items.toReversed().map((item) => [item.line, item]))
  return { lines, tokens, references, outline, items }
}

/** Blocks are parsed when they are first asked for, and the text of an entry when that entry is. */
export class ParsedMarkdown implements List {
  readonly #captions = new Map<string, string>()
  readonly #tables = new Map<Token, TableColumns>()
  #parsed: Blocks | undefined
  #entries: List['entries'] | undefined
  #mentions: List['mentions'] | undefined

  constructor(
    readonly text: string,
    readonly path = '',
  ) {}

  get #blocks(): Blocks {
    return (this.#parsed ??= blocksOf(this.text))
  }

  get lines(): string[] {
    return this.#blocks.lines
  }

  get tokens(): Token[] {
    return this.#blocks.tokens
  }

  get references(): References {
    return this.#blocks.references
  }

  get outline(): Outline {
    return this.#blocks.outline
  }

  readLine = (line: string): MarkdownLine | undefined => readLine(line, this.references)

  /** The item or row that starts on `line`, counted from 0. */
  itemAt(line: number): Item | undefined {
    return this.#blocks.items.get(line)
  }

  #columnsOf(table: Token) {
    const columns = this.#tables.get(table) ?? tableColumnsOf(this.lines.slice(...(table.map ?? [0, 0])))
    this.#tables.set(table, columns)
    return columns
  }

  readRow({ line, group }: Item, source = this.lines[line] ?? ''): MarkdownLine | undefined {
    const { descriptionAt, nameAt } = this.#columnsOf(group)
    return readRow(source, this.references, descriptionAt, nameAt)
  }

  readEntry(item: Item): MarkdownLine | undefined {
    const source = this.lines[item.line] ?? ''
    return item.form === 'row' ? this.readRow(item) : readItem(source, item.content, this.references)
  }

  /** The entry that `item` is. A label, or a link of the table of contents, is none. */
  entryOf(item: Item): EntrySummary | undefined {
    const isNamedByLink = item.form === 'item' || this.#columnsOf(item.group).nameAt < 0
    const plain = isNamedByLink && glanceAtPlain(this.#textOf(item))
    if (plain) return { name: plain.name, urls: [plain.url], read: () => this.readEntry(item) }
    const entry = this.readEntry(item)
    return entry && !entry.url.startsWith('#') ? summaryOfEntry(entry) : undefined
  }

  get entries(): List['entries'] {
    return (this.#entries ??= this.outline.items.flatMap((item) => {
      const entry = this.entryOf(item)
      const headings = () => this.pathTo(item.heading)
      return entry ? Object.assign(entry, { file: this.path, line: item.line + 1, headings }) : []
    }))
  }

  get mentions(): List['mentions'] {
    return (this.#mentions ??= this.#findMentions())
  }

  get headings(): List['headings'] {
    return this.outline.headings.map(({ source }) => ({ file: this.path, text: this.plainTextOf(source) }))
  }

  #findMentions(): Mention[] {
    const mentionsIn = (content: string, line: number, isOwn: boolean) => {
      const links = inlinesOf(content.slice(0, LIMITS.lineLength), this.references).filter(
        (part) => part.kind === 'link',
      )
      const urls = [...links.map((link) => link.url), ...hrefsIn(content)]
      return urls
        .filter((url) => !url.startsWith('#'))
        .map((url) => ({ url, file: this.path, line: line + 1, isOwn }))
    }
    const { prose, headings, items } = this.outline
    const entryLines = new Set(this.entries.map((entry) => entry.line - 1))
    return [
      ...prose.flatMap(({ content, line }) => mentionsIn(content, line, false)),
      ...headings.flatMap(({ source, line }) => mentionsIn(source, line, true)),
      ...items.flatMap((item) => {
        const [text, line] = [this.#textOf(item), item.line]
        if (!entryLines.has(line)) return mentionsIn(text, line, true)
        return hrefsIn(text).map((url) => ({ url, file: this.path, line: line + 1, isOwn: false }))
      }),
    ]
  }

  #textOf(item: Item): string {
    return item.form === 'row' ? (this.lines[item.line] ?? '') : item.content
  }

  /** That of the last thing nested under `item`, or else its own. Counted from 0. */
  lastLineOf(item: Item): number {
    let line = (this.tokens[item.opensAt]?.map?.[1] ?? item.line + 1) - 1
    while (line > item.line && isBlank(this.lines[line] ?? '')) line--
    return line
  }

  indentOf(item: Item): string {
    return /^[ \t]*/.exec(this.lines[item.line] ?? '')?.[0] ?? ''
  }

  /** What a reader sees of a heading or a label. */
  plainTextOf(source: string): string {
    const text = this.#captions.get(source) ?? plainText(inlinesOf(source, this.references)).trim()
    this.#captions.set(source, text)
    return text
  }

  /** The text of `heading` and of those above it, outermost first. */
  pathTo(heading: Heading | undefined): string[] {
    return heading ? [...this.pathTo(heading.parent), this.plainTextOf(heading.source)] : []
  }
}
