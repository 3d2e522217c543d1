// What a post says beside a row: what to do about it, and what a failed check printed.
import { quote } from '../../../rules/model/phrases.js'
import type { LedgerRow } from '../../../rules/model/row.js'
import { hasCode, type TriageRow } from './rows.js'
import type { Subject } from './subject.js'

/** Their sentences say all, and what they require would add nothing. */
const SELF_EVIDENT = ['ci', 'conflict', 'run', 'review', 'answer', 'superseded']

function remedyOf(row: LedgerRow, { home }: Subject): string | undefined {
  if (row.status !== 'fail') return undefined
  if (row.verdict === 'blocked' && row.id === 'ci')
    return 'Open the check’s log, fix what it reports, and push again.'
  if (row.verdict === 'blocked' && row.id === 'conflict')
    return `Merge ${quote(home.branch)} into it or rebase it, resolve the conflict, and push again.`
  if (row.verdict === 'blocked' && row.id === 'run') return 'Fix what it reports, and push again.'
  if (row.id === 'abandoned') return 'If you still want it, push or comment, and it is taken up again.'
  return SELF_EVIDENT.includes(row.id) ? '' : undefined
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
