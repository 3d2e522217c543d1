// What metadata and earlier runs say about a pull request, before anything is spent on it.
import { rowsWith, verdictOfRow } from '../../../rules/model/ledger.js'
import type { LedgerRow } from '../../../rules/model/row.js'
import type { GateFacts } from '../../judge/gate-facts.js'
import type { Session } from '../../facts/session.js'
import { amendmentOf, approvalRows } from '../../judge/approval-gate.js'
import { judgeState } from '../../judge/judge-state.js'
import { assessmentOf, type Assessment } from './assessment.js'
import { gateFactsOf } from './gate-facts.js'
import { ANSWER, answerRows } from './open-questions.js'
import type { TriagedPull } from './triaged-pull.js'
import { runRows } from './verification.js'

const STOPPING = ['conflict', 'ci', 'run']

export interface Gated extends TriagedPull {
  gates: LedgerRow[]
  /** What this run has found out, and no marker saves. */
  learnt: GateFacts
}

export async function throughGates(
  session: Session,
  subject: TriagedPull | Gated,
  news: GateFacts = {},
): Promise<Gated> {
  const learnt = { ...('learnt' in subject && subject.learnt), ...news }
  const ofState = await judgeState(session, subject, subject.policy, { ...gateFactsOf(subject), ...learnt })
  return { ...subject, learnt, gates: [...ofState, ...runRows(subject), ...answerRows(subject.saved.ruling)] }
}

/** Only the change itself can tell whether a repair will resolve its conflict. */
export const mayBeMended = ({ pull, policy, role, decision }: TriagedPull): boolean =>
  (policy.merge.repair || amendmentOf(decision) !== undefined) &&
  role !== 'bot' &&
  pull.state === 'open' &&
  pull.mergeable === 'no'

function stoppingRows({ gates, saved }: Gated): LedgerRow[] {
  // A maintainer's refusal is not reopened by a conflict or by CI.
  if (saved.ruling?.verdict === 'close') return gates.filter((row) => row.id === ANSWER)
  const rows = gates.filter((row) => STOPPING.includes(row.id))
  const blocking = rowsWith('blocked', rows)
  return blocking.length > 0 ? blocking : rowsWith('pending', rows)
}

/** The decision, if the gates end the matter. What stops a pull request is then all that is held against it. */
export function stoppedAtGate(gated: Gated): Assessment | undefined {
  const { pull, gates, policy, decision } = gated
  if (pull.state !== 'open')
    return assessmentOf(gated, { ledger: gates.filter((row) => row.id === 'state'), isGated: true })
  if (decision?.kind === 'decline')
    return assessmentOf(gated, {
      ledger: approvalRows(decision, policy.merge),
      isGated: true,
      isWithheld: true,
    })
  const stopping = stoppingRows(gated)
  if (stopping.length === 0) return undefined
  const counts = (row: LedgerRow) =>
    stopping.includes(row) || row.id === ANSWER || verdictOfRow(row) === 'merge'
  return assessmentOf(gated, { ledger: gates.filter(counts), isGated: true })
}
