/** An entry at the same level of the same list or table. Lines count from 1. */
export interface Neighbour {
  name: string
  line: number
  /** That of the last thing nested under it, or else its own. */
  lastLine: number
}

/** Where an entry stands in its file. */
export interface Placement {
  line: number
  /** What the line is once rendered. `hidden` is code, a comment or raw HTML, and `data` is not rendered. */
  form: 'item' | 'row' | 'text' | 'hidden' | 'data'
  /** The headings above the line, outermost first. */
  headings: string[]
  /** What captions it without being a heading: bold labels, summaries, and the plain items that it is nested in. */
  labels: string[]
  /** The names of the items that it is nested in, outermost first. */
  parents: string[]
  /** It is a line of a table of contents that gives its own page's full address. */
  isContents?: boolean
  /** The heading of its whole file. */
  title?: string | undefined
  /** The words which say that a program writes its file, or the stretch that it stands in. */
  generatedNotice: string | undefined
  headingIsNew: boolean
  /** The heading is the document's own title, and the categories come after it. */
  underTitle: boolean
  /** How many entries stand under the same heading already. */
  entriesInSection: number
  /** 0 for an entry that is nested in no other item. */
  depth: number
  /** That of the first other item of its list. Some lists are indented as a whole. */
  indent: string
  /** No older entry stands at its level of its list or table. */
  standsApart: boolean
  /** More lines belong to it: entries nested under it, or text that runs on. */
  hasNested: boolean
  /** How many columns its table has. */
  columns: number | undefined
  above: Neighbour[]
  below: Neighbour[]
}
