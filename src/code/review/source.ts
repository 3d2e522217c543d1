// All that a review reads. GitHub implements it, and a git clone can.
import type { LogFilter, LoggedCommit } from '../../io/github/commit-log.js'
import type { FileVersion } from '../../io/github/file-versions.js'

export type { FileVersion, LogFilter, LoggedCommit }

export interface ReviewedFile {
  path: string
  /** The same as `path`, unless the file was renamed. */
  previousPath: string
  status: 'added' | 'removed' | 'modified'
  /** Unified hunks without a file header. Absent unless they are whole. */
  patch: string | undefined
}

export interface OwnCommit {
  sha: string
  parents: string[]
  authoredAt: Date | undefined
}

/** What `git diff from...to` and `git log from..to` show. */
export interface Difference {
  mergeBase: string
  /** A source may give only the newest of them. */
  commits: OwnCommit[]
  commitCount: number
  files: ReviewedFile[]
  hasAllFiles: boolean
}

export interface Document {
  path: string
  text: string
}

export interface ChangeSource {
  /** The tip of the branch that the change is to land on. */
  base: string
  head: string
  title: string
  description: string
  /** `base...head`. */
  change(): Promise<Difference>
  compare(from: string, to: string): Promise<Difference>
  fileAt(commit: string, path: string): Promise<FileVersion | undefined>
  /** Newest first. A source may stop after 100. */
  log(from: string, filter: LogFilter): Promise<LoggedCommit[]>
  /** Those of `paths` that the default branch has. The change itself has no say in how it is judged. */
  standards(paths: readonly string[]): Promise<Document[]>
}
