// The ledger of a pull request that is past the gate. Whatever lifts a hold is given to the rules and gates as input.
import type { LedgerRow, Waive } from '../../../rules/model/row.js'
import type { Session } from '../../facts/session.js'
import { approvalRows, couldApprovalLand, liftByApproval } from '../../judge/approval-gate.js'
import { leftToReview, reviewRows, type Reviewed } from './code-review.js'
import { examine, type Examined } from './examine.js'
import { throughGates, type Gated } from './gate.js'
import { ANSWER, waiverOf } from './open-questions.js'

const combined =
  (waivers: readonly Waive[]): Waive =>
  (id, answer) =>
    waivers.reduce((waived, waive) => waive(id, waived), answer)

/** By the rows that merge mode would see, which knows of no review and no ruling. */
export const couldLand = ({ role, policy, gates }: Gated, { rows }: Examined): boolean =>
  role !== 'bot' && couldApprovalLand([...rows, ...gates.filter(({ id }) => id !== ANSWER)], policy.merge)

/** A review speaks for the other files, an approval for the maintainer's own calls, and a ruling for what it was asked. */
export async function ledgerOf(
  session: Session,
  gated: Gated,
  examined: Examined,
  reviewed: Reviewed | undefined,
): Promise<LedgerRow[]> {
  const { role, policy, saved, decision } = gated
  // Code is expected to close the issue that it fixes, and a changelog to quote such words.
  const mayClose = role === 'bot' || (examined.code.length > 0 && examined.changes.length === 0)

  async function under(waivers: readonly Waive[]): Promise<LedgerRow[]> {
    const waive = combined(waivers)
    const [{ rows }, { gates }] =
      waivers.length > 0
        ? await Promise.all([examine(session, gated, waive), throughGates(session, gated, { waive })])
        : [examined, gated]
    return [
      ...rows,
      ...reviewRows(reviewed, waive),
      ...gates.filter(({ id }) => id !== 'closing' || !mayClose),
    ]
  }

  const waivers = [
    ...(reviewed && !examined.renamesList ? [leftToReview] : []),
    ...(decision?.kind === 'approve' ? [liftByApproval] : []),
  ]
  const unruled = await under(waivers)
  const rows = saved.ruling ? await under([...waivers, waiverOf(saved.ruling, unruled)]) : unruled
  // An approval is not waited for where it would land nothing.
  return couldLand(gated, examined) ? [...rows, ...approvalRows(decision, policy.merge)] : rows
}
