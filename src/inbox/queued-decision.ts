// A decision that waits for Apply.
import * as z from 'zod'
import { amendmentSchema } from '../approval/decision.js'

const LONGEST_REASON = 2000

const head = z.string().regex(/^[\da-f]{40,64}$/)

/** What the page says of the commit that it showed. `shown` are the keys of the reasons on its card. */
export const choiceSchema = z.discriminatedUnion('kind', [
  z.object({
    kind: z.literal('approve'),
    head,
    shown: z.array(z.string()),
    amendment: amendmentSchema.optional(),
  }),
  z.object({ kind: z.literal('decline'), head, reason: z.string().min(1).max(LONGEST_REASON).optional() }),
])

export const queuedDecisionSchema = choiceSchema.and(
  z.object({
    /** New with each change, so that Apply does only what its plan showed. */
    id: z.string(),
    pull: z.int(),
    heading: z.string(),
    /** The card's, for a decline with no reason. */
    cause: z.string().optional(),
    /** Apply may have written a part of it. It stays until it is finished, even if the pull request closes. */
    isBegun: z.boolean().optional(),
    /** Why Apply set it aside. */
    refusal: z.string().optional(),
  }),
)

export type InboxChoice = z.output<typeof choiceSchema>
export type QueuedDecision = z.output<typeof queuedDecisionSchema>
