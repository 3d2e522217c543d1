// The label of `merge.approve-label`: as its event tells of it, or as a comment has kept it.
import { readLabelling } from '../../io/github/label-events.js'
import { includesName } from '../../io/github/labels.js'
import { answersTo } from '../answer-post.js'
import { sinceLastDecline } from '../decline-post.js'
import { keptIn } from '../kept-post.js'
import { hadStood, offerToName } from '../seen-head.js'
import { forHead, type Source } from '../source.js'

export const label: Source = async ({ pull, settings, event: { labelling }, marked, github, threads }) => {
  const name = settings['approve-label']
  if (!includesName(pull.labels, name)) return undefined
  const isNew =
    labelling?.isPutOn && labelling.number === pull.number && includesName([name], labelling.label)
  const kept = sinceLastDecline(marked)
    .map(({ marker }) => (marker.head === pull.head ? keptIn(marker) : undefined))
    .findLast((approval) => approval?.source === 'label')
  const by = isNew ? labelling.sender : kept?.by
  if (by === undefined || !(await threads.hasWriteAccess(by))) return undefined
  const last = await readLabelling(github, pull.number, name)
  if (last && last.by !== by) return undefined

  const given = { ...forHead(pull, by), source: 'label' as const }
  if (!isNew || (labelling.head === pull.head && hadStood(pull, last?.at ?? new Date())))
    return { ...given, kind: 'approve' }
  const answer = answersTo(given, marked).length > 0 ? undefined : offerToName(pull, 'merge')
  return { ...given, kind: 'misfire', answer, objects: false }
}
