export interface InlineLink {
  kind: 'link'
  url: string
  /** The label without its markup. */
  text: string
  title: string
  children: Inline[]
  /** An address in running text, which GitHub turns into a link. */
  bare: boolean
}

export interface InlineImage {
  kind: 'image'
  url: string
  text: string
}

/** One piece of inline Markdown, with entities and escapes resolved. A `mark` opens or closes emphasis. */
export type Inline = InlineLink | InlineImage | { kind: 'text' | 'code' | 'html' | 'mark'; text: string }

export interface Cell {
  source: string
  parts: Inline[]
}

export interface Entry {
  /** The line as written, without its line ending. */
  source: string
  /** The label of the first link, which is the primary one. */
  name: string
  url: string
  /** Everything after the bullet, or every cell in turn. */
  parts: Inline[]
  /** Present for a table row. */
  cells?: Cell[]
}

/** All that a search through thousands of entries needs. The rest is parsed only for one that matches. */
export interface EntrySummary {
  name: string
  /** Those of its text links, the primary one first. */
  urls: string[]
  read(): Entry | undefined
}

export interface Line {
  /** Counted from 1. */
  number: number
  text: string
}

export const isBadge = (part: Inline): boolean =>
  part.kind === 'image' ||
  (part.kind === 'link' && part.children.length > 0 && part.children.every((child) => child.kind === 'image'))

/** A link that a reader sees as words. */
export const isTextLink = (part: Inline): part is InlineLink => part.kind === 'link' && !isBadge(part)

export const urlsOf = (entry: Entry): string[] => entry.parts.filter(isTextLink).map((link) => link.url)

export const summaryOfEntry = (entry: Entry): EntrySummary => ({
  name: entry.name,
  urls: urlsOf(entry),
  read: () => entry,
})

export const flatten = (parts: readonly Inline[]): Inline[] =>
  parts.flatMap((part) => (part.kind === 'link' ? [part, ...flatten(part.children)] : [part]))

const READABLE = new Set<Inline['kind']>(['text', 'code', 'link'])

export const plainText = (parts: readonly Inline[]): string =>
  parts.map((part) => (READABLE.has(part.kind) ? part.text : '')).join('')
