// A pull request that has waited for its author for longer than the policy allows.
import { fail } from '../../rules/model/answer.js'
import { daysBetween } from '../../rules/model/days.js'
import { defineMessages } from '../../rules/model/evidence.js'
import { awaitsAuthor, rowsWith, verdictOf, verdictOfRow, type Ledger } from '../../rules/model/ledger.js'
import { defineMeanings } from '../../rules/model/meaning.js'
import { allOf, count } from '../../rules/model/phrases.js'
import { rowOf } from '../../rules/model/row.js'
import type { Session } from '../facts/session.js'
import { readMarker } from '../report/post.js'
import { lastMoveOf, postsOn, type PullReading } from '../facts/reading.js'
import { askedIn } from './requests.js'

const ID = 'abandoned'

const say = defineMessages({
  abandoned: ({ days, owed }: { days: number; owed: string[] }) =>
    `it has waited ${count(days, 'day')} for its author, over ${allOf(owed)}`,
})

const meanings = defineMeanings(say, {
  abandoned: {
    mayComeBack: true,
    remedy: 'If you still want it, push or comment, and it is taken up again.',
  },
})

/** Since when triage's request for something that is still `owed` has gone unanswered. */
async function silentSince(session: Session, reading: PullReading, owed: readonly string[]) {
  const { pull } = reading
  const posts = await postsOn(session, reading)
  const request = (await session.threads.trusted(posts, readMarker)).findLast(
    ({ marker }) => marker.mode === 'triage' && !askedIn(marker).includes(ID),
  )
  // An author who was never asked has kept nobody waiting.
  if (!request || !awaitsAuthor(request.marker.verdict)) return undefined
  if (!askedIn(request.marker).some((id) => owed.includes(id))) return undefined
  const reply = posts.findLast((post) => post.author === pull.author && !readMarker(post.body))
  const dates = [request.createdAt, reply?.createdAt, lastMoveOf(pull, request.marker.head)]
  return new Date(Math.max(...dates.map((date) => date?.getTime() ?? 0)))
}

/** `ledger`, with a row that closes it if its author has been silent for `most` days. */
export async function withAbandonment(
  session: Session,
  reading: PullReading,
  ledger: Ledger,
  most: number,
): Promise<Ledger> {
  const verdict = verdictOf(ledger)
  if (most === 0 || !awaitsAuthor(verdict) || daysBetween(reading.pull.createdAt, session.now) < most)
    return ledger
  const owed = rowsWith(verdict, ledger).map(({ id }) => id)
  const days = daysBetween((await silentSince(session, reading, owed)) ?? session.now, session.now)
  if (days < most) return ledger
  const required = `a push or a reply within ${count(most, 'day')} of a request`
  return [
    // `blocked` would outrank `close`.
    ...ledger.filter((row) => verdictOfRow(row) !== 'blocked'),
    rowOf({ kind: 'gate', id: ID, required, meanings }, fail('close', say.abandoned({ days, owed }))),
  ]
}
