// A decision from the command line or the inbox: as this run was given it, or as a comment has kept it.
import { sinceLastDecline } from '../decline-post.js'
import { keptIn } from '../kept-post.js'
import { forHead, type Source } from '../source.js'

export const commandLine: Source = async ({ pull, event: { given }, marked, threads }) => {
  if (given?.pull === pull.number && given.head === pull.head) return given
  for (const { marker, author, createdAt, edited } of sinceLastDecline(marked).toReversed()) {
    const kept = marker.head === pull.head ? keptIn(marker) : undefined
    if (kept && kept.source !== 'label' && (kept.by === author || (await threads.hasWriteAccess(kept.by))))
      return { ...forHead(pull, kept.by), ...kept, kind: 'approve', keptAt: edited?.at ?? createdAt }
  }
  return undefined
}
