// Writes on the dashboard what came of each tick.
import { holds } from '../../../../rules/model/ledger.js'
import { editIssue } from '../../../io/github/issues.js'
import type { MergeSession } from '../merge-session.js'
import { isSameBox, noted, readBoxes, unticked, withBoxes, type Box } from '../../../approval/boxes.js'
import { PUSHED_SINCE, type Dashboard } from '../../../approval/dashboard.js'
import { stamped } from '../../../approval/revisions.js'
import type { Result } from '../../../report/result.js'

export interface Outcomes {
  results: readonly Result[]
  declined: ReadonlySet<number>
  /** The pull requests that this run was to see to. */
  chosen: ReadonlySet<number>
}

/** A tick that has been acted on is taken off, so that it does not act again on a pull request that is reopened. */
function answered(box: Box, headNow: string | undefined, { results, declined, chosen }: Outcomes): Box {
  const result = results.find(({ number }) => number === box.number)
  if (result?.mergeSha) return unticked(box, `Merged as ${result.mergeSha}.`)
  if (declined.has(box.number)) return unticked(box, 'Declined, and closed.')
  if (headNow === undefined) return unticked(box, 'It is no longer open.')
  if (headNow !== box.head) return unticked(box, PUSHED_SINCE)
  if (!chosen.has(box.number)) return box
  const reasons = result?.ledger.filter(holds).map((row) => row.saw) ?? []
  return reasons.length > 0
    ? noted(box, `The tick is kept until it can land: ${reasons.join('; ')}.`)
    : noted(box, 'The tick is kept for the next run. The log of the last one says why.')
}

/** `seen` is the dashboard that the run acted on. A later tick is left to its own run. */
export async function answerTicks(session: MergeSession, seen: Dashboard, outcomes: Outcomes): Promise<void> {
  if (![...seen.boxes, ...readBoxes(seen.issue.body)].some((box) => box.isTicked)) return
  session.queue.refresh()
  const heads = new Map((await session.queue.open()).map(({ number, head }) => [number, head]))
  await session.github.untilWritable()
  const dashboard = await session.decisions.rereadDashboard()
  if (!dashboard) return
  const wasSeen = (box: Box) => seen.boxes.some((other) => other.isTicked && isSameBox(box, other))
  const boxes = dashboard.boxes.map((box) =>
    box.isTicked && wasSeen(box) ? answered(box, heads.get(box.number), outcomes) : box,
  )
  const isNews = readBoxes(dashboard.issue.body).some(
    ({ isTicked, note }, index) => isTicked !== boxes[index]?.isTicked || note !== boxes[index].note,
  )
  if (isNews)
    await editIssue(
      session.github,
      dashboard.number,
      stamped(withBoxes(dashboard.body, boxes), dashboard.issue.body),
    )
}
