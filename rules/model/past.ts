// Where a maintainer may have said no before, beyond what a listing of pull requests shows.
import type { OtherPull, ProposedChange, ProposedEntry } from './other-pull.js'
import type { SubmittedPull } from './submission.js'

export interface PastCommit {
  sha: string
  headline: string
}

/** An open pull request that has been pushed to since a maintainer objected. */
export interface Objection {
  pull: number
  /** What it added then. Absent where GitHub no longer tells. */
  entries: ProposedEntry[] | undefined
}

export interface PastFacts {
  /** What the posts on a closed pull request say. */
  postsOn(pull: OtherPull): Promise<{
    /** It was declined for a cause that may pass. */
    mayComeBack: boolean
    /** By a maintainer. Listkeeper's own request is no objection, whoever's token it used. */
    hadChangesRequested: boolean
  }>
  /** Among the other open pull requests of its author. */
  objectionsBeside(own: SubmittedPull): Promise<Objection[]>
  /** Those of the default branch, newest first. */
  commitsSince(date: Date): Promise<PastCommit[]>
  entriesChangedBy(commit: PastCommit): Promise<ProposedChange>
}
