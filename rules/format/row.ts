import type { MarkdownLine } from '../model/entry.js'
import { shownParts } from '../model/inline-html.js'
import { isTextLink, plainText } from '../model/inline.js'
import { withoutFinalEmoji, type Cell } from '../model/markdown-entry.js'
import { afterNameFaults, badgeFaults } from './extras.js'
import { sayOfFormat as say, type Faults } from './messages.js'
import { descriptionFaults, nameFaults } from './prose.js'
import { hasLinkColumn, type Shape } from './shape.js'

type Column = Shape['columns'][number]

function* nameCellFaults(entry: MarkdownLine, cell: Cell, shape: Shape): Faults {
  const { afterName } = entry.syntax
  if (cell.parts.find(isTextLink) !== entry.syntax.parts.find(isTextLink)) yield say.nameInOtherColumn()
  if (afterName.some((part) => !('url' in part) && /[^\s[\](),]/.test(part.text))) {
    yield say.textAfterName({ text: plainText(afterName) })
  }
  yield* nameFaults(entry, shape)
  yield* afterNameFaults(afterName, shape)
}

/** Beside a column of links, the name is words alone. */
function* plainNameFaults(entry: MarkdownLine, { parts }: Cell, shape: Shape): Faults {
  if (!/[\p{L}\p{N}]/u.test(plainText(parts))) yield say.noName()
  else if (parts.some(isTextLink) || plainText(shownParts(parts)).trim() !== entry.name)
    yield say.nameInOtherColumn()
  yield* badgeFaults(parts, shape)
}

function* linkCellFaults(entry: MarkdownLine, { parts }: Cell, shape: Shape): Faults {
  const [first, ...others] = parts.filter(isTextLink)
  if (first !== entry.syntax.parts.find(isTextLink)) yield say.nameInOtherColumn()
  const words = plainText(parts.filter((part) => part.kind !== 'link'))
  if (/[\p{L}\p{N}]/u.test(words)) yield say.textAfterName({ text: words })
  yield* afterNameFaults([...others, ...parts.filter((part) => !isTextLink(part))], shape)
}

function* cellFaults(entry: MarkdownLine, cell: Cell, column: Column, shape: Shape): Faults {
  if (column.values && !column.values.includes(cell.source)) {
    yield say.wrongValue({ column: column.name, text: cell.source, allowed: column.values })
  }
  const shown = shownParts(cell.parts)
  if (column.holds === 'name')
    yield* (hasLinkColumn(shape) ? plainNameFaults : nameCellFaults)(entry, cell, shape)
  else if (column.holds === 'link') yield* linkCellFaults(entry, cell, shape)
  else if (column.holds === 'description')
    yield* descriptionFaults(shape['trailing-emoji'] ? withoutFinalEmoji(shown) : shown, shape)
  else yield* badgeFaults(cell.parts, shape)
}

export function* rowFaults(entry: MarkdownLine, shape: Shape, columnsInTable: number | undefined): Faults {
  const { cells } = entry.syntax
  const { columns } = shape
  if (!cells) {
    yield say.notRow()
    return
  }
  if (cells.length !== columns.length) {
    const text = cells
      .slice(columns.length)
      .map((cell) => cell.source)
      .join('|')
    yield say.wrongCellCount({ found: cells.length, wanted: columns.length, text })
  }
  // GitHub drops the cells that the table's head has no column for.
  if (columnsInTable !== undefined && columnsInTable < columns.length) {
    yield say.narrowTable({ found: columnsInTable, wanted: columns.length })
  }
  for (const [at, column] of columns.entries()) {
    const cell = cells[at]
    if (cell) yield* cellFaults(entry, cell, column, shape)
  }
}
