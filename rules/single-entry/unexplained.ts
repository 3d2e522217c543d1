// The answer for each thing that is no change to an entry.
import { fail, type Answer } from '../model/answer.js'
import { defineMessages, type Data, type Evidence } from '../model/evidence.js'
import { NOT_READ, underAnyPolicy } from '../model/hold-cause.js'
import { defineMeanings } from '../model/meaning.js'
import { allOf, count, figure, oneOf, quote, twoReadingsAt } from '../model/phrases.js'
import type { Unexplained } from '../model/submission.js'
import type { Hold } from '../model/verdict.js'

type Cause = Unexplained['cause']
type Sentences = { [Code in Cause]: (data: Unexplained & { cause: Code }) => string }

const say = defineMessages({
  noDiff: ({ reason }) => reason,
  tangledHistory: () => 'the history of the branch is too tangled to foresee its merge',
  irregularFile: () => 'the list is not an ordinary file on both sides of the change',
  emptied: () => 'the file is left empty, and is not deleted',
  notText: () => 'the list is not UTF-8 text',
  carriageReturns: () =>
    'the lines of the list end in a bare carriage return, so git takes it for one line; save it with LF or CRLF',
  broken: ({ line, reason }) => `the file cannot be read, on line ${line}: ${reason}`,
  brokenAlready: ({ line, reason }) =>
    `the file could not be read before this change either, on line ${line}: ${reason}`,
  overLimit: ({ what, limit, unit }) => `${what} is over the limit of ${figure(limit)} ${unit}`,
  addedText: ({ line, text }) => `line ${line} is no entry: ${quote(text)}`,
  removedText: ({ line, text }) => `line ${line}, which is no entry, is removed or edited: ${quote(text)}`,
  whiteSpace: ({ line }) => `white space or line endings change, first on line ${line}`,
  notRendered: ({ line }) => `line ${line} does not render as an entry`,
  twoReadings: ({ line, text }) => `line ${line} ${twoReadingsAt(text)}`,
  disturbs: ({ line, addsBlankLines }) =>
    `the entry on line ${line} changes how the lines around it render${addsBlankLines ? '; remove the added blank lines' : ''}`,
  translatedAlready: ({ name, line }) => `${quote(name)} is there already, on line ${line}`,
  blankLines: (blank) => `${count(blank.count, 'blank line')} are added`,
  ambiguousMerge: () =>
    'the lines around the change repeat, so it is not certain where git would put it; update the branch',
  landed: () => 'the default branch holds this change already',
  outsideEntries: ({ line, text, isRemoved }) =>
    `line ${line} is outside any entry, and is ${isRemoved ? 'removed or edited' : 'new or edited'}: ${quote(text)}`,
  newDevice: ({ line, what }) => `line ${line} brings ${what}, which changes how the file is read`,
  notPortable: ({ line, what }) => `on line ${line}, ${what}`,
  noLink: ({ line, fields }) => `the entry on line ${line} has no link in ${oneOf(fields.map(quote))}`,
  breaksSchema: ({ line, problem }) => `line ${line} breaks the list’s schema: ${problem}`,
  schemaUnchecked: ({ reason }) => `the list’s schema cannot be applied: ${reason}`,
  noEntries: ({ wanted, paths }) =>
    `the file holds no entry, which takes ${oneOf(wanted.map(quote))}${paths.length > 0 ? `; it has ${allOf(paths.map(quote))}` : ''}`,
  otherValues: () => 'values outside the entries change',
} satisfies Sentences)

/** A line that opens with a link to another site is meant as an entry, and no rule has seen it. */
const BROKEN_ENTRY = /^[\s>|*_+\d.)-]*(?:<li\b.*\bhref|\[(?!!)[^\]]*\]\s*\(\s*<?https?:)/i

const PROSE = underAnyPolicy('A heading, prose or another line that is no entry')

export const unexplainedMeanings = defineMeanings(say, {
  addedText: { approvable: ({ text }) => !BROKEN_ENTRY.test(text), cause: PROSE },
  removedText: { approvable: true, cause: PROSE },
  whiteSpace: { approvable: true },
  blankLines: { approvable: true },
  outsideEntries: { approvable: true, cause: underAnyPolicy('A change outside the entries of a data file') },
  newDevice: { cause: underAnyPolicy('A new anchor, alias, tag or document in YAML') },
  broken: { cause: underAnyPolicy('A file that its parser refuses') },
  brokenAlready: { cause: NOT_READ },
  notPortable: { cause: underAnyPolicy('Data that parsers read differently') },
  noLink: { cause: underAnyPolicy('An entry without a link') },
  noEntries: { cause: underAnyPolicy('A data file that holds no entry') },
  breaksSchema: { cause: underAnyPolicy('A file that breaks the schema') },
  schemaUnchecked: { cause: NOT_READ },
  twoReadings: { cause: underAnyPolicy('Markdown that can be read in two ways') },
  overLimit: { cause: NOT_READ },
  noDiff: { cause: NOT_READ },
  tangledHistory: { cause: NOT_READ },
})

/** A person decides on the rest. */
const VERDICTS: Partial<Record<Cause, Hold>> = {
  landed: 'close',
  broken: 'rework',
  notPortable: 'rework',
  noLink: 'rework',
  noEntries: 'rework',
  breaksSchema: 'rework',
  notRendered: 'rework',
  twoReadings: 'rework',
  disturbs: 'rework',
  blankLines: 'rework',
  translatedAlready: 'rework',
}

export function answerForUnexplained({ cause, ...data }: Unexplained, namesFile: boolean): Answer {
  const evidence = (say[cause] as unknown as (data: Data) => Evidence)(data)
  const saw = namesFile && data.file ? `in ${data.file}, ${evidence.saw}` : evidence.saw
  return fail(VERDICTS[cause] ?? 'human', { ...evidence, saw })
}
