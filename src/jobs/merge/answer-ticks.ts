// Writes on the dashboard what came of each tick.
import { holds } from '../../../rules/model/ledger.js'
import { isApprovable } from '../../../rules/model/meaning.js'
import { isSameBox, noted, readBoxes, unticked, withBoxes, type Box } from '../../approval/boxes.js'
import { PUSHED_SINCE, rewriteDashboard, type Dashboard } from '../../approval/dashboard.js'
import { faultOfReason } from '../../approval/decline-post.js'
import type { Session } from '../../facts/session.js'
import type { MergeSettings } from '../../policy/merge-settings.js'
import type { DecisionOutcome } from './outcome.js'

/** What a run has done, by pull request. */
export interface Deeds {
  outcomes: ReadonlyMap<number, DecisionOutcome>
  /** Those that it was to see to. */
  chosen: ReadonlySet<number>
  /** The head of each that is open after it. */
  heads: () => Promise<ReadonlyMap<number, string>>
}

const hasUnshownHold = ({ judgement }: DecisionOutcome) =>
  judgement.ledger.some((row) => row.parts.some((part) => holds(part) && isApprovable(row, part)))

/** A tick that has been acted on is taken off, so that it does not act again on a pull request that is reopened. */
function answered(
  box: Box,
  headNow: string | undefined,
  { outcomes, chosen }: Deeds,
  settings: MergeSettings,
): Box {
  const outcome = outcomes.get(box.number)
  if (outcome?.kind === 'landed') return unticked(box, `Merged as ${outcome.commit ?? ''}.`)
  if (outcome?.kind === 'declined') return unticked(box, 'Declined, and closed.')
  if (headNow === undefined) return unticked(box, 'It is no longer open.')
  if (headNow !== box.head) return unticked(box, PUSHED_SINCE)
  if (!chosen.has(box.number)) return box
  const fault = faultOfReason(settings, box.typed)
  if (fault) return noted(box, `${fault} It is held until you mend that, or untick it.`)
  if (!outcome || (outcome.kind === 'refused' && outcome.code !== 'held'))
    return noted(box, 'The tick is kept for the next run. The log of the last one says why.')
  return outcome.kind === 'refused' && hasUnshownHold(outcome)
    ? unticked(
        box,
        `It is held for a reason that the card did not give, so look at it again: ${outcome.cause}.`,
      )
    : noted(box, `The tick is kept until it can land: ${outcome.cause}.`)
}

/** `seen` is the dashboard that the run acted on. A later tick is left to its own run. */
export async function answerTicks(
  session: Session,
  seen: Dashboard,
  deeds: Deeds,
  settings: MergeSettings,
): Promise<void> {
  const isOnPage = (page: Dashboard, box: Box) =>
    readBoxes(page.issue.body).every(
      (line) => !isSameBox(line, box) || (line.isTicked === box.isTicked && line.note === box.note),
    )
  if (seen.boxes.every((box) => !box.isTicked && isOnPage(seen, box))) return
  const heads = await deeds.heads()
  const wasSeen = (box: Box) => seen.boxes.some((other) => other.isTicked && isSameBox(box, other))
  await rewriteDashboard(session, seen, (page) => {
    const boxes = page.boxes.map((box) =>
      box.isTicked && wasSeen(box) ? answered(box, heads.get(box.number), deeds, settings) : box,
    )
    return boxes.every((box) => isOnPage(page, box)) ? undefined : withBoxes(page.body, boxes)
  })
}
