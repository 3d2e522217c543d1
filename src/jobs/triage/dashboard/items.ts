// Each open pull request -> its place on the dashboard, with the ticks that it has.
import type { Verdict } from '../../../../rules/model/verdict.js'
import type { Box } from '../../../approval/boxes.js'
import { carriedOver, type Dashboard } from '../../../approval/dashboard.js'
import type { PullOutline } from '../../../io/github/open-pulls.js'
import type { CardGroup } from '../../../report/card/card.js'
import { cardHeading } from '../../../report/card/markdown.js'
import { readLeftOut, readStoredCards, type StoredCard } from '../../../report/card/stored.js'
import { verdictOfLabels } from '../verdict-labels.js'

/** A pull request that this pass has judged. */
export interface FreshCard {
  verdict: Verdict
  card: StoredCard
}

export interface DashboardItem {
  number: number
  verdict: Verdict
  /** Absent for one that awaits a maintainer, and that no pass has put in a group yet. */
  group: CardGroup | undefined
  /** Without one, it is only counted. */
  card: StoredCard | undefined
  boxes: Box[]
}

export const hasTick = ({ boxes }: DashboardItem): boolean => boxes.some((box) => box.isTicked)

const bareCard = ({ number, head }: PullOutline): StoredCard => ({
  ...{ number, head, group: 'elsewhere', offersMerge: false },
  ...{ reasons: undefined, cause: undefined, text: cardHeading(number), isEdited: false },
})

function groupByLabel(verdict: Verdict, before: CardGroup | undefined): CardGroup | undefined {
  if (verdict === 'close') return 'close'
  return verdict === 'human' ? before : (before ?? 'elsewhere')
}

/** A pull request that the pass has not judged goes by the old page, or else by its label. */
export function dashboardItemsOf(
  open: readonly PullOutline[],
  judged: ReadonlyMap<number, FreshCard>,
  old: Pick<Dashboard, 'body' | 'boxes'> | undefined,
): DashboardItem[] {
  const oldCards = new Map(readStoredCards(old?.body ?? '').map((card) => [card.number, card]))
  const leftOut = readLeftOut(old?.body ?? '')
  return open.map((pull) => {
    const { number, head } = pull
    const fresh = judged.get(number)?.card.head === head ? judged.get(number) : undefined
    const oldCard = oldCards.get(number)?.head === head ? oldCards.get(number) : undefined
    const merge = carriedOver({ says: 'merge', number, head }, old)
    const decline = carriedOver({ says: 'decline', number, head }, old)
    const isTicked = merge.isTicked || decline.isTicked
    // A tick answers the card that it was put under, so that card stays as it is.
    const known = isTicked ? (oldCard ?? bareCard(pull)) : (fresh?.card ?? oldCard)
    const verdict = fresh?.verdict ?? verdictOfLabels(pull.labels)
    const group = known?.group ?? groupByLabel(verdict, leftOut.get(number))
    // What became of a tick is still told, though its box or its card is gone.
    const isAnswered = isTicked || Boolean(merge.note ?? decline.note)
    const card = isAnswered ? (known ?? bareCard(pull)) : group === 'elsewhere' ? undefined : known
    const offersMerge = merge.isTicked || (card?.offersMerge && !card.isEdited)
    const boxes = offersMerge ? [merge, decline] : [{ ...decline, note: decline.note ?? merge.note }]
    return { number, verdict, group: card?.group ?? group, card, boxes }
  })
}
