// The ledger as Markdown, for the job summary and for documents.
import { suggestionsOf, type Ledger } from '../../rules/model/ledger.js'
import { count } from '../../rules/model/phrases.js'
import type { LedgerRow } from '../../rules/model/row.js'
import { changesAsMarkdown } from './changes.js'
import { codeBlock, forMarkdown } from './escape.js'
import type { RunRecord } from './record.js'
import type { Result } from './result.js'
import { isOff, outcomeOf } from './wording.js'

/** The runner drops a summary above 1 MiB whole. */
const MOST_BYTES = 900_000

const MARKS: Record<LedgerRow['status'], string> = { pass: '✅', fail: '❌', unknown: '❓', skipped: '➖' }

export function suggestionsAsMarkdown(ledger: Ledger): string[] {
  return suggestionsOf(ledger).map((suggestion) =>
    suggestion.kind === 'line'
      ? `This line would pass \`${suggestion.rule}\`:\n\n${codeBlock(suggestion.line, 'markdown')}`
      : `The entry belongs ${forMarkdown(suggestion.place)}.`,
  )
}

export function ledgerAsMarkdown(ledger: Ledger): string {
  const rows = ledger
    .filter((row) => !isOff(row))
    .map(
      (row) =>
        `| ${MARKS[row.status]} ${row.status} | \`${row.id}\` | ${forMarkdown(row.saw)} | ${forMarkdown(row.required)} |`,
    )
  const off = ledger.filter(isOff).map((row) => `\`${row.id}\``)
  return [
    ['| Answer | Check | Saw | Required |', '|---|---|---|---|', ...rows].join('\n'),
    ...(off.length > 0 ? [`Off: ${off.join(', ')}.`] : []),
    ...suggestionsAsMarkdown(ledger),
  ].join('\n\n')
}

function resultAsMarkdown(result: Result, dryRun: boolean): string {
  return [
    `### [#${result.number}](${encodeURI(result.url)}) ${forMarkdown(result.title)}`,
    `**${result.verdict}**: ${outcomeOf(result, dryRun)}. Judged at ${result.head}.`,
    ...changesAsMarkdown(result.changes),
    ledgerAsMarkdown(result.ledger),
  ].join('\n\n')
}

export function summaryOf(record: RunRecord): string {
  const results = record.summarisesLedgers ? record.results : []
  const blocks = [
    '## Listkeeper',
    ...(record.error ? [`**The run failed.** ${forMarkdown(record.error)}`] : []),
    ...record.sections,
    ...record.notes.map(forMarkdown),
    ...results.map((result) => resultAsMarkdown(result, record.run.dryRun)),
  ]
  let bytes = 0
  const shown = blocks.filter((block) => (bytes += Buffer.byteLength(block)) <= MOST_BYTES)
  const left = blocks.length - shown.length
  return `${[...shown, ...(left > 0 ? [`${count(left, 'more part')} can be found in the JSON report.`] : [])].join('\n\n')}\n`
}
