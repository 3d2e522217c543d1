import type { Entry } from '../model/entry.js'
import { isTextLink } from '../model/inline.js'
import type { Cell } from '../model/markdown-entry.js'
import { count, oneOf, quote } from '../model/phrases.js'
import { afterNameFaults, badgeFaults } from './extras.js'
import { descriptionFaults, nameFaults } from './prose.js'
import type { Shape } from './shape.js'

type Column = Shape['columns'][number]

function* nameCellFaults(entry: Entry, cell: Cell, shape: Shape): Generator<string> {
  const anatomy = entry.markdown
  if (cell.parts.find(isTextLink) !== entry.markdown.parts.find(isTextLink))
    yield 'the first link is not in the name column'
  if (anatomy.afterName.some((part) => !('url' in part) && /[^\s[\](),]/.test(part.text))) {
    yield 'text follows the name in its cell'
  }
  yield* nameFaults(entry, anatomy, shape)
  yield* afterNameFaults(anatomy.afterName, shape)
}

function* cellFaults(entry: Entry, cell: Cell, column: Column, shape: Shape): Generator<string> {
  if (column.values && !column.values.includes(cell.source)) {
    yield `${column.name} is ${quote(cell.source)}, not ${oneOf(column.values.map(quote))}`
  }
  if (column.holds === 'name') yield* nameCellFaults(entry, cell, shape)
  else if (column.holds === 'description') yield* descriptionFaults(cell.parts, shape)
  else yield* badgeFaults(cell.parts, shape)
}

export function* rowFaults(
  entry: Entry,
  shape: Shape,
  columnsInTable: number | undefined,
): Generator<string> {
  const { cells } = entry.markdown
  const { columns } = shape
  if (!cells) {
    yield 'the line is not a table row'
    return
  }
  if (cells.length !== columns.length)
    yield `the row has ${count(cells.length, 'cell')}, not ${columns.length}`
  // GitHub drops the cells that the table's head has no column for.
  if (columnsInTable !== undefined && columnsInTable < columns.length) {
    yield `the table there has ${count(columnsInTable, 'column')}, not ${columns.length}`
  }
  for (const [at, column] of columns.entries()) {
    const cell = cells[at]
    if (cell) yield* cellFaults(entry, cell, column, shape)
  }
}
