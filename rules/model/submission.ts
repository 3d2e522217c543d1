import type { Entry, EntrySummary } from './entry.js'

export interface Line {
  /** Counted from 1. */
  number: number
  text: string
}

export interface ChangedFile {
  path: string
  /** `retyped` is a change of mode or of type, such as a file that becomes a link. */
  status: 'modified' | 'added' | 'removed' | 'renamed' | 'retyped'
}

export interface Mention {
  url: string
  line: number
  /** It is an item's or a heading's own link, as in an entry that is written in HTML or with a logo. */
  isOwn: boolean
}

/** The list as it reads before the merge. */
export interface List {
  entries: readonly (EntrySummary & { line: number })[]
  /** Links outside any entry, such as those of a "See also" paragraph. */
  mentions: readonly Mention[]
}

export interface Placement {
  line: number
  /** What the line is once rendered. `hidden` is code, a comment or raw HTML. */
  form: 'item' | 'row' | 'text' | 'hidden'
  /** The headings above the line, outermost first. */
  headings: string[]
  headingIsNew: boolean
  /** The heading is the document's own title, and the categories come after it. */
  underTitle: boolean
  /** How many entries stand under the same heading already. */
  entriesInSection: number
  /** 0 for an entry that is nested in no other item. */
  depth: number
  /** That of the first other item of its list. Some lists are indented as a whole. */
  indent: string
  /** The line opens a list of its own. */
  standsApart: boolean
  /** How many columns its table has. */
  columns: number | undefined
  /** The names of the entries at its level of its list or table. */
  above: string[]
  below: string[]
}

/** The one entry that a change adds. */
export interface Addition {
  entry: Entry
  placement: Placement
  list: List
  /** Reads one line of Markdown as this list would; `undefined` where it holds no link. */
  readLine: (line: string) => Entry | undefined
}

export type ListChange =
  | { kind: 'none' }
  | { kind: 'unreadable'; reason: string }
  | { kind: 'edit'; firstChanged: Line }
  | {
      kind: 'insertion'
      entries: Line[]
      /** Added lines that are neither entries nor blank. */
      strays: Line[]
      blankLines: number
      /** Without the entry, the list renders exactly as before. */
      isolated: boolean
      /** The default branch holds this very change already, so a merge would add nothing. */
      landed: boolean
      addition: Addition | undefined
    }

export interface Submission {
  /** Absent for a working tree or a replay, where git is all there is. */
  pull?: { number: number; repository: string; createdAt: Date; body: string; templates: string[] }
  listPath: string
  /** `undefined` where the diff is not to be had. */
  files: ChangedFile[] | undefined
  change: ListChange
}

export const additionOf = ({ change }: Submission): Addition | undefined =>
  change.kind === 'insertion' ? change.addition : undefined
