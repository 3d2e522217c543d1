// Entries -> which of their fields is the name, the description and the section.
import type { DataMapping } from '../../../../rules/model/data-mapping.js'
import { ranked, shareThat } from '../tally.js'
import { columnOf, type DataColumn } from './columns.js'
import type { Layout } from './layouts.js'
import type { LearntLinks } from './links.js'

/** Each list runs from the surest name of a key to the least sure. A language may follow, as in `title.en`. */
const NAMES = [
  /^(?:name|title)(?: en)?$/,
  /^(?!author|owner|user|file)\w+ (?:name|title)$/,
  /^(?:project|tool|app|label|company|product|slug|id)$/,
]
const DESCRIPTIONS = [
  /(?:^| )(?:description|desc)(?: en)?$/,
  /\b(?:summary|tagline|about|blurb|abstract|intro|text)\b/,
]
const CATEGORIES = [
  /^(?:\w+ )?(?:category|section|group)(?: id)?$/,
  /^(?:categories|sections|topic|type|kind)$/,
]
const TAGS = [/^(?:tags?|topics|keywords|labels)$/]

const byKey = (columns: readonly DataColumn[], patterns: readonly RegExp[]) =>
  patterns.flatMap((pattern) => columns.filter(({ words }) => pattern.test(words)))

const lengthOf = ({ texts }: DataColumn) => texts.join('').length / Math.max(1, texts.length)
const isProse = ({ texts }: DataColumn) =>
  shareThat(texts, (text) => /\s.*\s|\p{sc=Han}{5}/u.test(text)) >= 0.7
const isAddress = ({ texts }: DataColumn) =>
  shareThat(texts, (text) => /^https?:|\.(?:svg|png|jpg)$/.test(text)) > 0.5

export function nameColumnOf(
  { entries, specimens }: Layout,
  columns: readonly DataColumn[],
): DataColumn | undefined {
  const names = columns.filter((column) => column.coverage >= 0.8 && !column.isInList && !isAddress(column))
  const own = entries === '.' ? ['$file', '$folder'] : entries.endsWith('*') ? ['$key'] : []
  const unnamed = names.filter(
    (column) => column.variety >= 0.9 && lengthOf(column) <= 30 && !/\d{4}-/.test(column.texts[0] ?? ''),
  )
  const placed = own.map((field) => columnOf(specimens, field)).filter(({ variety }) => variety >= 0.7)
  return [...byKey(names, NAMES.slice(0, 2)), ...placed, ...byKey(names, NAMES), ...unnamed][0]
}

function descriptionOf(columns: readonly DataColumn[], name: DataColumn | undefined): DataColumn | undefined {
  const others = columns.filter(
    (column) => column.field !== name?.field && !column.isInList && !isAddress(column),
  )
  const prose = others.filter((column) => column.coverage >= 0.5 && column.variety >= 0.7 && isProse(column))
  return [...byKey(others, DESCRIPTIONS).filter(({ coverage }) => coverage >= 0.1), ...prose][0]
}

/** The share of entries with a value that no other has is how often a new entry would be held for one. */
function isClosed({ cells, coverage }: DataColumn, mostAlone: number): boolean {
  const values = ranked(cells.flat())
  const alone = new Set(values.flatMap(({ value, times }) => (times === 1 ? value : [])))
  return (
    coverage >= 0.9 &&
    values.length > 1 &&
    shareThat(cells, (cell) => cell.some((text) => alone.has(text))) <= mostAlone
  )
}

function sectionOf({ entries, specimens }: Layout, columns: readonly DataColumn[]): string | undefined {
  const isNested = (entries.match(/\[\]|\*/g) ?? []).length > 1
  const around = (fields: string[]) => fields.map((field) => columnOf(specimens, field))
  const parents = ['name', 'title', 'category', 'section', 'label', 'id', '$key'].map(
    (key) => `$parent.${key}`,
  )
  // Folders such as `a` and `b` only spread the files.
  const places = around(entries === '.' ? ['$folder'] : ['$folder', '$file']).filter(
    (column) => lengthOf(column) > 2,
  )
  const isSmall = specimens.length < 100
  return [
    ...(isNested ? around(parents).filter((column) => isClosed(column, 0.5)) : []),
    ...byKey(columns, CATEGORIES).filter((column) => isClosed(column, isSmall ? 0.3 : 0.1)),
    ...places.filter((column) => isClosed(column, 0.2)),
    ...byKey(columns, TAGS).filter((column) => isClosed(column, 0.04)),
  ][0]?.field
}

export function learnMapping(
  layout: Layout,
  columns: readonly DataColumn[],
  links: LearntLinks,
): DataMapping {
  const name = nameColumnOf(layout, columns)
  const [url = '', ...others] = links.url
  const optional = {
    repository: links.repository,
    description: descriptionOf(columns, name)?.field,
    section: sectionOf(layout, columns),
  }
  return {
    entries: layout.entries,
    name: name?.field ?? /^[^{]*\{([^{}]+)\}$/.exec(url)?.[1] ?? url,
    url: others.length > 0 ? links.url : url,
    ...Object.fromEntries(Object.entries(optional).filter(([, field]) => field !== undefined)),
  }
}
