// The event's payload -> what in it may be a maintainer's decision.
import * as z from 'zod'
import { sha } from '../io/github/shapes.js'
import { looksLikeDashboard } from '../approval/boxes.js'
import { beginsWithCommand } from '../approval/command.js'
import type { DecisionEvent } from '../approval/source.js'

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

const command = z
  .object({
    action: z.literal('created'),
    sender,
    issue: z.object({ number: z.int(), pull_request: z.object({}).nullish() }),
    comment: z.object({ id: z.number(), body: text.refine(beginsWithCommand) }),
  })
  .transform(({ sender, issue, comment }) => ({
    thread: issue.number,
    isOnPull: Boolean(issue.pull_request),
    id: comment.id,
    sender,
  }))

export function decisionEventOf(eventName: string, payload: unknown): DecisionEvent {
  if (eventName === 'issues') return { edit: edit.safeParse(payload).data }
  if (eventName !== 'issue_comment') return { labelling: labelling.safeParse(payload).data }
  const given = command.safeParse(payload).data
  // To triage, a command on the dashboard is like an edit that changes no box.
  return { command: given, edit: given?.isOnPull === false ? edit.safeParse(payload).data : undefined }
}

/** Why an event on an issue or a comment leaves nothing to do, if it does. */
export function whyIdle(eventName: string, { edit, command }: DecisionEvent): string | undefined {
  if (edit && !looksLikeDashboard(edit.after)) return `Issue ${edit.number} is not the dashboard.`
  const isFromPerson = command !== undefined && !command.sender.endsWith('[bot]')
  return eventName === 'issue_comment' && !isFromPerson
    ? 'The comment is no new command from a person.'
    : undefined
}
