// How an entry is written in a list that is kept as data.
import type { DataMapping } from './data-mapping.js'

export type DataType = 'text' | 'number' | 'boolean' | 'date' | 'empty' | 'list' | 'map'

/** Of YAML without quotes: versions 1.1 and 1.2 give it different types, or a hash sign ends it early. */
export type Doubt = 'typedTwoWays' | 'cutShort'

export type MappedField = 'name' | 'url' | 'repository' | 'description' | 'section'

export interface DataValue {
  /** Such as `links[].url`. That of the entry itself is empty. */
  path: string
  /** The path of the map that it is a field of. */
  parent?: string | undefined
  /** The last key of the path, as it is written. */
  key: string
  type: DataType
  /** Empty for a list or a map. */
  text: string
  doubt: Doubt | undefined
}

/** What the list's JSON Schema says against a part of a file. */
export interface SchemaFault {
  path: string
  problem: string
}

export interface DataEntry {
  kind: 'data'
  mapping: DataMapping
  /** Those that it has, as the mapping reads them. */
  mapped: Partial<Record<MappedField, string>>
  sections: string[]
  /** The first row of its file, without quotes, where that is one that spreadsheets open. */
  header: string | undefined
  /** Its file starts with a byte order mark. */
  hasMark: boolean
  /** What stands before and behind the entries of its file, if the file is there for them alone. */
  frame(): [string, string] | undefined
  values(): DataValue[]
  /** What each `*` on the way to it stands for, under the path `$key`. */
  keys(): DataValue[]
  /** Equal for two entries that differ in their addresses alone. */
  withoutUrls(): string
  /** Its source with another description or other addresses, if they can be written there. */
  sourceWith(fields: { description?: string; urls?: readonly string[] }): string | undefined
  schemaFaults(): SchemaFault[]
  isKeyInSchema(key: string): boolean
}
