// All that a pull request would do to the repository, as the rules see it.
import type { Change } from './change.js'
import type { List, Location } from './list.js'

export interface ChangedFile {
  path: string
  /** `retyped` is a change of mode or of type, such as a file that becomes a link. */
  status: 'modified' | 'added' | 'removed' | 'renamed' | 'retyped'
  /** A `part` is one of the files that a glob of the list takes in, and may come and go. */
  role?: 'part' | 'companion'
  /** The policy says that a program makes it, from these paths and globs. */
  generatedFrom?: readonly string[]
  /** Of a new file: the path, or the folder, from which its own differs only in letter case. */
  clashesWith?: string | undefined
}

/** Why a file, or the whole pull request, was not read. */
export type Unreadable =
  | { cause: 'noDiff'; reason: string }
  | { cause: 'tangledHistory' | 'irregularFile' | 'emptied' | 'notText' | 'carriageReturns' }
  /** Its parser refuses it, as the branch leaves it or as the branch found it. */
  | { cause: 'broken' | 'brokenAlready'; line: number; reason: string }
  | { cause: 'overLimit'; what: string; limit: number; unit: string }

/** What no change to an entry accounts for. Each one holds the pull request. */
export type Unexplained =
  | (Unreadable & { file?: string })
  | (Location & { cause: 'addedText' | 'removedText'; text: string })
  /** From `text` on, GitHub might show other links or HTML than the rules see. */
  | (Location & { cause: 'twoReadings'; text: string })
  | (Location & { cause: 'whiteSpace' | 'notRendered' })
  | (Location & { cause: 'disturbs'; addsBlankLines: boolean })
  /** A translation that is ahead of the list would get the entry twice. */
  | (Location & { cause: 'translatedAlready'; name: string })
  | { cause: 'blankLines'; file: string; count: number }
  /** Lines around the change repeat, so git might put it in another place than we would. */
  | { cause: 'ambiguousMerge'; file: string }
  /** The default branch holds this very change already, so a merge would add nothing. */
  | { cause: 'landed'; file: string }
  /** In data, from here on. `what` is an anchor, a tag or the like, or says why parsers differ. */
  | (Location & { cause: 'outsideEntries'; text: string; isRemoved: boolean })
  | (Location & { cause: 'newDevice' | 'notPortable'; what: string })
  | (Location & { cause: 'noLink'; fields: string[] })
  | (Location & { cause: 'breaksSchema'; problem: string })
  | { cause: 'schemaUnchecked'; file: string; reason: string }
  | { cause: 'noEntries'; file: string; wanted: string[]; paths: string[] }
  | { cause: 'otherValues'; file: string }

export interface SubmittedPull {
  number: number
  repository: string
  author: string | undefined
  createdAt: Date
  /** It has stood at this commit since then, at the least. */
  headSince: Date
  body: string
  templates: string[]
  /** The labels with which a maintainer holds any pull request. */
  holdLabels: readonly string[]
}

export interface Submission {
  /** Absent for a working tree or a replay, where git is all there is. */
  pull?: SubmittedPull
  /** The files of the list and of its translations. */
  listPaths: readonly string[]
  /** `undefined` where the diff is not to be had. */
  files: ChangedFile[] | undefined
  /** As it reads before the merge. */
  list: List
  changes: Change[]
  unexplained: Unexplained[]
  /** Our own merge met a conflict. The changes are then those that the branch makes to its base. */
  conflict: boolean
}
