// How triage reads a ledger: which verdict it gives, and who must act on each row.
import type { Answer } from '../../../rules/model/answer.js'
import { gistOf } from '../../../rules/model/evidence.js'
import { rowsWith, verdictOf } from '../../../rules/model/ledger.js'
import type { LedgerRow } from '../../../rules/model/row.js'
import type { Verdict } from '../../../rules/model/verdict.js'
import { digestOf } from '../../report/post.js'

/** A ledger row, with what a post adds to it. All of it is plain text. */
export type TriageRow = LedgerRow & {
  /** What to do about it, where `required` does not say. */
  remedy?: string | undefined
  /** The end of what a failed check printed. */
  output?: string | undefined
}

export const hasCode = ({ parts }: LedgerRow, code: string): boolean =>
  parts.some((part) => part.code === code)

/** The parts that give the row its status. */
export const tellingParts = ({ parts, status }: LedgerRow): Answer[] =>
  parts.filter((part) => part.status === status)

export const requestsChanges = (verdict: Verdict): boolean => ['blocked', 'close', 'rework'].includes(verdict)

/** Only those behind the verdict: there is no use in mending the format of an entry that is listed already. */
export function authorItems(ledger: readonly TriageRow[]): TriageRow[] {
  const verdict = verdictOf(ledger)
  return requestsChanges(verdict) ? rowsWith(verdict, ledger) : []
}

/** It keeps every rule, and the policy wants a maintainer's yes all the same. */
export function awaitsOnlyApproval(ledger: readonly LedgerRow[]): boolean {
  const [first, second] = rowsWith('human', ledger)
  return first?.id === 'approval' && !second
}

/** What proves each link fix and each removal, and what a repair mends. */
export const evidenceOf = (ledger: readonly LedgerRow[]): string[] =>
  ledger
    .filter(({ id }) => ['link-fix', 'removal', 'repair'].includes(id))
    .flatMap(({ parts }) => parts.flatMap(({ status, saw }) => (status === 'pass' ? saw : [])))

export const mendedLineOf = (answer: Answer): string | undefined =>
  answer.status === 'fail' && answer.suggestion?.kind === 'line' ? answer.suggestion.line : undefined

/** Equal for two answers of the check `id` that tell a reader the same. */
export const answerKey = (id: string, answer: Answer): string =>
  digestOf([id, answer.change, answer.translation, gistOf(answer), mendedLineOf(answer)])
