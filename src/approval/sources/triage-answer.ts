// An answer at triage's prompt, which triage keeps in its post.
import * as z from 'zod'
import type { Marker } from '../../report/post.js'
import { sinceLastDecline } from '../decline-post.js'
import { forHead, type Source } from '../source.js'

/** An answer names who gave it only if the prompt said that it could merge. */
const answer = z.object({
  kept: z.object({ ruling: z.object({ verdict: z.literal('merge'), by: z.string() }) }),
})

export const approverIn = ({ mode, data }: Marker): string | undefined =>
  mode === 'triage' ? answer.safeParse(data).data?.kept.ruling.by : undefined

export const triageAnswer: Source = async ({ pull, marked, threads }) => {
  const post = sinceLastDecline(marked).findLast(({ marker }) => marker.mode === 'triage')
  const by = post?.marker.head === pull.head ? approverIn(post.marker) : undefined
  if (by === undefined || (by !== post?.author && !(await threads.hasWriteAccess(by)))) return undefined
  return { ...forHead(pull, by), source: 'answer', kind: 'approve' }
}
