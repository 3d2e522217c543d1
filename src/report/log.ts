// The ledger as plain lines. The caller escapes them.
import type { ChangeSummary } from '../../rules/model/change.js'
import { holds, type Ledger } from '../../rules/model/ledger.js'
import type { LedgerRow } from '../../rules/model/row.js'
import { beforeAndAfter } from './changes.js'
import type { Result } from './result.js'
import { isOff, outcomeOf } from './wording.js'

const columns = (status: string, id: string, text: string) => `  ${status.padEnd(8)} ${id.padEnd(13)} ${text}`

const correctedLines = (source: string) =>
  source
    .split(/\r?\n/)
    .map((line, at) => columns('', '', `${at === 0 ? 'corrected:' : ' '.repeat(10)} ${line}`))

function rowLines(row: LedgerRow): string[] {
  const suggestion = row.status === 'fail' ? row.suggestion : undefined
  return [
    columns(holds(row) ? row.status.toUpperCase() : row.status, row.id, row.saw),
    ...(holds(row) ? [columns('', '', `required: ${row.required}`)] : []),
    ...(suggestion?.kind === 'line' ? correctedLines(suggestion.line) : []),
    ...(suggestion?.kind === 'place' ? [columns('', '', `it belongs ${suggestion.place}`)] : []),
  ]
}

export function rowsAsLines(ledger: Ledger): string[] {
  const off = ledger.filter(isOff).map((row) => row.id)
  return [
    ...ledger.filter((row) => !isOff(row)).flatMap(rowLines),
    ...(off.length > 0 ? [columns('off', '', off.join(', '))] : []),
  ]
}

export const changesAsLines = (changes: readonly ChangeSummary[]): string[] =>
  beforeAndAfter(changes).map((line) => `  ${line}`)

export const ledgerLines = (result: Result, dryRun: boolean): string[] => [
  `Pull request ${result.number}: ${result.title}`,
  ...changesAsLines(result.changes),
  ...rowsAsLines(result.ledger),
  `Verdict: ${result.verdict} (${outcomeOf(result, dryRun)})`,
  '',
]
