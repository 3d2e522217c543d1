// A card, with what the inbox has room to add.
import type { Card } from '../report/card/card.js'
import { reasonsFor } from '../report/card/reasons.js'
import { describeChanges } from '../report/changes.js'
import { neighboursOn, type ListOutline } from './list-outline.js'
import type { InboxCard } from './protocol.js'

const LASTING = ['blocked', 'close', 'rework', 'human'] as const

export function inboxCardOf(card: Card, outline: ListOutline, settlesHolds: boolean): InboxCard {
  const { changes, ledger, merge } = card
  // A yes settles only the reasons that were given, so these are not just those of the verdict.
  const reasons = LASTING.flatMap((verdict) => reasonsFor(verdict, ledger))
  const isBarred = merge.isOffered && !settlesHolds && reasons.length > 0
  return {
    ...card,
    reasons,
    merge: isBarred ? { isOffered: false, whyNot: 'the policy takes no approvals' } : merge,
    waitsFor: reasonsFor('pending', ledger).map(({ saw }) => saw),
    heading: describeChanges(changes.map(({ kind, entry }) => ({ kind, name: entry.name }))) || card.title,
    neighbours: changes.map(({ entry }) => ({
      above: neighboursOn('above', entry, outline),
      below: neighboursOn('below', entry, outline),
    })),
  }
}
