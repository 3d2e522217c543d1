// What a post says beside a row: what to do about it, and what a failed check printed.
import { rowsWith } from '../../../rules/model/ledger.js'
import { meaningOf } from '../../../rules/model/meaning.js'
import type { LedgerRow } from '../../../rules/model/row.js'
import { hasCode, type TriageRow } from './rows.js'
import type { TriagedPull } from './triaged-pull.js'

function remedyOf(row: LedgerRow, { home }: TriagedPull): string | undefined {
  if (row.status !== 'fail') return undefined
  const [part] = rowsWith(row.verdict, row.parts)
  const remedy = part && meaningOf(row, part).remedy
  return typeof remedy === 'function'
    ? remedy(part?.data ?? {}, { branch: home.branch, verdict: row.verdict })
    : remedy
}

function outputOf(row: LedgerRow, { saved }: TriagedPull, ciOutput: string | undefined): string | undefined {
  if (hasCode(row, 'foundByFinish')) return saved.finish?.hold?.output
  if (row.id === 'run') return saved.failedRun?.output
  return row.id === 'ci' ? ciOutput : undefined
}

export const withRemedy = (row: LedgerRow, subject: TriagedPull, ciOutput?: string): TriageRow => ({
  ...row,
  remedy: remedyOf(row, subject),
  output: outputOf(row, subject, ciOutput),
})
