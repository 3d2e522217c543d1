// A decline is a comment and then a close. An open pull request with that comment was cut off between them, or reopened.
import { readLastClosing } from '../io/github/closing.js'
import { isDecline } from './decline-post.js'
import type { SourceContext } from './source.js'

export type DeclineState = 'none' | 'unfinished' | 'reopened'

type Thread = Pick<SourceContext, 'pull' | 'marked' | 'github'>

/** Of the last decline of an open pull request. */
export async function declineState(
  { pull, marked, github }: Thread,
  since = new Date(0),
): Promise<DeclineState> {
  const post = marked.findLast(({ marker, createdAt }) => isDecline(marker) && createdAt >= since)
  if (!post) return 'none'
  const closedAt = await readLastClosing(github, pull.number)
  if (closedAt && closedAt >= post.createdAt) return 'reopened'
  return post.marker.head === pull.head ? 'unfinished' : 'none'
}

export const wasDeclinedSince = async (since: Date, thread: Thread): Promise<boolean> =>
  (await declineState(thread, since)) === 'reopened'
