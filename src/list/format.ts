// What a way of writing a list has to offer. Each folder of `formats` is one.
import type { PlacedEntry } from '../../rules/model/change.js'
import type { Entry } from '../../rules/model/entry.js'
import type { List, ListedEntry } from '../../rules/model/list.js'
import type { Placement } from '../../rules/model/placement.js'
import type { Unexplained, Unreadable } from '../../rules/model/submission.js'

export interface ListFormat {
  /** A larger file is not fetched. */
  readonly mostBytes: number
  /** A file that is not there has the text `''`, which is a document with no entries. */
  read(path: string, text: string): ListDocument | Unreadable
  /** Where an entry is one line, so that a patch shows it without the file. */
  entryInLine?: (line: string) => Entry | undefined
}

/** One version of one file of the list, with its exact text. */
export interface ListDocument extends List {
  readonly path: string
  readonly text: string
  /** What to mend in the policy, if its way to read the file finds nothing there. */
  readonly misfit?: string | undefined
  /** Where one of its own `entries` stands. */
  placementOf(entry: ListedEntry): Placement
  /** For a new entry that is so written that it stands in no list: the older ones that `source` would stand among. */
  meantNeighbours?(stray: Placement, source: string, isNew: (line: number) => boolean): ListedEntry[]
  /** `after` is another version of this file. Every byte that differs is in an entry, or is unexplained. */
  changesTo(after: this): FileChange
  /**
   * Replaces ranges of the text, and reads it again. Gives `undefined` unless it then differs in just those ways.
   * A file that has no reason to stay, such as one entry's own, is left with the text `''`.
   */
  edit(edits: readonly ListEdit[]): ListDocument | undefined
}

export interface ChangedEntry extends PlacedEntry {
  /** Equal for entries of either version between which nothing unchanged stands. */
  gap: number
  /** `other` is this entry with other addresses, and is the same in all else. */
  differsInUrlsAlone(other: Entry): boolean
}

/** An entry that is rewritten or moved both goes and comes. */
export interface FileChange {
  removed: ChangedEntry[]
  added: ChangedEntry[]
  unexplained: Unexplained[]
  /** What the earlier version lists, where that is known without parsing it. */
  listed?: List
}

/** Plain text, which the format quotes or escapes. */
export interface EntryFields {
  name?: string | undefined
  description?: string | undefined
  /** Only where an entry names its section itself. Elsewhere it has to be moved. */
  section?: string | undefined
  /** One for each of the entry's `urls`. */
  urls?: readonly string[] | undefined
}

export interface EntryPlace {
  side: 'before' | 'after'
  neighbour: ListedEntry
}

/**
 * `at` and `neighbour` are among the `entries` of the document that is edited, as it is before any edit.
 * A new entry may come from another file, and gets its neighbour's bullet, indent, comma and spacing.
 * Several for one place go in in their order. Without a place, it goes into a document that has no entries.
 */
export type ListEdit =
  | { kind: 'insert'; entry: Entry; place: EntryPlace | undefined }
  | { kind: 'remove'; at: ListedEntry }
  | { kind: 'set'; at: ListedEntry; fields: EntryFields }
  /** `source` is an `Entry.source`: the whole entry, as it is to be written. */
  | { kind: 'rewrite'; at: ListedEntry; source: string }

export const isUnreadable = (read: ListDocument | Unreadable): read is Unreadable => 'cause' in read
