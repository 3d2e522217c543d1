// The table of formats: which one reads a file.
import type { DataMapping } from '../../rules/model/data-mapping.js'
import type { ListFormat } from './format.js'
import { markdown } from './formats/markdown/format.js'

export interface FormatSettings {
  mappingOf(path: string): DataMapping | undefined
}

/** The text of a file on the default branch, such as a schema. */
export type ReadText = (path: string) => Promise<string | undefined>

interface Row {
  ending: RegExp
  /** With `import()`, so that a list pays only for its own parser. */
  load(path: string, mapping: DataMapping | undefined, readText: ReadText): Promise<ListFormat>
}

const FORMATS: Row[] = []

/** Whatever no row claims is Markdown, since a README may have any ending or none. */
export async function formatOf(
  path: string,
  settings: FormatSettings,
  readText: ReadText,
): Promise<ListFormat> {
  const row = FORMATS.find(({ ending }) => ending.test(path))
  return row ? row.load(path, settings.mappingOf(path), readText) : markdown
}
