// Which cards fit on the page.
import { composeDashboard } from '../../../approval/boxes.js'
import { CARD_GROUPS } from '../../../report/card/card.js'
import { storedCardText, type StoredCard } from '../../../report/card/stored.js'
import { hasTick, type DashboardItem } from './items.js'

/** GitHub refuses a body above 65,536 characters. The rest is for headings, counts, and notes that a merge run adds. */
export const ROOM_FOR_CARDS = 52_000

export type ShownItem = DashboardItem & { card: StoredCard }

const sizeOf = ({ card, boxes }: ShownItem) => composeDashboard([storedCardText(card), boxes]).length
const totalOf = (items: readonly ShownItem[]) => items.reduce((sum, item) => sum + sizeOf(item), 0)
const withoutText = (item: ShownItem): ShownItem => ({
  ...item,
  card: { ...item.card, text: `#${item.number}` },
})

/**
 * The page is the only record of a tick, so ticks get their room first, if need be without their texts.
 * The groups then take turns, so that a flood in one hides no other.
 */
export function thoseThatFit(items: readonly DashboardItem[]): ShownItem[] {
  const withCards = items.filter((item): item is ShownItem => item.card !== undefined)
  const ticked = withCards.filter(hasTick)
  const shown = totalOf(ticked) > ROOM_FOR_CARDS / 2 ? ticked.map(withoutText) : ticked
  const inTurns = CARD_GROUPS.flatMap((group) =>
    withCards.filter((item) => !hasTick(item) && item.group === group).map((item, turn) => ({ item, turn })),
  ).sort((a, b) => a.turn - b.turn)
  let size = totalOf(shown)
  return [
    ...shown,
    ...inTurns.map(({ item }) => item).filter((item) => (size += sizeOf(item)) <= ROOM_FOR_CARDS),
  ]
}
