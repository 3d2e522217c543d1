// A queue's cards, counted by whose turn it is.
import type { Verdict } from '../../../rules/model/verdict.js'
import { overviewOf } from '../overview.js'
import { CARD_GROUPS, type Card } from './card.js'
import { CARD_GROUP_NAMES } from './wording.js'

export const NOT_FOR_MAINTAINER: [name: string, verdicts: [Verdict, ...Verdict[]]][] = [
  ['With their authors', ['rework', 'blocked']],
  ['Pending, such as on CI', ['pending']],
  ['Recommended to merge', ['merge']],
]

/** One pull request needs none. */
export function overviewOfCards(cards: readonly Card[]): string[] {
  if (cards.length < 2) return []
  return overviewOf([
    ...CARD_GROUPS.filter((group) => group !== 'elsewhere').map((group) => ({
      name: CARD_GROUP_NAMES[group],
      pulls: cards.filter((card) => card.group === group),
    })),
    ...NOT_FOR_MAINTAINER.map(([name, verdicts]) => ({
      name,
      pulls: cards.filter(({ verdict }) => verdicts.includes(verdict)),
    })),
  ])
}
