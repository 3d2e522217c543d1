// What a post asks of an author: each fault with its remedy, and then the lines to write.
import type { ChangeSummary } from '../../rules/model/change.js'
import { suggestionsOf } from '../../rules/model/ledger.js'
import type { LedgerRow } from '../../rules/model/row.js'
import { codeBlock, forMarkdown } from './escape.js'
import { linesToWrite, type LineToWrite } from './lines-to-write.js'

/** Both are plain text. */
type ExplainedRow = LedgerRow & { remedy?: string | undefined; output?: string | undefined }

const MOST_PARTS_SHOWN = 20

const tellingParts = ({ parts, status }: LedgerRow) => parts.filter((part) => part.status === status)

/** A row that speaks of several entries gives each a line. */
export function rowAsBullet(row: LedgerRow): string {
  const parts = tellingParts(row).slice(0, MOST_PARTS_SHOWN)
  if (new Set(parts.map((part) => part.change)).size < 2) return `- **${row.id}**: ${forMarkdown(row.saw)}`
  return [`- **${row.id}**:`, ...parts.map(({ saw }) => `  - ${forMarkdown(saw)}`)].join('\n')
}

export const outputBlocks = ({ output }: Pick<ExplainedRow, 'output'>): string[] =>
  output ? [codeBlock(output, 'text')] : []

const isMendedBy = (lines: readonly LineToWrite[], row: LedgerRow) =>
  tellingParts(row).every(({ change, translation }) =>
    lines.some(
      (line) => line.change === change && line.translation === translation && line.rules.includes(row.id),
    ),
  )

/** A line of text, and what stands below it. Where a line to write mends the row, there is no more to say. */
function remedyBlocks(row: ExplainedRow, lines: readonly LineToWrite[]): string[] {
  const places = suggestionsOf([row]).flatMap((each) => (each.kind === 'place' ? each.place : []))
  if (row.remedy !== undefined) return [row.remedy, ...outputBlocks(row)]
  if (places.length > 0) return [`It belongs ${places.join('; ')}.`]
  if (isMendedBy(lines, row)) return []
  return row.id === 'format'
    ? ['An entry has this form:', codeBlock(row.required, 'text')]
    : [`Required: ${row.required}.`, ...outputBlocks(row)]
}

function itemBlocks(row: ExplainedRow, lines: readonly LineToWrite[]): string[] {
  const [item, [remedy, ...below]] = [rowAsBullet(row), remedyBlocks(row, lines)]
  return [remedy ? `${item}${item.includes('\n') ? '\n' : '\\'}\n  ${forMarkdown(remedy)}` : item, ...below]
}

/** Markdown blocks. */
export function authorItemBlocks(
  rows: readonly ExplainedRow[],
  changes: readonly ChangeSummary[] = [],
): string[] {
  const lines = linesToWrite(rows, changes)
  const lineBlock = ({ change, translation, line, rules }: LineToWrite) => {
    const file = translation ?? changes[change ?? -1]?.file
    const isAboutIt = (row: LedgerRow) =>
      tellingParts(row).some((part) => part.change === change && part.translation === translation)
    const isWhole = rows.every((row) => rules.includes(row.id) || row.id === 'order' || !isAboutIt(row))
    const where = file ? ` in ${forMarkdown(file)}` : ''
    const lead = isWhole
      ? `Write this${where}, in place of your entry:`
      : `Start from this${where}, and mend the rest by hand:`
    return `${lead}\n\n${codeBlock(line, /\.(?:md|markdown)$/i.test(file ?? '.md') ? 'markdown' : 'text')}`
  }
  return [...rows.flatMap((row) => itemBlocks(row, lines)), ...lines.map(lineBlock)]
}
