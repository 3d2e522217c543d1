// Which column of a table describes its entries. No single row decides that, since a contributor writes it.
import { cellsOf } from './read-line.js'

const TITLE = /descri[pbçz]|beschreibung|summary|\babout\b|描述|简介|介绍|説明|설명|описание/i
const LINK = /\[[^[\]]*\]\([^()]*\)|https?:\/\/\S+/g
const ROWS_ASKED = 25

/** The cell with the most letters outside links, or `undefined` where none has any. */
function wordiest(row: string): number | undefined {
  const letters = cellsOf(row).map((cell) => cell.replace(LINK, '').match(/\p{L}/gu)?.length ?? 0)
  const most = Math.max(...letters)
  return most > 0 ? letters.indexOf(most) : undefined
}

/** `table` is its lines: the head, the rule under it, and the rows. */
export function descriptionColumnOf([head = '', , ...rows]: readonly string[]): number | undefined {
  const titled = cellsOf(head).findIndex((title) => TITLE.test(title))
  if (titled >= 0) return titled
  const votes = rows.slice(0, ROWS_ASKED).flatMap((row) => wordiest(row) ?? [])
  const votesFor = (column: number) => votes.filter((vote) => vote === column).length
  return votes.toSorted((a, b) => votesFor(b) - votesFor(a) || a - b)[0]
}
