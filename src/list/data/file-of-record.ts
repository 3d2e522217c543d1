// What an entry of data knows of the file that it stands in.
import type { DataMapping } from '../../../rules/model/data-mapping.js'
import type { Range } from '../hunks.js'
import type { DataSchema, SchemaFinding } from './schema.js'
import type { Slot } from './slots.js'
import type { DataSyntax, DataTree } from './tree.js'

export interface DataRules {
  syntax: DataSyntax
  mapping: DataMapping
  schema: DataSchema | undefined
}

export interface FileOfRecord {
  readonly path: string
  readonly text: string
  readonly tree: DataTree
  readonly rules: DataRules
  readonly hasMark: boolean
  readonly frame: [string, string] | undefined
  lineAt(offset: number): number
  sourceOf(range: Range): string
  schemaFindingsOf(record: { slot: Slot }): SchemaFinding[]
}
