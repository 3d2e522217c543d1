// What came of a decision.
import { holds, type Judgement } from '../../../rules/model/ledger.js'
import { ProtectionRefusal } from './attempt.js'
import type { Landing } from './land.js'

/** `cause` is plain text. A dry run lands no `commit`. */
export type DecisionOutcome = { judgement: Judgement } & (
  | { kind: 'landed'; commit: string | undefined }
  | { kind: 'declined' }
  | { kind: 'waiting'; cause: string }
  | { kind: 'refused'; code: 'pushed' | 'closed' | 'held' | 'withdrawn'; cause: string }
)

const CAUSES = {
  pushed: 'another commit was pushed since',
  closed: 'it is no longer open',
  withdrawn: 'it was taken back, or another decision stands',
}

export const overtaken = (code: keyof typeof CAUSES, judgement: Judgement): DecisionOutcome => ({
  kind: 'refused',
  code,
  cause: CAUSES[code],
  judgement,
})

function whatHolds({ ledger }: Judgement): string {
  const reasons = ledger
    .filter(holds)
    .flatMap(({ parts }) => parts.filter(holds).map(({ saw }) => saw.replace(/\.$/, '')))
  return [...new Set(reasons)].join('; ')
}

export function outcomeOfLanding({ judged: { judgement }, commit, failure }: Landing): DecisionOutcome {
  if (failure) {
    const cause = failure.message.replace(/\.$/, '')
    return failure instanceof ProtectionRefusal
      ? { kind: 'refused', code: 'held', cause, judgement }
      : { kind: 'waiting', cause, judgement }
  }
  if (judgement.verdict === 'merge') return { kind: 'landed', commit, judgement }
  const cause = whatHolds(judgement)
  return judgement.verdict === 'pending'
    ? { kind: 'waiting', cause, judgement }
    : { kind: 'refused', code: 'held', cause, judgement }
}
