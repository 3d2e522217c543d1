// What a maintainer should know before deciding anything.
import type { Session } from '../facts/session.js'
import { readViewer } from '../io/github/viewer.js'
import type { Board } from './board.js'
import type { InboxPolicy } from './policy.js'
import type { InboxNotice } from './protocol.js'

const LEARNT =
  'This repository has no policy, so the inbox judges by what `listkeeper init` would learn from the list.'

const NO_APPROVALS =
  'Only what keeps every rule can be accepted. To overrule a hold, set `merge.approval` to `optional` in the policy.'

export const noticesOf = ({ warnings }: Session, { isLearnt, settlesHolds }: InboxPolicy): InboxNotice[] => [
  ...(isLearnt ? [{ kind: 'info' as const, text: LEARNT }] : []),
  ...(settlesHolds ? [] : [{ kind: 'info' as const, text: NO_APPROVALS }]),
  ...[...warnings].map((text) => ({ kind: 'warning' as const, text })),
]

/** An app's token speaks for itself, as on the command line. */
export async function tellOfViewer({ github, threads }: Session, board: Board): Promise<void> {
  const viewer = await readViewer(github)
  const mayApply = board.overview.isDryRun || viewer.endsWith('[bot]') || (await threads.mayWrite(viewer))
  const cannotApply = `${viewer} cannot write to ${github.repository} with this token, so nothing can be applied. Start the inbox with a maintainer’s token; your decisions are kept.`
  board.tell({ viewer, cannotApply: mayApply ? undefined : cannotApply })
}
