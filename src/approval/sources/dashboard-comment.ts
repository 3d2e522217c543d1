// `/merge #12` and `/decline #13` on the dashboard.
import { forMarkdown } from '../../report/escape.js'
import { asksForMore, numberedCommandsIn } from '../command.js'
import { faultOfReason } from '../decline-post.js'
import { wasDeclinedSince } from '../reopened.js'
import { hadStood } from '../seen-head.js'
import { forHead, type Misfire, type Source, type SourceContext } from '../source.js'

const PUSHED = 'A commit was pushed that you may not have seen. Look at it again.'
const NOT_OFFERED = 'The dashboard did not offer to merge it. Look at it, and comment `/merge` there.'

/** The last command about it asked for something else, and is settled though that was not done. */
async function lastingObjection(context: SourceContext, unsettledId?: number): Promise<Misfire | undefined> {
  const { pull, dashboard, threads } = context
  if (!dashboard) return undefined
  for (const { id, body, author, createdAt: at } of dashboard.issue.comments.toReversed()) {
    if (id === unsettledId) break
    const lines = body.includes(`#${pull.number}`) ? numberedCommandsIn(body) : []
    const command = lines.findLast(({ pulls }) => pulls.includes(pull.number))?.command
    if (!command || !(await threads.mayWrite(author))) continue
    const stands = command.verb === 'decline' || (asksForMore(command) && hadStood(pull, at, 0))
    if (!stands || (await wasDeclinedSince(at, context))) break
    const given = { ...forHead(pull, author), command: { thread: dashboard.number, id, at } }
    return { ...given, source: 'comment', kind: 'misfire', objects: true }
  }
  return undefined
}

export const dashboardComment: Source = async (context) => {
  const { pull, dashboardCommands, settings } = context
  const written = dashboardCommands.findLast(({ orders }) =>
    orders.some((order) => order.pull === pull.number),
  )
  const order = written?.orders.find((each) => each.pull === pull.number)
  const objection = await lastingObjection(context, written?.command.id)
  if (objection || !written || !order) return objection
  const { command, card } = order
  const { at } = written.command
  const given = { ...forHead(pull, written.by), source: 'comment' as const, command: written.command }
  const misfire = (answer: string) => ({
    ...given,
    kind: 'misfire' as const,
    answer,
    objects: asksForMore(command),
  })

  if (command.verb === 'faulty') return misfire(forMarkdown(command.fault))
  if (command.verb === 'merge' && !card?.offersMerge) return misfire(NOT_OFFERED)
  if ((card && card.head !== pull.head) || ((card?.isNew ?? true) && !hadStood(pull, at)))
    return misfire(PUSHED)
  if (await wasDeclinedSince(at, context)) return misfire('It was declined, and has been reopened since.')
  if (command.verb === 'merge')
    return { ...given, kind: 'approve', amendment: command.amendment, shown: card?.reasons }
  const fault = faultOfReason(settings, command.reason)
  return fault
    ? misfire(forMarkdown(fault))
    : { ...given, kind: 'decline', reason: command.reason, cause: order.cause }
}
