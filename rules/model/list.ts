import type { EntrySummary } from './entry.js'

export interface Location {
  file: string
  /** Counted from 1. */
  line: number
}

export interface ListedEntry extends EntrySummary, Location {
  /** Those above it, outermost first. In data, the sections that it names. */
  headings(): string[]
}

export interface Mention extends Location {
  url: string
  /** It is an item's or a heading's own link, as in an entry that is written in HTML or with a logo. */
  isOwn: boolean
}

/** What is listed, in one file or several. Translations repeat it, and are no part of it. */
export interface List {
  readonly entries: readonly ListedEntry[]
  /** Links outside any entry, such as those of a "See also" paragraph. */
  readonly mentions: readonly Mention[]
  readonly headings: readonly { file: string; text: string }[]
}
