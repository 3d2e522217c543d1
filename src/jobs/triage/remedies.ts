// What a post says beside a row: what to do about it, and what a failed check printed.
import { meaningOf } from '../../../rules/model/meaning.js'
import type { LedgerRow } from '../../../rules/model/row.js'
import { hasCode, rowsWith, type TriageRow } from './rows.js'
import type { Subject } from './subject.js'

function remedyOf(row: LedgerRow, { home }: Subject): string | undefined {
  if (row.status !== 'fail') return undefined
  const [part] = rowsWith(row.verdict, row.parts)
  const remedy = part && meaningOf(row, part).remedy
  return typeof remedy === 'function'
    ? remedy(part?.data ?? {}, { branch: home.branch, verdict: row.verdict })
    : remedy
}

function outputOf(row: LedgerRow, { saved }: Subject, ciOutput: string | undefined): string | undefined {
  if (hasCode(row, 'foundByFinish')) return saved.finish?.hold?.output
  if (row.id === 'run') return saved.failedRun?.output
  return row.id === 'ci' ? ciOutput : undefined
}

export const withRemedy = (row: LedgerRow, subject: Subject, ciOutput?: string): TriageRow => ({
  ...row,
  remedy: remedyOf(row, subject),
  output: outputOf(row, subject, ciOutput),
})
