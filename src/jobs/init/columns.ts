// Table rows -> what each column holds.
import type { Shape } from '../../../rules/format/shape.js'
import { shownParts } from '../../../rules/model/inline-html.js'
import { isTextLink, plainText } from '../../../rules/model/inline.js'
import type { Cell } from '../../../rules/model/markdown-entry.js'
import type { Sample } from './samples.js'
import { commonest, HABIT, habitsAmong, shareThat } from './tally.js'

const MOST_VALUES = 8
/** A few values are a fixed choice only if rows repeat them this often, and hardly any row has another. */
const CHOICE = { rowsPerValue: 3, share: 0.95 }
const FEWEST_WORDS_IN_DESCRIPTION = 2

const BLANK = /^(?:[-–—]*|n\/a)$/i
/** Next year's is a value that no row has yet. */
const NUMBER = /^v?\d[\d\s.,/-]*$/

/** Blank cells say nothing of whether the others are a choice or free text. */
function valuesOf(cells: readonly Cell[]): string[] | undefined {
  const sources = cells.map((cell) => cell.source)
  const values = habitsAmong(sources, sources.length, HABIT.value)
  const filled = sources.filter((source) => !BLANK.test(source))
  const isChoice =
    values.length <= Math.min(MOST_VALUES, sources.length / CHOICE.rowsPerValue) &&
    shareThat(filled, (source) => values.includes(source) && !NUMBER.test(source)) >= CHOICE.share
  return isChoice ? values : undefined
}

const meanWords = (cells: readonly Cell[]) =>
  cells.flatMap((cell) => plainText(cell.parts).match(/\p{sc=Han}|\p{L}+/gu) ?? []).length / cells.length

export function learnColumns(rows: readonly Sample[]): Shape['columns'] {
  const width = commonest(rows.map(({ entry }) => entry.syntax.cells?.length)) ?? 0
  const regular = rows.filter(({ entry }) => entry.syntax.cells?.length === width)
  const linkAt = commonest(
    regular.map(({ entry }) => entry.syntax.cells?.findIndex((cell) => cell.parts.some(isTextLink))),
  )
  // Where the links all say the same, the name has a column of its own.
  const ownAt = commonest(
    regular.map(({ entry }) =>
      entry.syntax.cells?.findIndex(
        ({ parts }) =>
          !parts.some(isTextLink) &&
          entry.name !== entry.links[0]?.text.trim() &&
          plainText(shownParts(parts)).trim() === entry.name,
      ),
    ),
  )
  const nameAt = ownAt === -1 ? linkAt : ownAt
  const columns = Array.from({ length: width }, (_, at) => {
    const cells = regular.flatMap(({ entry }) => entry.syntax.cells?.[at] ?? [])
    const name = commonest(regular.map(({ titles }) => titles[at])) || `Column ${at + 1}`
    return {
      name,
      isName: at === nameAt,
      isLink: at === linkAt,
      values: valuesOf(cells),
      words: meanWords(cells),
    }
  })
  const [description] = columns
    .filter(
      ({ isName, isLink, values, words }) =>
        !isName && !isLink && !values && words >= FEWEST_WORDS_IN_DESCRIPTION,
    )
    .sort((a, b) => b.words - a.words)
  return columns.map((column) => {
    const { name, isName, isLink, values } = column
    if (isName) return { name, holds: 'name' }
    if (isLink) return { name, holds: 'link' }
    return column === description
      ? { name, holds: 'description' }
      : { name, holds: 'text', ...(values && { values }) }
  })
}
