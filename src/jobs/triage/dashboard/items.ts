// Each open pull request -> its place on the dashboard, with the ticks that it has.
import type { Verdict } from '../../../../rules/model/verdict.js'
import type { PullOutline } from '../../../io/github/open-pulls.js'
import type { Box } from '../../../approval/boxes.js'
import { carriedOver, type Dashboard } from '../../../approval/dashboard.js'
import { verdictOfLabels } from '../verdict-labels.js'
import { headingOf, type Card } from './card.js'
import { readCards } from './stored-cards.js'

/** Where this pass has left one pull request. */
export interface Standing {
  head: string
  verdict: Verdict
  /** Absent where nothing called for one. */
  card?: Card | undefined
}

export interface Item {
  verdict: Verdict
  /** Without one, it is only counted. */
  card: Card | undefined
  boxes: Box[]
}

export const isTicked = ({ boxes }: Item): boolean => boxes.some((box) => box.isTicked)

function boxesOf({ number, head }: PullOutline, card: Card | undefined, old: Dashboard | undefined): Box[] {
  const merge = carriedOver({ says: 'merge', number, head }, old)
  const decline = carriedOver({ says: 'decline', number, head }, old)
  if (merge.isTicked || (card?.couldLand && card.group !== 'elsewhere')) return [merge, decline]
  // What became of a tick is still told, though its box is gone.
  return [{ ...decline, note: decline.note ?? merge.note }]
}

/** A pull request that the pass has not judged goes by its old card, or else by its label. */
export function itemsOf(
  open: readonly PullOutline[],
  standings: ReadonlyMap<number, Standing>,
  old: Dashboard | undefined,
): Item[] {
  const oldCards = new Map(readCards(old?.body ?? '').map((card) => [card.number, card]))
  return open.map((pull) => {
    const { number, head } = pull
    const ofHead = <T extends { head: string }>(found?: T) => (found?.head === head ? found : undefined)
    const standing = ofHead(standings.get(number))
    const card = standing ? standing.card : ofHead(oldCards.get(number))
    const boxes = boxesOf(pull, card, old)
    const verdict = standing?.verdict ?? verdictOfLabels(pull.labels)
    const hasTick = boxes.some((box) => box.isTicked || box.note)
    if (!hasTick) return { verdict, boxes, card: card?.group === 'elsewhere' ? undefined : card }
    return {
      verdict,
      boxes,
      card: card ?? { number, head, group: 'elsewhere', couldLand: false, text: headingOf(number) },
    }
  })
}
