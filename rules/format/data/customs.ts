// How the listed entries are written, which is what a new one is held to.
import type { DataEntry, DataType, MappedField } from '../../model/data-entry.js'
import type { DataMapping } from '../../model/data-mapping.js'
import type { ListedEntry } from '../../model/list.js'

export interface FieldCustom {
  types: Set<DataType>
  /** How many texts it holds in all, and how many of them are web addresses. */
  texts: number
  addresses: number
  /** The looks of those of its values that YAML 1.1 and 1.2 type differently. */
  doubtful: Set<string>
  hasLineBreaks: boolean
  /** A text in it starts or ends with white space. */
  isPadded: boolean
}

export interface Customs {
  entries: number
  having: Partial<Record<MappedField, number>>
  fields: Map<string, FieldCustom>
  hasMark: boolean
  headers: Set<string>
}

/** A list that writes dates without quotes has not thereby chosen to write `no` so. */
export const lookOf = (text: string): string =>
  /^\d{4}-/.test(text) ? 'date' : /\d/.test(text) ? 'number' : 'word'

function note(customs: Customs, entry: DataEntry): void {
  customs.entries++
  customs.hasMark ||= entry.hasMark
  if (entry.header !== undefined) customs.headers.add(entry.header)
  for (const [field, text] of Object.entries(entry.mapped) as [MappedField, string | undefined][])
    if (text !== undefined) customs.having[field] = (customs.having[field] ?? 0) + 1
  for (const { path, type, text, doubt } of [...entry.keys(), ...entry.values()]) {
    const custom = customs.fields.get(path) ?? {
      types: new Set(),
      texts: 0,
      addresses: 0,
      doubtful: new Set(),
      hasLineBreaks: false,
      isPadded: false,
    }
    customs.fields.set(path, custom)
    custom.types.add(type)
    if (type === 'text' && text !== '') custom.texts++
    if (/^https?:\/\//.test(text)) custom.addresses++
    if (doubt === 'typedTwoWays') custom.doubtful.add(lookOf(text))
    custom.hasLineBreaks ||= text.trimEnd().includes('\n')
    custom.isPadded ||= text !== text.trim()
  }
}

const known = new WeakMap<readonly ListedEntry[], Map<DataMapping, Customs>>()

/** Of the entries that are read by the same mapping. */
export function customsOf(listed: readonly ListedEntry[], mapping: DataMapping): Customs {
  const byMapping = known.get(listed) ?? new Map<DataMapping, Customs>()
  known.set(listed, byMapping)
  const customs = byMapping.get(mapping) ?? {
    entries: 0,
    having: {},
    fields: new Map(),
    hasMark: false,
    headers: new Set(),
  }
  if (byMapping.has(mapping)) return customs
  byMapping.set(mapping, customs)
  for (const entry of listed) {
    const syntax = entry.read()?.syntax
    if (syntax?.kind === 'data' && syntax.mapping === mapping) note(customs, syntax)
  }
  return customs
}
