// A pull request that has waited for its author for longer than the policy allows.
import { fail } from '../../../rules/model/answer.js'
import { daysBetween } from '../../../rules/model/days.js'
import { defineMessages } from '../../../rules/model/evidence.js'
import { allOf, count } from '../../../rules/model/phrases.js'
import { rowOf } from '../../../rules/model/row.js'
import { readLog } from '../../io/github/commit-log.js'
import type { Session } from '../../facts/session.js'
import { assessmentOf, type Assessment } from './assessment.js'
import { notesOf, type MarkedPost } from './earlier-posts.js'
import { authorItems, awaitsAuthor, verdictOfRow } from './rows.js'

const ID = 'abandoned'

const say = defineMessages({
  abandoned: ({ days, owed }: { days: number; owed: string[] }) =>
    `it has waited ${count(days, 'day')} for its author, over ${allOf(owed)}`,
})

/** The post that asked for what is still owed. An author who was never asked has kept nobody waiting. */
function standingRequest({ earlier, ledger }: Assessment): MarkedPost | undefined {
  const request = earlier.posts.findLast((post) => !notesOf(post).asked.includes(ID))
  if (!request || !awaitsAuthor(request.marker.verdict)) return undefined
  return authorItems(ledger).some(({ id }) => notesOf(request).asked.includes(id)) ? request : undefined
}

async function lastHeardOf(
  session: Session,
  { pull, earlier }: Assessment,
  request: MarkedPost,
): Promise<Date> {
  const [pushed] = request.marker.head === pull.head ? [] : await readLog(session.github, pull.head, {})
  const dates = [request.createdAt, earlier.authorWroteAt, pushed?.committedAt]
  return new Date(Math.max(...dates.map((date) => date?.getTime() ?? 0)))
}

export async function asAbandoned(session: Session, assessment: Assessment): Promise<Assessment | undefined> {
  const { policy, verdict, ledger } = assessment
  const most = policy.triage['abandoned-days']
  const request = most > 0 && awaitsAuthor(verdict) && standingRequest(assessment)
  if (!request || daysBetween(request.createdAt, session.now) < most) return undefined
  const days = daysBetween(await lastHeardOf(session, assessment, request), session.now)
  if (days < most) return undefined
  const row = rowOf(
    {
      kind: 'gate',
      id: ID,
      required: `a push or a reply within ${count(most, 'day')} of a request`,
      otherwise: { remedy: 'If you still want it, push or comment, and it is taken up again.' },
    },
    fail('close', say.abandoned({ days, owed: authorItems(ledger).map(({ id }) => id) })),
  )
  // `blocked` would outrank `close`.
  return assessmentOf(assessment, {
    ...assessment,
    ledger: [...ledger.filter((other) => verdictOfRow(other) !== 'blocked'), row],
  })
}
