// A ticked box on the dashboard.
import { readStoredCards } from '../../report/card/stored.js'
import { forHead, type Source } from '../source.js'

export const tick: Source = ({ pull, dashboard }) => {
  const ticks = (dashboard?.boxes ?? []).filter(
    ({ isTicked, number, head }) => isTicked && number === pull.number && head === pull.head,
  )
  const box = ticks.find(({ says }) => says === 'decline') ?? ticks[0]
  if (!dashboard || !box?.by) return undefined
  const card = readStoredCards(dashboard.body).find(
    ({ number, head }) => number === pull.number && head === pull.head,
  )
  const given = { ...forHead(pull, box.by), source: 'tick' as const }
  return box.says === 'merge'
    ? { ...given, kind: 'approve', shown: card?.reasons }
    : { ...given, kind: 'decline', reason: box.typed, cause: card?.cause }
}
