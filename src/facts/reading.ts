// A pull request as the judge is given it.
import type { Facts } from '../../rules/model/facts.js'
import type { Session } from './session.js'
import type { KnownDiff } from '../io/github/known-diff.js'
import type { Pull } from '../io/github/pull.js'
import type { Snapshot } from '../io/github/snapshots.js'
import type { Post } from '../io/github/threads.js'

export interface PullReading extends Snapshot {
  /** In a long queue, what spares this pull request reads of its own. Nothing merges on them. */
  shortcuts?: { diff: KnownDiff | undefined; facts: Facts }
  /** Its comments and reviews, where the caller has read them. */
  posts?: Post[] | undefined
  /** The maintainer whose last command asked for something that could not be done. */
  objectedBy?: string | undefined
}

export const postsOn = async ({ threads }: Session, { pull, posts }: PullReading): Promise<Post[]> =>
  posts ?? threads.posts(pull.number)

/** When it was last opened, or left the commit `since`. A commit's date is its author's, so nothing merges on this. */
export function lastMoveOf(pull: Pull, since?: string): Date {
  const { createdAt, restartedAt = createdAt, committedAt = createdAt, head, headSince } = pull
  const pushed = head === since ? 0 : Math.min(committedAt.getTime(), headSince.getTime())
  return new Date(Math.max(restartedAt.getTime(), pushed))
}
