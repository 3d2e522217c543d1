// A format's syntax, a mapping and a schema -> a way to read the files of a list.
import type { DataMapping } from '../../../rules/model/data-mapping.js'
import { messageOf, RunError } from '../../run-error.js'
import type { ListFormat } from '../format.js'
import { LIMITS } from '../limits.js'
import { readDataDocument } from './document.js'
import { readTree } from './read-tree.js'
import type { DataSchema } from './schema.js'
import { plainOf, type DataSyntax } from './tree.js'

export interface SchemaFile {
  path: string
  text: string | undefined
  syntax: DataSyntax | undefined
}

export async function loadSchema({ path, text, syntax }: SchemaFile): Promise<DataSchema> {
  const refuse = (why: string) =>
    new RunError(`The schema ${path}, which \`data.schema\` names, ${why}. Mend it, or take the key out.`)
  if (!text || !syntax) throw refuse('is empty or no file of the default branch')
  const tree = readTree(text, syntax)
  if ('cause' in tree)
    throw refuse(
      tree.cause === 'broken' ? `is broken on line ${tree.line}: ${tree.reason}` : 'cannot be read',
    )
  if (tree.root.kind !== 'map') throw refuse('is no JSON Schema')
  const { dataSchemaOf } = await import('./schema.js')
  try {
    return dataSchemaOf(plainOf(tree.root))
  } catch (error) {
    throw refuse(`is no JSON Schema (${messageOf(error)})`)
  }
}

/** Thousands of files share one, and documents are kept by its identity. */
const made = new WeakMap<
  DataMapping,
  Map<DataSyntax, { schemaText: string | undefined; format: Promise<ListFormat> }>
>()

async function make(syntax: DataSyntax, mapping: DataMapping, schemaFile?: SchemaFile): Promise<ListFormat> {
  const rules = { syntax, mapping, schema: schemaFile && (await loadSchema(schemaFile)) }
  return { mostBytes: LIMITS.dataBytes, read: (path, text) => readDataDocument(path, text, rules) }
}

export function dataFormatOf(
  syntax: DataSyntax,
  mapping: DataMapping,
  schema?: SchemaFile,
): Promise<ListFormat> {
  const bySyntax = made.get(mapping) ?? made.set(mapping, new Map()).get(mapping)
  const known = bySyntax?.get(syntax)
  if (known && known.schemaText === schema?.text) return known.format
  const format = make(syntax, mapping, schema)
  bySyntax?.set(syntax, { schemaText: schema?.text, format })
  return format
}
