import type { MarkdownLine } from '../model/entry.js'
import type { Evidence } from '../model/evidence.js'
import type { Placement } from '../model/placement.js'
import { bulletFaults } from './bullet.js'
import { contentFaults } from './content.js'
import { rowFaults } from './row.js'
import type { Shape } from './shape.js'

export type Position = Pick<Placement, 'depth' | 'indent' | 'columns'>

/** Every way in which `entry` departs from `shape`. */
export function faultsOf(entry: MarkdownLine, shape: Shape, position: Position): Evidence[] {
  const layoutFaults =
    shape.layout === 'table'
      ? rowFaults(entry, shape, position.columns)
      : bulletFaults(entry, shape, position)
  return [...layoutFaults, ...contentFaults(entry, shape)]
}
