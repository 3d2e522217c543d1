// What was costly to learn about one commit, as a post's marker stores it.
import * as z from 'zod'

const followUp = z.object({
  kind: z.enum(['bug', 'task', 'idea']),
  title: z.string(),
  detail: z.string(),
  /** The end of what a failed check printed. */
  output: z.string().optional(),
})

const codeReview = z.object({
  review: z.enum(['approved', 'changes_requested', 'needs_human']),
  authorItems: z.array(z.string()),
  forMaintainer: z.array(z.string()),
  /** Why a part of the change went unchecked. */
  gaps: z.array(z.string()).optional(),
  followUps: z.array(followUp),
})

const ruling = z.object({
  verdict: z.enum(['merge', 'rework', 'close']),
  /** The maintainer's own words to the author. */
  note: z.string(),
  /** Who gave it, where the prompt said that it would merge the commit. It is then a maintainer's approval. */
  by: z.string().optional(),
  /** The keys of the open questions that it answers. */
  answers: z.array(z.string()).default([]),
  /** The first release's keys, one for each row. They were made from sentences, so only their number tells anything. */
  settles: z.array(z.string()).default([]),
})

const failedRun = z.object({ saw: z.string(), output: z.string() })

const hold = z.object({
  gate: z.enum(['ci', 'conflict']),
  /** Stands for what GitHub showed. Once it shows something else, the hold is over. The first release has none. */
  over: z.string().optional(),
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

export const savedState = z.object({
  /** `basis` stands for the settings under which it was made. */
  review: codeReview.extend({ basis: z.string(), isByRules: z.boolean().optional() }).optional(),
  ruling: ruling.optional(),
  failedRun: failedRun.optional(),
  /** Why a run of the code proved nothing. Empty once a later run has passed. */
  inconclusiveRun: z.string().optional(),
  /** The commands that passed on the merge with `tip`. `basis` stands for all that the run rested on. */
  passedRun: z.object({ commands: z.array(z.string()), tip: z.string(), basis: z.string() }).optional(),
  /** Its code comes from a fork, and nobody let it run. */
  isUnrun: z.boolean().optional(),
  /** A model reviewed or wrote some of this commit, though no review of it is saved. */
  modelHadPart: z.boolean().optional(),
  /** The policy's `repair` command wrote some of this commit. Whether it asks a model is not known. */
  isRepaired: z.boolean().optional(),
  /** What `finish` did and found. */
  finish: finish.optional(),
})

/** Something worth an issue that should not block the pull request. Plain text. */
export type FollowUp = z.output<typeof followUp>
/** Plain text throughout. */
export type CodeReview = z.output<typeof codeReview>
/** A maintainer's answer to the open questions of a pull request. */
export type PromptAnswer = z.output<typeof ruling>
/** A check that failed when the pull request's code was run. */
export type FailedRun = z.output<typeof failedRun>
/** The answer of `finish`, in place of a gate's. */
export type GateOverride = z.output<typeof hold>
/** What was costly to learn. It stands until the head changes. */
export type SavedState = z.output<typeof savedState>
