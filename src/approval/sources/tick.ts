// A ticked box on the dashboard.
import { readStoredCards } from '../../report/card/stored.js'
import { faultOfReason } from '../decline-post.js'
import { forHead, type Source } from '../source.js'

export const tick: Source = ({ pull, dashboard, settings }) => {
  const ticks = (dashboard?.boxes ?? []).filter(
    ({ isTicked, number, head }) => isTicked && number === pull.number && head === pull.head,
  )
  const box = ticks.find(({ says }) => says === 'decline') ?? ticks[0]
  if (!dashboard || !box?.by) return undefined
  const card = readStoredCards(dashboard.body).find(
    ({ number, head }) => number === pull.number && head === pull.head,
  )
  const given = { ...forHead(pull, box.by), source: 'tick' as const }
  if (box.says === 'merge') return { ...given, kind: 'approve', shown: card?.reasons }
  // Its answer is a note beside the box.
  return faultOfReason(settings, box.typed)
    ? { ...given, kind: 'misfire', objects: true }
    : { ...given, kind: 'decline', reason: box.typed, cause: card?.cause }
}
