// What the columns of one table hold.
import { descriptionColumnOf } from './description-column.js'
import { columnOfNames } from './name-column.js'
import { cellsOf } from './read-line.js'

export interface TableColumns {
  descriptionAt: number | undefined
  /** -1 where the links are the names. */
  nameAt: number
}

/** The head, the rule under it, and enough rows to go by. */
const LINES_ASKED = 27

export function tableColumnsOf(lines: readonly string[]): TableColumns {
  const [head = [], , ...body] = lines.slice(0, LINES_ASKED).map(cellsOf)
  return { descriptionAt: descriptionColumnOf(lines), nameAt: columnOfNames(head, body) ?? -1 }
}
