// Whether what an earlier pass stored still counts. The first release stored less, or keys made from sentences that
// have changed since, and this is the one place that knows it.
import type { Verdict } from '../../../rules/model/verdict.js'
import { notesOf, type MarkedPost } from './earlier-posts.js'
import type { GateOverride, PromptAnswer } from './saved-state.js'

export interface PostToWrite {
  key: string
  head: string
  verdict: Verdict
  /** The ids of the rows that the author is to mend. */
  asked: readonly string[]
}

/** A post of the first release counts while the commit, the verdict and some of what it asked for stand. */
export function isSaidBy(post: MarkedPost, wanted: PostToWrite): boolean {
  const { keys, asked } = notesOf(post)
  const { key, head, verdict } = post.marker
  if (key === wanted.key) return true
  const isOfFirstRelease = keys === undefined
  return (
    isOfFirstRelease &&
    head === wanted.head &&
    verdict === wanted.verdict &&
    wanted.asked.some((id) => asked.includes(id))
  )
}

/** `open` has the keys of each open row. An answer of the first release counts until more is open than it answered. */
export const keysAnsweredBy = ({ answers, settles }: PromptAnswer, open: readonly string[][]): string[] =>
  open.length <= settles.length ? open.flat() : answers

/** A hold stands while GitHub shows the same `state`. One of the first release stands while it is `plausible`. */
export const holdStands = ({ over }: GateOverride, now: { state: string; plausible: boolean }): boolean =>
  over === undefined ? now.plausible : over === now.state
