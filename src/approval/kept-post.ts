// An approval that came with a run would be gone with it. One comment keeps it until its commit can land.
import * as z from 'zod'
import { forMarkdown } from '../report/escape.js'
import { composePost, digestOf, type Marker } from '../report/post.js'
import { amendmentSchema, howGiven, type Approval } from './decision.js'

export const KEPT_MODE = 'word'

const kept = z.union([
  z
    .object({ version: z.literal(1), by: z.string(), form: z.enum(['label', 'command']) })
    .transform(({ by, form }) => ({ by, source: form === 'label' ? form : ('command-line' as const) })),
  // Earlier releases pass over version 2, and so do not land an entry without its amendment.
  z
    .object({
      version: z.literal(2),
      by: z.string(),
      source: z.enum(['label', 'command-line']),
      amendment: amendmentSchema.optional(),
    })
    .transform(({ by, source, amendment }) => ({ by, source, amendment })),
])

/** The yes that `marker` holds, for whichever commit it names. */
export const keptIn = ({
  mode,
  verdict,
  data,
}: Marker): Pick<Approval, 'by' | 'source' | 'amendment'> | undefined =>
  mode === KEPT_MODE && verdict === 'merge' ? kept.safeParse(data).data : undefined

export function keptPost(approval: Approval): string {
  const { by, source, head, amendment } = approval
  const data = { version: 2, by, source, amendment }
  const amended = Object.entries(amendment ?? {}).map(([key, value]) => `- New ${key}: ${forMarkdown(value)}`)
  return composePost('answer', { mode: KEPT_MODE, verdict: 'merge', key: digestOf(data), head, data }, [
    `${forMarkdown(by)} approved this commit ${howGiven(approval)}. It lands once nothing else holds it.`,
    ...(amended.length > 0 ? [amended.join('\n')] : []),
    `A push voids that, and so does ${source === 'label' ? 'taking the label off' : 'deleting this comment'}.`,
  ])
}

export const voidedPost = (head: string, why: string): string =>
  composePost('answer', { mode: KEPT_MODE, verdict: 'human', key: digestOf('void'), head }, [
    `${why}, so this commit is no longer approved.`,
  ])
