import { skipped, type Answer, type Status } from './answer.js'
import type { ChangeSummary } from './change.js'
import type { Evidence } from './evidence.js'
import { meaningOf } from './meaning.js'
import { rowOf, type LedgerRow } from './row.js'
import { gravest, type Verdict } from './verdict.js'

export type Ledger = readonly LedgerRow[]

/** All that is known of one pull request at one pair of commits. */
export interface Judgement {
  number: number
  title: string
  url: string
  head: string
  /** The tip of the default branch that the change was merged onto. */
  tip: string
  changes: ChangeSummary[]
  verdict: Verdict
  ledger: Ledger
}

/** Of a row, or of one of its parts. What waiting will not cure is the maintainer's. */
export function verdictOfRow(row: Status): Verdict {
  if (row.status === 'fail') return row.verdict
  if (row.status === 'unknown') return row.lasting ? 'human' : 'pending'
  return 'merge'
}

export const holds = (row: Status): boolean => verdictOfRow(row) !== 'merge'

export const verdictOf = (ledger: readonly Status[]): Verdict => gravest(ledger.map(verdictOfRow))

export const rowsWith = <Row extends Status>(verdict: Verdict, ledger: readonly Row[]): Row[] =>
  ledger.filter((row) => verdictOfRow(row) === verdict)

export const awaitsAuthor = (verdict: string): boolean => verdict === 'blocked' || verdict === 'rework'

/** Says why a hold no longer counts, or gives `undefined` where it does. */
export type LiftHold = (row: LedgerRow, hold: Answer) => Evidence | undefined

export const liftHolds = (ledger: Ledger, lift: LiftHold): LedgerRow[] =>
  ledger.map((row) =>
    rowOf(
      row,
      row.parts.map((part) => {
        const why = holds(part) ? lift(row, part) : undefined
        return why ? { ...skipped(why), change: part.change } : part
      }),
    ),
  )

/** All that speaks for closing it may pass, so a decline would not turn the project down. */
export function mayComeBack(ledger: Ledger): boolean {
  const causes = ledger
    .filter(({ id }) => id !== 'approval')
    .flatMap((row) => rowsWith('close', row.parts).map((part) => meaningOf(row, part)))
  return causes.length > 0 && causes.every((cause) => cause.mayComeBack)
}

export const failedRules = (ledger: Ledger): string[] =>
  ledger.filter((row) => row.kind === 'rule' && holds(row)).map((row) => row.id)

/** Several faults of one line share theirs. */
export const suggestionsOf = (ledger: Ledger) =>
  ledger.flatMap(({ id, parts }) => {
    const offers = parts.flatMap((part) =>
      part.status === 'fail' && part.suggestion
        ? { rule: id, ...part.suggestion, change: part.change, translation: part.translation }
        : [],
    )
    return [...new Map(offers.map((offer) => [JSON.stringify(offer), offer])).values()]
  })
