// The exact line that an author is to write. Each rule mends only its own faults, so their lines are merged.
import { diff3Merge } from 'node-diff3'
import type { ChangeSummary } from '../../rules/model/change.js'
import { suggestionsOf, type Ledger } from '../../rules/model/ledger.js'

export interface LineToWrite {
  /** The index of its change. */
  change: number | undefined
  /** The file, where it is for a translation. */
  translation: string | undefined
  line: string
  /** Those whose faults it mends. */
  rules: string[]
}

const piecesOf = (line: string) => line.match(/[\p{L}\p{N}]+|[^]/gu) ?? []

/** Gives `undefined` where the two change the same stretch. */
function merged(submitted: string, one: string, other: string): string | undefined {
  const regions = diff3Merge(piecesOf(one), piecesOf(submitted), piecesOf(other))
  return regions.every(({ ok }) => ok) ? regions.flatMap(({ ok }) => ok).join('') : undefined
}

/** One for each line that is at fault: a second could not be written after the first. */
export function linesToWrite(ledger: Ledger, changes: readonly ChangeSummary[]): LineToWrite[] {
  const lines: LineToWrite[] = []
  for (const { rule, change, translation, ...suggestion } of suggestionsOf(ledger)) {
    if (suggestion.kind !== 'line') continue
    const known = lines.find((other) => other.change === change && other.translation === translation)
    const submitted = translation || change === undefined ? undefined : changes[change]?.after
    const both = known && submitted && merged(submitted, known.line, suggestion.line)
    if (!known) lines.push({ change, translation, line: suggestion.line, rules: [rule] })
    else if (both) Object.assign(known, { line: both, rules: [...new Set([...known.rules, rule])] })
  }
  return lines
}
