// A mended line as a suggestion on that line, which its author commits with one click.
import parseDiff from 'parse-diff'
import type { ChangeSummary } from '../../../rules/model/change.js'
import type { LedgerRow } from '../../../rules/model/row.js'
import type { BranchDiff } from '../../io/github/comparisons.js'
import type { LineComment } from '../../io/github/posting.js'
import { bareLines, withoutEnding } from '../../list/lines.js'
import { codeBlock, forMarkdown } from '../../report/escape.js'
import { linesToWrite } from '../../report/lines-to-write.js'
import { authorItems, mendedLineOf } from './rows.js'

/** As the head numbers it. The change's own line is that in the merge, where the base may have moved it. */
function lineInHead(file: string, text: string, { files }: BranchDiff): number | undefined {
  const patch = files.find(({ filename }) => filename === file)?.patch
  const [only, second] = parseDiff(patch)
    .flatMap(({ chunks }) => chunks.flatMap((chunk) => chunk.changes))
    .flatMap((line) => (line.type === 'add' && withoutEnding(line.content) === `+${text}` ? line.ln : []))
  return second ? undefined : only
}

/** An entry of data has several lines. One click must mend all of it, so only one of them may differ. */
function onlyDifference(source: string, mended: string): { old: string; mended: string } | undefined {
  const [before = [], after = []] = [source, mended].map(bareLines)
  const [only, second] = before.flatMap((old, at) =>
    old === after[at] ? [] : { old, mended: after[at] ?? '' },
  )
  return second || before.length !== after.length ? undefined : only
}

export function suggestionsOn(
  changes: readonly ChangeSummary[],
  ledger: readonly LedgerRow[],
  comparison: BranchDiff,
): LineComment[] {
  const items = authorItems(ledger)
  return linesToWrite(items, changes).flatMap(({ change: index, translation, line: source, rules }) => {
    const change = translation ? undefined : changes[index ?? -1]
    const { old, mended = '' } = onlyDifference(change?.after ?? '', source) ?? {}
    const line = change && old !== undefined && lineInHead(change.file, old, comparison)
    const block = codeBlock(mended, 'suggestion')
    // Escaping may have spelt out a hidden character, and a click would commit that spelling.
    if (!line || !block.includes(mended)) return []
    const faults = items
      .flatMap(({ id, parts }) => (rules.includes(id) ? parts : []))
      .filter((part) => part.change === index && !part.translation && mendedLineOf(part) !== undefined)
    const body = `${forMarkdown(`This mends it: ${faults.map(({ saw }) => saw).join('; ')}.`)}\n\n${block}`
    return { path: change.file, line, body }
  })
}
