// Replays the edits of the dashboard on the boxes that Listkeeper wrote, so that each tick is its own maker's.
import { readStoredCards } from '../report/card/stored.js'
import { isSameBox, readBoxes, readDeclineAll, textAround, unticked, type Box } from './boxes.js'
import type { PageEdit, PageRevision } from './revisions.js'

const REWORDED =
  'The card was edited, and a tick lands only what Listkeeper wrote. To change the entry, comment /merge on the pull request, with a line such as “description: …” below it.'
const OUTDATED = 'The card changed as you ticked it, so look at it again.'

/** What `body` says of each box of the page that was `written`. A line that Listkeeper did not write says nothing. */
function boxesAsIn(body: string, written: string): Box[] {
  const [lines, all] = [readBoxes(body), readDeclineAll(body)]
  const isWanted = (number: number) =>
    lines.some((line) => line.says === 'merge' && line.number === number && line.isTicked)
  const named = all?.isTicked ? readDeclineAll(written)?.declineAll : undefined
  const covered = named?.filter((number) => !isWanted(number))
  return readBoxes(written).map((box) => {
    const line = lines.find((other) => isSameBox(box, other))
    const behind = line?.note?.replace(box.note ?? '', '')
    const typed = `${line?.typed ?? ''} ${behind ?? ''}`.replace(/^[\s:,—–-]+/, '').trim() || undefined
    return box.says === 'decline' && covered?.includes(box.number)
      ? { ...box, isTicked: true, typed: typed ?? all?.typed }
      : { ...box, isTicked: line?.isTicked ?? false, typed }
  })
}

const reasonsOn = (body: string, { number }: Box) =>
  readStoredCards(body)
    .find((card) => card.number === number)
    ?.reasons?.join()

function applyEdit(boxes: Box[], { before, after, written }: PageEdit, page: string): void {
  const were = boxesAsIn(before, written)
  for (const [index, is] of boxesAsIn(after.body, written).entries()) {
    const at = boxes.findIndex((box) => isSameBox(is, box))
    let box = boxes[at] ?? { ...is, isTicked: false, typed: undefined }
    if (is.isTicked !== were[index]?.isTicked)
      box = { ...box, isTicked: is.isTicked, by: is.isTicked ? after.editor : undefined }
    if (is.typed !== were[index]?.typed && after.role !== 'other') box = { ...box, typed: is.typed }
    if (box.says === 'merge' && box.isTicked && is.isTicked) {
      if (is.typed || textAround(after.body, box) !== textAround(written, box)) box = unticked(box, REWORDED)
      else if (written !== page && reasonsOn(written, box) !== reasonsOn(page, box))
        box = unticked(box, OUTDATED)
    }
    if (at >= 0) boxes[at] = box
    else if (is.isTicked) boxes.push(box)
  }
}

/** Each ticked box has `by`, who may be anybody. One may be missing from `rewrite`, which did not see its tick. */
export function replayTicks(rewrite: PageRevision, edits: readonly PageEdit[]): Box[] {
  const reworded = readStoredCards(rewrite.body).flatMap((card) => (card.isEdited ? card.number : []))
  const signed = (box: Box): Box =>
    box.isTicked
      ? { ...box, by: rewrite.role === 'other' ? rewrite.editor : (box.by ?? rewrite.editor) }
      : box
  const boxes = readBoxes(rewrite.body).map(signed)
  for (const edit of edits) applyEdit(boxes, edit, rewrite.body)
  return boxes.map((box) =>
    box.says === 'merge' && box.isTicked && reworded.includes(box.number) ? unticked(box, REWORDED) : box,
  )
}
