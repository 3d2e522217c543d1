import type { Entry } from '../shared/entry.js'
import type { Placement } from '../shared/submission.js'
import { bulletFaults } from './bullet.js'
import { contentFaults } from './content.js'
import { rowFaults } from './row.js'
import type { Shape } from './shape.js'

export type Position = Pick<Placement, 'depth' | 'columns'>

/** Every way in which `entry` departs from `shape`, each as a phrase for the ledger. */
export function faultsOf(entry: Entry, shape: Shape, { depth, columns }: Position): string[] {
  const layoutFaults =
    shape.layout === 'table' ? rowFaults(entry, shape, columns) : bulletFaults(entry, shape, depth)
  return [...new Set([...layoutFaults, ...contentFaults(entry, shape)])]
}
