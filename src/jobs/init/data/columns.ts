// Each field that some entries have, with its texts.
import { readField } from '../../../list/data/fields.js'
import { valuesIn } from '../../../list/data/values.js'
import { ranked, shareThat } from '../tally.js'
import type { Specimen } from './layouts.js'

export interface DataColumn {
  field: string
  /** Its keys in lower case, with a space between their words. */
  words: string
  /** For each entry in turn. Empty where it has none. */
  cells: string[][]
  /** The first of each entry that has one. */
  texts: string[]
  /** The share of the entries that have it. */
  coverage: number
  /** The share of its texts that differ. */
  variety: number
  isInList: boolean
}

const MOST_SAMPLED = 400
const MOST_FIELDS = 60

export function sampleOf<T>(all: readonly T[], most = MOST_SAMPLED): T[] {
  const step = Math.ceil(all.length / most)
  return all.filter((_each, at) => at % step === 0)
}

export function columnOf(specimens: readonly Specimen[], field: string, isInList = false): DataColumn {
  const cells = specimens.map((specimen) => readField(specimen, field, specimen.file).map(({ text }) => text))
  const texts = cells.flatMap(([first]) => first ?? [])
  return {
    field,
    words: field
      .replace(/(?<=\p{Ll})(?=\p{Lu})|[^\p{L}\d]+/gu, ' ')
      .toLowerCase()
      .trim(),
    cells,
    texts,
    coverage: shareThat(cells, (cell) => cell.length > 0),
    variety: new Set(texts).size / Math.max(1, texts.length),
    isInList,
  }
}

/** The commonest first. A field of an item of a list counts too, as `links.url` does. */
export function columnsOf(specimens: readonly Specimen[]): DataColumn[] {
  const paths = specimens.flatMap(({ node }) => [
    ...new Set(valuesIn(node).flatMap(({ path, type }) => (type === 'text' ? path : []))),
  ])
  return ranked(paths)
    .filter(({ value }) => !/[*{}]|^\[/.test(value))
    .slice(0, MOST_FIELDS)
    .map(({ value }) => columnOf(specimens, value.replaceAll('[]', '') || '$value', value.includes('[]')))
    .filter(({ coverage }) => coverage > 0)
}
