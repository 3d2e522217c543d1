// Table rows -> what each column holds.
import type { Shape } from '../../../rules/format/shape.js'
import { isTextLink, plainText } from '../../../rules/model/inline.js'
import type { Cell } from '../../../rules/model/markdown-entry.js'
import type { Sample } from './samples.js'
import { commonest, HABIT, habitsAmong, shareThat } from './tally.js'

const MOST_VALUES = 8
/** A few values are a fixed choice only if rows repeat them this often, and hardly any row has another. */
const CHOICE = { rowsPerValue: 3, share: 0.95 }
const FEWEST_WORDS_IN_DESCRIPTION = 2

function valuesOf(cells: readonly Cell[]): string[] | undefined {
  const sources = cells.map((cell) => cell.source)
  const values = habitsAmong(sources, sources.length, HABIT.value)
  const isChoice =
    values.length <= Math.min(MOST_VALUES, sources.length / CHOICE.rowsPerValue) &&
    shareThat(sources, (source) => values.includes(source)) >= CHOICE.share
  return isChoice ? values : undefined
}

const meanWords = (cells: readonly Cell[]) =>
  cells.flatMap((cell) => plainText(cell.parts).match(/\p{sc=Han}|\p{L}+/gu) ?? []).length / cells.length

export function learnColumns(rows: readonly Sample[]): Shape['columns'] {
  const width = commonest(rows.map(({ entry }) => entry.syntax.cells?.length)) ?? 0
  const regular = rows.filter(({ entry }) => entry.syntax.cells?.length === width)
  const nameAt = commonest(
    regular.map(({ entry }) => entry.syntax.cells?.findIndex((cell) => cell.parts.some(isTextLink))),
  )
  const columns = Array.from({ length: width }, (_, at) => {
    const cells = regular.flatMap(({ entry }) => entry.syntax.cells?.[at] ?? [])
    const name = commonest(regular.map(({ titles }) => titles[at])) || `Column ${at + 1}`
    return { name, isName: at === nameAt, values: valuesOf(cells), words: meanWords(cells) }
  })
  const [description] = columns
    .filter(({ isName, values, words }) => !isName && !values && words >= FEWEST_WORDS_IN_DESCRIPTION)
    .sort((a, b) => b.words - a.words)
  return columns.map((column) => {
    const { name, isName, values } = column
    if (isName) return { name, holds: 'name' }
    return column === description
      ? { name, holds: 'description' }
      : { name, holds: 'text', ...(values && { values }) }
  })
}
