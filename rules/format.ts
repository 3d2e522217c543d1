import { correct } from './format/correct.js'
import { checkData } from './format/data/check.js'
import { dataMeanings } from './format/data/messages.js'
import { isEcho } from './format/echoes.js'
import { faultsOf } from './format/faults.js'
import { withHttps } from './format/https.js'
import { formatMeanings } from './format/meanings.js'
import { sayOfFormat as say } from './format/messages.js'
import { describeShape, shape, type Shape } from './format/shape.js'
import { fail, pass, type Answers } from './model/answer.js'
import { subjectOf, type PlacedEntry } from './model/change.js'
import { isDataFile } from './model/data-mapping.js'
import { isMarkdown, type MarkdownLine } from './model/entry.js'
import { defineRule, type Context } from './model/rule.js'
import type { Submission } from './model/submission.js'

async function checkLine(
  entry: MarkdownLine,
  { placement, ambiguity, readLine: readAny }: PlacedEntry,
  { options, facts }: Context<Shape>,
): Promise<Answers> {
  const readLine = (source: string) => {
    const read = readAny(source)
    return read && isMarkdown(read) ? read : undefined
  }
  const faults = faultsOf(entry, options, placement)
  if (faults.length === 0 && ambiguity) return fail('rework', say.twoReadings({ text: ambiguity }))
  if (faults.length === 0) return pass(say.fits({ text: entry.source }))
  const secure = await withHttps(entry, faults, facts)
  const start = (secure && readLine(secure)) || entry
  const fits = start !== entry && faultsOf(start, options, placement).length === 0
  const line = fits ? start.source : correct(start, options, placement, readLine)
  return faults.map((fault) => fail('rework', fault, line ? { kind: 'line', line } : undefined))
}

const check = (placed: PlacedEntry, context: Context<Shape>): Answers | Promise<Answers> =>
  isMarkdown(placed.entry) ? checkLine(placed.entry, placed, context) : checkData(placed, context)

function isAboutData({ changes = [], listPaths = [] }: Partial<Submission> = {}): boolean {
  const paths = changes.length > 0 ? changes.map((change) => subjectOf(change).file) : listPaths
  return paths.length > 0 && paths.every(isDataFile)
}

export const format = defineRule({
  id: 'format',
  enabled: 'by default',
  options: shape,
  conflict: ({ layout, columns }) =>
    layout === 'table' && columns.filter((column) => column.holds === 'name').length !== 1
      ? 'a table needs `columns`, exactly one of them with `holds: name`'
      : undefined,
  requires: (options, _allowance, submission) =>
    isAboutData(submission)
      ? 'the fields and types of the listed entries, with plain text in them'
      : describeShape(options),
  newLine: check,
  translated: check,
  isEcho,
  meanings: { ...formatMeanings, ...dataMeanings },
})
