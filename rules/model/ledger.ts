import type { Status } from './answer.js'
import type { ChangeSummary } from './change.js'
import type { LedgerRow } from './row.js'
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

function verdictOfRow(row: Status): Verdict {
  if (row.status === 'fail') return row.verdict
  return row.status === 'unknown' ? 'pending' : 'merge'
}

export const holds = (row: Status): boolean => verdictOfRow(row) !== 'merge'

export const verdictOf = (ledger: Ledger): Verdict => gravest(ledger.map(verdictOfRow))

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
