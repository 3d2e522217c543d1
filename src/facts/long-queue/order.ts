// Where a pass over the queue starts, so that the oldest pull requests never starve the rest.
import { randomInt } from 'node:crypto'
import { count } from '../../../rules/model/phrases.js'
import type { BudgetLow } from '../../io/github/budget.js'
import type { Pass } from '../../io/github/cache.js'
import type { Session } from '../session.js'

/** Up to this many pull requests, each is read by itself and in full. */
const SHORT_QUEUE = 10
/** Of either budget, where batches do not help. */
const COST_OF_ONE = 4

export const isLong = (queue: readonly unknown[]): boolean => queue.length > SHORT_QUEUE

/**
 * `queue`, begun where the last pass stopped. No cache file may have told of that, so a pass
 * that the budget might cut short begins at random.
 */
export function fromLastStop<T extends { number: number }>(
  { github, remembered }: Session,
  pass: Pass,
  queue: readonly T[],
): T[] {
  const stop = remembered.stops[pass]
  const mayBeCutShort = queue.length > 0 && queue.length * COST_OF_ONE > github.budget.spare
  const start =
    stop === undefined
      ? mayBeCutShort
        ? randomInt(queue.length)
        : 0
      : Math.max(
          0,
          queue.findIndex(({ number }) => number >= stop),
        )
  return [...queue.slice(start), ...queue.slice(0, start)]
}

export const stoppedEarly = (left: number, why: BudgetLow): string =>
  `Stopped early, as ${why.message}. The next run starts elsewhere, for the sake of the ${count(left, 'pull request')} that this one did not see to.`
