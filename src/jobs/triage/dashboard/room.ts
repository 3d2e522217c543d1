// Which cards fit on the page.
import { composeDashboard } from '../../../approval/boxes.js'
import { isLong } from '../../../facts/long-queue/order.js'
import type { PullOutline } from '../../../io/github/open-pulls.js'
import { CARD_GROUPS, type CardGroup } from '../../../report/card/card.js'
import { readLeftOut, readStoredCards, storedCardText, type StoredCard } from '../../../report/card/stored.js'
import { verdictOfLabels } from '../verdict-labels.js'
import { hasTick, type DashboardItem } from './items.js'

/** GitHub refuses a body above 65,536 characters. The rest is for headings, counts, and notes that a merge run adds. */
const ROOM_FOR_CARDS = 52_000
/** What the two boxes below a card take. */
const BOXES = 150

export type ShownItem = DashboardItem & { card: StoredCard }

const sizeOf = ({ card, boxes }: ShownItem) => composeDashboard([storedCardText(card), boxes]).length
const totalOf = (items: readonly ShownItem[]) => items.reduce((sum, item) => sum + sizeOf(item), 0)
const withoutText = (item: ShownItem): ShownItem => ({
  ...item,
  card: { ...item.card, text: `#${item.number}` },
})

/** The first of each group, then the second of each, so that a flood in one hides no other. */
const inTurns = <T>(all: readonly T[], groupOf: (each: T) => CardGroup): T[] =>
  CARD_GROUPS.flatMap((group) =>
    all.filter((each) => groupOf(each) === group).map((each, turn) => ({ each, turn })),
  )
    .sort((a, b) => a.turn - b.turn)
    .map(({ each }) => each)

/** The page is the only record of a tick, so ticks get their room first, if need be without their texts. */
export function thoseThatFit(items: readonly DashboardItem[]): ShownItem[] {
  const withCards = items.filter((item): item is ShownItem => item.card !== undefined)
  const ticked = withCards.filter(hasTick)
  const shown = totalOf(ticked) > ROOM_FOR_CARDS / 2 ? ticked.map(withoutText) : ticked
  const others = inTurns(
    withCards.filter((item) => !hasTick(item)),
    ({ card }) => card.group,
  )
  let size = totalOf(shown)
  return [...shown, ...others.filter((item) => (size += sizeOf(item)) <= ROOM_FOR_CARDS)]
}

/**
 * Those of `queue` that wait for room on `page`, and would now fit. A batch costs little more to judge than one
 * pull request, so it gives none until there is room for a batch, or for all that wait, or the page is half empty.
 */
export function nextToShow(page: string, queue: readonly PullOutline[]): PullOutline[] {
  const [cards, leftOut] = [readStoredCards(page), readLeftOut(page)]
  const shown = cards.filter((card) => queue.some(({ number }) => number === card.number))
  const waiting = queue.filter(
    ({ number, labels }) =>
      !shown.some((card) => card.number === number) &&
      (leftOut.has(number) || ['human', 'close'].includes(verdictOfLabels(labels))),
  )
  const taken = (some: readonly StoredCard[]) =>
    some.reduce((sum, card) => sum + storedCardText(card).length + BOXES, 0)
  const [free, usual] = [ROOM_FOR_CARDS - taken(shown), taken(cards) / cards.length || 1000]
  const next = inTurns(waiting, ({ number }) => leftOut.get(number) ?? 'call').slice(
    0,
    Math.max(0, free / usual),
  )
  return isLong(next) || next.length === waiting.length || free > ROOM_FOR_CARDS / 2 ? next : []
}
