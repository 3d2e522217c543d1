// What a new version of a data file brings that changes how it is read, or whether it is.
import type { Unexplained } from '../../../rules/model/submission.js'
import type { DataFile } from './file.js'
import { lineEndingIn } from './text.js'
import { plainOf } from './tree.js'
import { pathsIn } from './values.js'

const MOST_SHOWN = 5
const MOST_BLANK_LINES = 10

/** Those of `after` that `before` did not have as often in the same entry. */
function newAmong<Found extends { offset: number }>(
  [before, after]: [DataFile, DataFile],
  foundIn: (file: DataFile) => readonly Found[],
  gistOf: (found: Found) => string,
): Found[] {
  if (foundIn(after).length === 0) return []
  const keyOf = (file: DataFile, found: Found) => `${gistOf(found)} ${file.recordAt(found.offset)?.name}`
  const known = new Map<string, number>()
  const count = (key: string, step: number) => known.set(key, (known.get(key) ?? 0) + step).get(key) ?? 0
  for (const found of foundIn(before)) count(keyOf(before, found), 1)
  return foundIn(after)
    .filter((found) => count(keyOf(after, found), -1) < 0)
    .slice(0, MOST_SHOWN)
}

function newOddities(before: DataFile, after: DataFile): Unexplained[] {
  const oddities = newAmong(
    [before, after],
    ({ tree }) => tree.oddities,
    ({ what }) => what,
  )
  return oddities.map(({ kind, what, offset }) => {
    const place = { file: after.path, line: after.lineAt(offset) }
    return kind === 'device'
      ? { cause: 'newDevice', ...place, what }
      : { cause: 'notPortable', ...place, what }
  })
}

function newMark(before: DataFile, after: DataFile): Unexplained[] {
  if (!before.text || !after.text || before.hasMark === after.hasMark) return []
  const place = { file: after.path, line: 1 }
  const what = 'the file now starts with a byte order mark; save it as UTF-8 without one'
  return [after.hasMark ? { cause: 'notPortable', ...place, what } : { cause: 'whiteSpace', ...place }]
}

/** Many parsers of CSV take the first line ending for the only one. */
function newLineEnding(before: DataFile, after: DataFile): Unexplained[] {
  const otherEndingIn = ({ text }: DataFile) =>
    text.search(lineEndingIn(text) === '\n' ? /\r\n/ : /(?<!\r)\n/)
  const offset = after.rules.syntax.isSheet && otherEndingIn(before) < 0 ? otherEndingIn(after) : -1
  return offset < 0 ? [] : [{ cause: 'whiteSpace', file: after.path, line: after.lineAt(offset) }]
}

/** Those that stand in long runs, wherever that is: between entries, within one, or at the end of a new file. */
function newBlankLines(before: DataFile, after: DataFile): Unexplained[] {
  const inRunsOf = ({ text }: DataFile) =>
    Array.from(text.matchAll(/\n[\s,]*\n/g), ([run]) => run.split('\n').length - 2)
      .filter((length) => length > MOST_BLANK_LINES)
      .reduce((sum, length) => sum + length, 0)
  const count = inRunsOf(after) - inRunsOf(before)
  return count > MOST_BLANK_LINES ? [{ cause: 'blankLines', file: after.path, count }] : []
}

/** `format` tells of those within an entry. */
function newSchemaFaults(before: DataFile, after: DataFile): Unexplained[] {
  const file = after.path
  if ('unchecked' in after.schemaFindings)
    return [{ cause: 'schemaUnchecked', file, reason: after.schemaFindings.unchecked }]
  const outsideEntries = (version: DataFile) => version.schemaFindingsOf(undefined)
  return newAmong([before, after], outsideEntries, ({ problem }) => problem.replace(/\d+/g, '')).map(
    ({ offset, problem }) => ({ cause: 'breaksSchema', file, line: after.lineAt(offset), problem }),
  )
}

/** Listed entries may lack a link, but no rule could check a new one without. */
function newLinkless(before: DataFile, after: DataFile): Unexplained[] {
  const linkless = ({ records, strays }: DataFile) =>
    [...records.filter((record) => record.readings('url').length === 0), ...strays].map((record) => ({
      record,
      offset: record.slot.start,
    }))
  const fields = [after.rules.mapping.url].flat()
  return newAmong([before, after], linkless, ({ record }) => record.name).map(({ record: { line } }) => ({
    cause: 'noLink',
    file: after.path,
    line,
    fields,
  }))
}

export const noveltiesIn = (before: DataFile, after: DataFile): Unexplained[] =>
  [newOddities, newMark, newLineEnding, newBlankLines, newLinkless, newSchemaFaults].flatMap((find) =>
    find(before, after),
  )

/** All its values but the entries. The same text can mean another thing beside another entry. */
export const skeletonOfFile = (file: DataFile): string =>
  file.records[0]?.slot.node === file.tree.root
    ? ''
    : JSON.stringify(plainOf(file.tree.root, file.entryNodes))

export const withoutEntries = ({ path, tree, rules: { mapping } }: DataFile): Unexplained => ({
  cause: 'noEntries',
  file: path,
  wanted: [mapping.url]
    .flat()
    .map((field) => (mapping.entries === '.' ? field : `${mapping.entries}.${field}`)),
  paths: pathsIn([tree.root]),
})
