// A maintainer ticks fifty boxes in a morning, and each tick starts a pass. On a long queue that pass is a short one.
import type { PullOutline } from '../../io/github/open-pulls.js'
import { isSameBox, readBoxes, type Box } from '../../approval/boxes.js'
import type { IssueEdit } from '../../approval/dashboard.js'
import { verdictOfLabels } from './verdict-labels.js'

/** A page with no more cards than this is filled up, with twice as many: a batch costs little more than one. */
const REFILL = 10

/** Those whose boxes the edit has changed, and now and then some that wait for room on the page. */
export function concernedBy({ before, after }: IssueEdit, queue: readonly PullOutline[]): PullOutline[] {
  const [was, is] = [readBoxes(before), readBoxes(after)]
  const isAsItWas = (box: Box) => was.some((old) => isSameBox(old, box) && old.isTicked === box.isTicked)
  const boxesOf = ({ number }: PullOutline) => is.filter((box) => box.number === number)
  const changed = queue.filter((pull) => !boxesOf(pull).every(isAsItWas))
  const shown = queue.filter((pull) => boxesOf(pull).length > 0)
  const unshown = queue.filter(
    (pull) => !shown.includes(pull) && ['human', 'close'].includes(verdictOfLabels(pull.labels)),
  )
  return [...changed, ...(shown.length <= REFILL ? unshown.slice(0, 2 * REFILL) : [])]
}
