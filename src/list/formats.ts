// The table of formats: which one reads a file.
import { posix } from 'node:path'
import { isDataFile, type DataMapping } from '../../rules/model/data-mapping.js'
import { RunError } from '../run-error.js'
import type { DataSyntax } from './data/tree.js'
import type { ListFormat } from './format.js'
import { markdown } from './formats/markdown/format.js'

export interface FormatSettings {
  mappingOf(path: string): DataMapping | undefined
}

/** The text of a file on the default branch, such as a schema. */
export type ReadText = (path: string) => Promise<string | undefined>

const yaml = async () => (await import('./formats/yaml/syntax.js')).yamlSyntax

/** By a file's ending. With `import()`, so that a list pays only for its own parser. */
const DATA_FORMATS: Partial<Record<string, () => Promise<DataSyntax>>> = {
  '.yml': yaml,
  '.yaml': yaml,
  '.json': async () => (await import('./formats/json/syntax.js')).jsonSyntax,
  '.toml': async () => (await import('./formats/toml/syntax.js')).tomlSyntax,
  '.csv': async () => (await import('./formats/csv/syntax.js')).csvSyntax,
}

export const DATA_ENDINGS = Object.keys(DATA_FORMATS)

export const dataSyntaxOf = async (path: string): Promise<DataSyntax | undefined> =>
  DATA_FORMATS[posix.extname(path).toLowerCase()]?.()

/** Whatever is not data is Markdown, since a README may have any ending or none. */
export async function formatOf(
  path: string,
  settings: FormatSettings,
  readText: ReadText,
): Promise<ListFormat> {
  const syntax = await dataSyntaxOf(path)
  if (!syntax) return markdown
  const mapping = settings.mappingOf(path)
  if (!mapping)
    throw new RunError(
      `${path} is data, and the policy has no \`data\` that says how to read it. \`listkeeper init\` writes one.`,
    )
  const schema = mapping.schema && {
    path: mapping.schema,
    text: await readText(mapping.schema),
    syntax: await dataSyntaxOf(isDataFile(mapping.schema) ? mapping.schema : 'schema.json'),
  }
  return (await import('./data/format.js')).dataFormatOf(syntax, mapping, schema || undefined)
}
