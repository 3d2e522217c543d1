// What earlier passes left on a pull request. Their markers are all the state that triage has.
import * as z from 'zod'
import { isDecline } from '../../approval/decline-post.js'
import type { Pull } from '../../io/github/pull.js'
import type { Post, Threads } from '../../io/github/threads.js'
import { readMarker, type Marker } from '../../report/post.js'
import { savedState, type SavedState } from './saved-state.js'

export const MODE = 'triage'

const notes = z.object({
  /** 2 where the post's key is made from codes. The first release made it from sentences, and has none. */
  keys: z.int().optional().catch(undefined),
  kept: savedState.catch({}),
  /** The ids of the rows that the post asks the author to mend. */
  asked: z.array(z.string()).catch([]),
  /** The number of each follow-up's issue, by the follow-up's key. */
  issues: z.record(z.string(), z.int()).catch({}),
  /** `finish` has had its one try at red CI. Unlike `saved`, this outlives a push. */
  repairTried: z.literal(true).optional().catch(undefined),
})

export type Notes = z.output<typeof notes>

export type MarkedPost = Post & { marker: Marker }

const NO_NOTES: Notes = { kept: {}, asked: [], issues: {} }

export const notesOf = (post: MarkedPost): Notes => notes.catch(NO_NOTES).parse(post.marker.data)

export const isStanding = (post: Post): boolean => post.state === 'CHANGES_REQUESTED'

export interface EarlierPosts {
  /** Triage's own, oldest first. */
  posts: MarkedPost[]
  saved: SavedState
  issues: Notes['issues']
  repairTried: boolean
  /** It was declined after the last of `posts`, so a yes in that one counts no more. */
  wasDeclined: boolean
  /** Review mode has asked for changes to this very commit. */
  awaitsReviewFixes: boolean
}

/** A person's token does not trust the workflow's posts, but must not carry a yes past its decline. */
const isDeclining = ({ id, author, body }: Post, marked: readonly MarkedPost[]) => {
  const marker = author.endsWith('[bot]') ? readMarker(body) : marked.find((post) => post.id === id)?.marker
  return marker !== undefined && isDecline(marker)
}

const withoutYes = ({ ruling, ...rest }: SavedState): SavedState =>
  ruling && ruling.verdict !== 'merge' ? { ...rest, ruling } : rest

export async function readEarlierPosts(
  threads: Threads,
  { number, head }: Pull,
  known?: Post[],
): Promise<EarlierPosts> {
  const thread = known ?? (await threads.posts(number))
  const marked = await threads.trusted(thread, readMarker)
  const posts = marked.filter((post) => post.marker.mode === MODE)
  const reviews = marked.filter((post) => post.marker.mode === 'review')
  const [last, latest] = [posts.at(-1), reviews.at(-1)?.marker]
  const { kept, issues } = last ? notesOf(last) : NO_NOTES
  const wasDeclined = thread
    .slice(thread.findLastIndex(({ id }) => id === last?.id) + 1)
    .some((post) => isDeclining(post, marked))
  const saved = wasDeclined ? withoutYes(kept) : kept
  return {
    posts,
    saved: last?.marker.head === head ? saved : {},
    issues,
    wasDeclined,
    repairTried: posts.some((post) => notesOf(post).repairTried),
    awaitsReviewFixes:
      reviews.some(isStanding) && latest?.head === head && latest.verdict === 'changes_requested',
  }
}
