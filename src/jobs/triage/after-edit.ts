// A maintainer ticks fifty boxes in a morning, and each tick starts a pass. On a long queue that pass is a short one.
import { isSameBox, readBoxes, type Box } from '../../approval/boxes.js'
import type { IssueEdit } from '../../approval/dashboard.js'
import type { PullOutline } from '../../io/github/open-pulls.js'

/** Those whose boxes the edit has changed. */
export function concernedBy({ before, after }: IssueEdit, queue: readonly PullOutline[]): PullOutline[] {
  const [was, is] = [readBoxes(before), readBoxes(after)]
  const isAsItWas = (box: Box) => was.some((old) => isSameBox(old, box) && old.isTicked === box.isTicked)
  return queue.filter(({ number }) => is.some((box) => box.number === number && !isAsItWas(box)))
}
