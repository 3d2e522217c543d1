// The words that the log, the summary and the posts share.
import type { LedgerRow } from '../../rules/model/row.js'
import type { Verdict } from '../../rules/model/verdict.js'

export const MEANINGS: Record<Verdict, string> = {
  blocked: 'red CI or a conflict',
  close: 'no edit would save it',
  rework: 'the author can fix it',
  human: 'a maintainer decides',
  pending: 'not yet knowable',
  merge: 'everything passed',
}

export function outcomeOf(
  {
    verdict,
    mergeSha,
    ledger,
  }: { verdict: Verdict; mergeSha?: string | undefined; ledger: readonly LedgerRow[] },
  dryRun: boolean,
): string {
  if (ledger.some(({ id, parts }) => id === 'approval' && parts[0]?.code === 'declined'))
    return 'a maintainer declined it'
  if (mergeSha) return `${MEANINGS[verdict]}; merged as ${mergeSha}`
  return verdict === 'merge' && dryRun ? `${MEANINGS[verdict]}; a dry run merges nothing` : MEANINGS[verdict]
}

/** Rules that are off share one line, so that the ledger shows what was checked. */
export const isOff = (row: LedgerRow): boolean => row.parts[0]?.code === 'off'
