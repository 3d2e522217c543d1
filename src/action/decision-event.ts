// The event's payload -> what in it may be a maintainer's word.
import * as z from 'zod'
import { sha } from '../io/github/shapes.js'
import type { DecisionEvent } from '../approval/decision-reader.js'

const sender = z.object({ login: z.string() }).transform(({ login }) => login)
const text = z
  .string()
  .nullish()
  .transform((body) => body ?? '')

const labelling = z
  .object({
    action: z.enum(['labeled', 'unlabeled']),
    sender,
    label: z.object({ name: z.string() }),
    pull_request: z.object({ number: z.int(), head: z.object({ sha }) }),
  })
  .transform(({ action, sender, label, pull_request: { number, head } }) => ({
    number,
    head: head.sha,
    label: label.name,
    sender,
    isPutOn: action === 'labeled',
  }))

const edit = z
  .object({
    issue: z.object({ number: z.int(), body: text }),
    changes: z.object({ body: z.object({ from: text }).optional() }).optional(),
  })
  .transform(({ issue: { number, body }, changes }) => ({
    number,
    before: changes?.body?.from ?? body,
    after: body,
  }))

export const decisionEventOf = (eventName: string, payload: unknown): DecisionEvent =>
  eventName === 'issues'
    ? { edit: edit.safeParse(payload).data }
    : { labelling: labelling.safeParse(payload).data }
