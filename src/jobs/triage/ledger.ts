// What triage adds to the judge's rows: a review of the code, and the answers given at its prompt.
import { liftHolds, type Ledger } from '../../../rules/model/ledger.js'
import { couldApprovalLand } from '../../judge/approval-gate.js'
import { leftToReview, reviewRows, type Reviewed } from './code-review.js'
import type { Examined } from './examine.js'
import type { Gated } from './gate.js'
import { ANSWER, liftByAnswer } from './open-questions.js'

/** By the rows that merge mode would see, which knows of no review and no answer. */
export const couldLand = ({ role, policy, gates }: Gated, { rows }: Examined): boolean =>
  role !== 'bot' && couldApprovalLand([...rows, ...gates.filter(({ id }) => id !== ANSWER)], policy.merge)

/** A review speaks for the other files, and an answer for what it was asked. */
export function ledgerOf(
  { role, saved, gates }: Gated,
  examined: Examined,
  reviewed: Reviewed | undefined,
): Ledger {
  // Code is expected to close the issue that it fixes, and a changelog to quote such words.
  const mayClose = role === 'bot' || (examined.code.length > 0 && examined.changes.length === 0)
  const rows = [
    ...(reviewed && !examined.renamesList ? liftHolds(examined.rows, leftToReview) : examined.rows),
    ...reviewRows(reviewed),
    ...gates.filter(({ id }) => id !== 'closing' || !mayClose),
  ]
  return saved.ruling ? liftHolds(rows, liftByAnswer(saved.ruling, rows)) : rows
}
