// The ledger as Markdown, for the job summary and for documents.
import { suggestionsOf, type Ledger } from '../../rules/model/ledger.js'
import { count } from '../../rules/model/phrases.js'
import type { LedgerRow } from '../../rules/model/row.js'
import { VERDICTS } from '../../rules/model/verdict.js'
import { changesAsMarkdown } from './changes.js'
import { codeBlock, forMarkdown } from './escape.js'
import { captionedList, folded, overviewOf, pullAsMarkdown } from './overview.js'
import type { RunRecord } from './record.js'
import type { Result } from './result.js'
import { isOff, MEANINGS, outcomeOf } from './wording.js'

/** The runner drops a summary above 1 MiB whole. */
const MOST_BYTES = 900_000

const ROOM_FOR_LEDGERS = 700_000
const FEW_RESULTS = 1
const FEW_NOTES = 5

const MARKS: Record<LedgerRow['status'], string> = { pass: '✅', fail: '❌', unknown: '❓', skipped: '➖' }

function suggestionsAsMarkdown(ledger: Ledger): string[] {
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
    `### ${pullAsMarkdown(result)} ${forMarkdown(result.title)}`,
    `**${result.verdict}**: ${outcomeOf(result, dryRun)}. Judged at ${result.head}.`,
    ...changesAsMarkdown(result.changes),
    ledgerAsMarkdown(result.ledger),
  ].join('\n\n')
}

const groupsOf = (results: readonly Result[]) =>
  [
    { name: 'merged', pulls: results.filter(({ mergeSha }) => mergeSha) },
    ...VERDICTS.map((verdict) => ({
      name: `${verdict}: ${MEANINGS[verdict]}`,
      pulls: results.filter((result) => result.verdict === verdict && !result.mergeSha),
    })),
  ].filter(({ pulls }) => pulls.length > 0)

const restIn = (left: number) =>
  left > 0 ? [`${count(left, 'more part')} can be found in the JSON report.`] : []

/** Of a run over many, the ledgers of each verdict take one line until they are opened, and so does each ledger. */
function ledgerBlocks({ results, run }: RunRecord): string[] {
  const each = (result: Result) => resultAsMarkdown(result, run.dryRun)
  if (results.length <= FEW_RESULTS) return results.map(each)
  let bytes = 0
  return groupsOf(results).flatMap(({ name, pulls }) => {
    const all = pulls.map((result) => folded(`Pull request ${result.number}`, each(result)))
    const shown = all.filter((block) => (bytes += Buffer.byteLength(block)) <= ROOM_FOR_LEDGERS)
    return folded(`${name} (${pulls.length})`, [...shown, ...restIn(all.length - shown.length)].join('\n\n'))
  })
}

export function summaryOf(record: RunRecord): string {
  const { error, results, sections, summarisesLedgers } = record
  const notes = record.notes.map(forMarkdown)
  const blocks = [
    '## Listkeeper',
    ...(error ? [`**The run failed.** ${forMarkdown(error)}`] : []),
    ...(summarisesLedgers && results.length > FEW_RESULTS ? overviewOf(groupsOf(results)) : []),
    ...sections,
    ...(notes.length > FEW_NOTES ? captionedList('Notes', notes) : notes),
    ...(summarisesLedgers ? ledgerBlocks(record) : []),
  ]
  let bytes = 0
  const shown = blocks.filter((block) => (bytes += Buffer.byteLength(block)) <= MOST_BYTES)
  return `${[...shown, ...restIn(blocks.length - shown.length)].join('\n\n')}\n`
}
