// Answers a comment on the dashboard: what was done, what was not, and what is kept for the next sweep.
import { answerPost } from '../../approval/answer-post.js'
import {
  keptOrdersOf,
  type DashboardCommand,
  type DashboardOrder,
} from '../../approval/dashboard-commands.js'
import type { Misfire } from '../../approval/source.js'
import type { Session } from '../../facts/session.js'
import { commentOnIssue } from '../../io/github/issues.js'
import { forMarkdown } from '../../report/escape.js'
import { NO_COMMIT } from '../../report/post.js'
import type { Deeds } from './answer-ticks.js'

const LONGEST_CAUSE = 200

interface Fate {
  /** Markdown. Pull requests with the same heading share a line. */
  heading: string
  isKept?: boolean
}

const brief = (cause: string) =>
  forMarkdown(cause.length > LONGEST_CAUSE ? `${cause.slice(0, LONGEST_CAUSE)}…` : cause)

function fateOf(
  { pull }: DashboardOrder,
  isOpen: boolean,
  { outcomes }: Deeds,
  misfire: Misfire | undefined,
): Fate {
  const outcome = outcomes.get(pull)
  if (outcome?.kind === 'landed') return { heading: 'Merged.' }
  if (outcome?.kind === 'declined') return { heading: 'Declined.' }
  if (!isOpen) return { heading: 'Not an open pull request.' }
  if (misfire?.answer) return { heading: `Not done. ${misfire.answer}` }
  if (outcome?.kind === 'waiting')
    return { heading: `Kept until it can land: ${brief(outcome.cause)}.`, isKept: true }
  if (outcome?.code === 'held')
    return {
      heading: `Not merged: ${brief(outcome.cause)}. Look at it, and comment \`/merge\` there once it can land.`,
    }
  return { heading: 'Kept, since this run did not get to it. The next sweep goes on.', isKept: true }
}

export async function answerDashboardCommand(
  session: Session,
  { command, orders, faults, isAnswered }: DashboardCommand,
  deeds: Deeds & { misfires: readonly Misfire[] },
): Promise<void> {
  const heads = await deeds.heads()
  const lines = new Map<string, number[]>()
  const kept: DashboardOrder[] = []
  for (const order of orders) {
    const misfire = deeds.misfires.find((each) => each.command?.id === command.id && each.pull === order.pull)
    const { heading, isKept } = fateOf(order, heads.has(order.pull), deeds, misfire)
    lines.set(heading, [...(lines.get(heading) ?? []), order.pull])
    if (isKept) kept.push(order)
  }
  if (isAnswered && kept.length === orders.length) return
  const blocks = [
    ...faults.map(forMarkdown),
    ...[...lines].map(([heading, pulls]) => `- ${pulls.map((pull) => `#${pull}`).join(', ')}: ${heading}`),
    ...(kept.length > 0 ? ['Deleting the command takes back what is kept.'] : []),
  ]
  const answered = { command, head: NO_COMMIT }
  const post =
    kept.length > 0
      ? answerPost(answered, 'kept', blocks, keptOrdersOf(kept))
      : answerPost(answered, 'final', blocks)
  await commentOnIssue(session.github, command.thread, post)
}
