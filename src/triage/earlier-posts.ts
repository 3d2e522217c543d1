// What earlier passes left on a pull request. Their markers are all the state that triage has.
import * as z from 'zod'
import type { Pull } from '../github/pull.js'
import type { Post, Threads } from '../github/threads.js'
import { readMarker, type Marker } from '../report/post.js'

export const MODE = 'triage'

const followUp = z.object({
  kind: z.enum(['bug', 'task']),
  title: z.string(),
  detail: z.string(),
  /** The end of what a failed check printed. */
  output: z.string().optional(),
})

const codeReview = z.object({
  review: z.enum(['approved', 'changes_requested', 'needs_human']),
  authorItems: z.array(z.string()),
  forMaintainer: z.array(z.string()),
  followUps: z.array(followUp),
})

const ruling = z.object({
  verdict: z.enum(['merge', 'rework', 'close']),
  /** The maintainer's own words to the author. */
  note: z.string(),
  /** The keys of the open questions that it answers. */
  settles: z.array(z.string()),
})

const failedRun = z.object({ saw: z.string(), output: z.string() })

const hold = z.object({
  gate: z.enum(['ci', 'conflict']),
  /** What the gate saw. Once it sees something else, the hold is over. */
  replaces: z.string(),
  verdict: z.enum(['close', 'human']),
  saw: z.string(),
  output: z.string(),
})

const finish = z.object({
  /** It pushed this commit. Until `ciDueBy`, in epoch milliseconds, a lack of CI means that CI has yet to show. */
  pushed: z.object({ did: z.array(z.string()), ciDueBy: z.number() }).optional(),
  /** Stands for the state of things in which it reached a verdict. */
  settledIn: z.string().optional(),
  hold: hold.optional(),
})

const saved = z.object({
  /** `basis` stands for the settings under which it was made. */
  review: codeReview.extend({ basis: z.string(), isByRules: z.boolean().optional() }).optional(),
  ruling: ruling.optional(),
  failedRun: failedRun.optional(),
  /** Why a run of the code proved nothing. Empty once a later run has passed. */
  inconclusiveRun: z.string().optional(),
  /** What `finish` did and found. */
  finish: finish.optional(),
})

const notes = z.object({
  kept: saved.catch({}),
  /** The ids of the findings that the post asks the author to mend. */
  asked: z.array(z.string()).catch([]),
  /** The number of each follow-up's issue, by the follow-up's key. */
  issues: z.record(z.string(), z.int()).catch({}),
  /** `finish` has had its one try at red CI. Unlike `saved`, this outlives a push. */
  repairTried: z.literal(true).optional().catch(undefined),
})

/** Something worth an issue that should not block the pull request. Plain text. */
export type FollowUp = z.output<typeof followUp>
/** Plain text throughout. */
export type CodeReview = z.output<typeof codeReview>
/** A maintainer's answer to the open questions of a pull request. */
export type Ruling = z.output<typeof ruling>
/** A check that failed when the pull request's code was run. */
export type FailedRun = z.output<typeof failedRun>
/** The answer of `finish`, in place of a gate's. */
export type GateOverride = z.output<typeof hold>
/** What was costly to learn. It stands until the head changes. */
export type SavedState = z.output<typeof saved>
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
  /** Review mode has asked for changes to this very commit. */
  awaitsReviewFixes: boolean
}

export async function readEarlierPosts(threads: Threads, { number, head }: Pull): Promise<EarlierPosts> {
  const marked = await threads.marked(number, readMarker)
  const posts = marked.filter((post) => post.marker.mode === MODE)
  const reviews = marked.filter((post) => post.marker.mode === 'review')
  const [last, latest] = [posts.at(-1), reviews.at(-1)?.marker]
  const { kept: saved, issues } = last ? notesOf(last) : NO_NOTES
  return {
    posts,
    saved: last?.marker.head === head ? saved : {},
    issues,
    repairTried: posts.some((post) => notesOf(post).repairTried),
    awaitsReviewFixes:
      reviews.some(isStanding) && latest?.head === head && latest.verdict === 'changes_requested',
  }
}

const OPINIONS = ['APPROVED', 'CHANGES_REQUESTED', 'DISMISSED']

/** Those who ask for changes in their own words. The token may be a person's, who reviews by hand as well. */
export async function peopleAskingForChanges(threads: Threads, pull: Pull): Promise<string[]> {
  if (pull.changesRequestedBy.length === 0) return []
  const opinions = (await threads.posts(pull.number)).filter(
    (post) => OPINIONS.includes(post.state ?? '') && !readMarker(post.body),
  )
  return pull.changesRequestedBy.filter((login) => {
    const latest = opinions.findLast((post) => [login, `${login}[bot]`].includes(post.author))
    return latest !== undefined && isStanding(latest)
  })
}
