// A mended line as a suggestion on that line, which its author commits with one click.
import parseDiff from 'parse-diff'
import type { ChangeSummary } from '../../../rules/model/change.js'
import type { LedgerRow } from '../../../rules/model/row.js'
import type { BranchDiff } from '../../io/github/comparisons.js'
import type { LineComment } from '../../io/github/posting.js'
import { withoutEnding } from '../../list/lines.js'
import { codeBlock, forMarkdown } from '../../report/escape.js'
import { authorItems, mendedLineOf } from './rows.js'

/** As the head numbers it. The change's own line is that in the merge, where the base may have moved it. */
function lineInHead({ file, after }: ChangeSummary, { files }: BranchDiff): number | undefined {
  const patch = files.find(({ filename }) => filename === file)?.patch
  const [only, second] = parseDiff(patch)
    .flatMap(({ chunks }) => chunks.flatMap((chunk) => chunk.changes))
    .flatMap((line) => (line.type === 'add' && withoutEnding(line.content) === `+${after}` ? line.ln : []))
  return second ? undefined : only
}

/** One for each line: a second could not be committed after the first. */
export function suggestionsOn(
  changes: readonly ChangeSummary[],
  ledger: readonly LedgerRow[],
  comparison: BranchDiff,
): LineComment[] {
  const parts = authorItems(ledger).flatMap((row) => row.parts)
  return changes.flatMap((change, index) => {
    const offers = parts.filter(
      (part) => part.change === index && !part.translation && mendedLineOf(part) !== undefined,
    )
    const mended = offers[0] && mendedLineOf(offers[0])
    const line = mended && lineInHead(change, comparison)
    if (!line) return []
    const block = codeBlock(mended, 'suggestion')
    // Escaping has spelt out a hidden character, and a click would commit that spelling.
    if (!block.includes(mended)) return []
    const faults = offers.filter((part) => mendedLineOf(part) === mended).map(({ saw }) => saw)
    return {
      path: change.file,
      line,
      body: `${forMarkdown(`This mends it: ${faults.join('; ')}.`)}\n\n${block}`,
    }
  })
}
