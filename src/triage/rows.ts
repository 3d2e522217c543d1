// How triage reads a ledger: which verdict it gives, and whose move each row is.
import type { Answer } from '../../rules/model/answer.js'
import { rowOf, type LedgerRow } from '../../rules/model/row.js'
import { gravest, type Verdict } from '../../rules/model/verdict.js'
import { keyOf } from '../report/post.js'

/** A ledger row, with what a post adds to it. All of it is plain text. */
export type TriageRow = LedgerRow & {
  /** What to do about it, where `required` does not say. */
  remedy?: string | undefined
  /** The end of what a failed check printed. */
  output?: string | undefined
}

/** The same row with another answer. */
export const answered = (row: LedgerRow, answer: Answer): TriageRow => rowOf(row, answer)

/** What waiting will not cure is the maintainer's. */
export function verdictOfRow(finding: TriageRow): Verdict {
  if (finding.status === 'fail') return finding.verdict
  if (finding.status === 'unknown') return finding.lasting ? 'human' : 'pending'
  return 'merge'
}

export const verdictOfRows = (ledger: readonly TriageRow[]): Verdict => gravest(ledger.map(verdictOfRow))

export const rowsWith = (verdict: Verdict, ledger: readonly TriageRow[]): TriageRow[] =>
  ledger.filter((finding) => verdictOfRow(finding) === verdict)

export const requestsChanges = (verdict: Verdict): boolean => ['blocked', 'close', 'rework'].includes(verdict)

/** Only those behind the verdict: there is no use in mending the format of an entry that is listed already. */
export function authorItems(ledger: readonly TriageRow[]): TriageRow[] {
  const verdict = verdictOfRows(ledger)
  return requestsChanges(verdict) ? rowsWith(verdict, ledger) : []
}

/** Ages and line numbers drift while the fault stays the same. A stranger's quoted text is kept whole. */
const withoutDrift = (saw: string) =>
  saw.replace(/(“[^”]*”)|\b\d+ (?:days?|stars?)\b|\blines? \d+/g, (_, quoted?: string) => quoted ?? '…')

/** Equal for two findings that tell a reader the same. */
export const findingKey = (finding: TriageRow): string =>
  keyOf([finding.id, withoutDrift(finding.saw), finding.status === 'fail' && finding.suggestion])
