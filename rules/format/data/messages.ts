import type { DataType } from '../../model/data-entry.js'
import { defineMessages } from '../../model/evidence.js'
import { defineMeanings } from '../../model/meaning.js'
import { allOf, oneOf, quote } from '../../model/phrases.js'

interface Field {
  path: string
}
type Valued = Field & { text: string }

const TYPE_NAMES: Record<DataType, string> = {
  text: 'text',
  number: 'a number',
  boolean: 'true or false',
  date: 'a date',
  empty: 'empty',
  list: 'a list',
  map: 'fields with values',
}

const field = (path: string) => (path === '' ? 'the entry' : quote(path))

export const sayOfData = defineMessages({
  fieldsFit: ({ name }: { name: string }) => `${quote(name)} has the fields and types of the listed entries`,
  missingField: ({ paths }: { paths: string[] }) =>
    `the entry has no ${oneOf(paths.map(quote))}, which the listed entries have; add it`,
  unknownField: ({ path, like }: Field & { like: string | undefined }) =>
    `no listed entry has the field ${quote(path)}; ${like ? `write ${quote(like)}` : 'take it out'}`,
  wrongType: ({ path, type, usual }: Field & { type: DataType; usual: DataType[] }) =>
    `${field(path)} is ${TYPE_NAMES[type]}, and elsewhere ${oneOf(usual.map((each) => TYPE_NAMES[each]))}${
      usual.includes('text') && (type === 'number' || type === 'boolean') ? '; put it in quotes' : ''
    }`,
  typedTwoWays: ({ path, text }: Valued) =>
    `some YAML parsers read ${quote(text)} in ${field(path)} as text, and others do not; put it in quotes`,
  cutShort: ({ path, text }: Valued) =>
    `${field(path)} ends after ${quote(text)}, since a hash sign starts a comment; put all of it in quotes`,
  newMark: () =>
    'the file starts with a byte order mark, and no listed one does; save it as UTF-8 without one',
  otherHeader: ({ header }: { header: string }) =>
    `the file has other columns or separators than the listed ones; start it with ${quote(header)}`,
  padded: ({ path }: Field) => `${field(path)} starts or ends with white space; take that out`,
  emptyItem: ({ path }: Field) => `${field(path)} has an empty item; take it out`,
  againstSchema: ({ path, problem }: Field & { problem: string }) =>
    `${field(path)} breaks the list’s schema: ${problem}`,
  longText: ({ path, length, limit }: Field & { length: number; limit: number }) =>
    `${field(path)} has ${length} characters, over the limit of ${limit}`,
  lineBreak: ({ path }: Field) => `${field(path)} holds a line break; write it as one line`,
  markup: ({ path, text }: Valued) =>
    `${field(path)} holds ${quote(text)}, which a page made from it would take for Markdown of its own`,
  formula: ({ path, text }: Valued) =>
    `${field(path)} starts with ${quote(text)}, so a spreadsheet would run it as a formula`,
  mapsNothing: ({ key, paths }: { key: string; paths: string[] }) =>
    `the policy’s \`data.${key}\` fits no listed entry; they have ${allOf(paths.map(quote))}`,
})

const titled = (title: string) => ({ cause: { title }, remedy: '' })

export const dataMeanings = defineMeanings(sayOfData, {
  missingField: titled('A field is missing'),
  unknownField: titled('A field that no listed entry has'),
  wrongType: titled('A value of another type'),
  typedTwoWays: titled('A value that YAML parsers read differently'),
  cutShort: titled('A text that a hash sign cuts short'),
  newMark: titled('A byte order mark'),
  otherHeader: titled('A header that no listed file has'),
  padded: titled('White space around a link or a section'),
  emptyItem: titled('An empty item among the links or sections'),
  againstSchema: titled('An entry that breaks the schema'),
  longText: { cause: { options: ({ length }) => [['max-length', 'A long text', length]] }, remedy: '' },
  lineBreak: titled('A line break in a text'),
  markup: titled('Markdown in a text'),
  formula: titled('A cell that starts a formula'),
  mapsNothing: titled('A key of `data` that fits no entry'),
})
