// Closes a pull request that a maintainer has declined.
import { closePull } from '../../../io/github/closing.js'
import { postComment } from '../../../io/github/posting.js'
import type { Judgement } from '../../../../rules/model/ledger.js'
import { judgementOf } from '../../../judge/judge-pull.js'
import type { MergeSession } from '../merge-session.js'
import { declineText } from '../../../approval/decline-post.js'
import type { Box } from '../../../approval/boxes.js'
import { approvalRows } from '../../../judge/approval-gate.js'
import type { Policy } from '../../../policy/policy.js'
import { composePost, keyOf, readMarker } from '../../../report/post.js'
import { lastLook } from '../last-look.js'

const MODE = 'decline'

/**
 * Gives `undefined` if the tick stands no longer. The comment goes first: a run that is cut off
 * then leaves an open pull request with its tick, which the next run finishes.
 */
export async function decline(
  session: MergeSession,
  { number, head }: Pick<Box, 'number' | 'head'>,
  policy: Policy,
  write: boolean,
): Promise<Judgement | undefined> {
  const posts = await session.threads.marked(number, readMarker)
  const look = await lastLook(session, number, head, policy)
  if (look?.word?.kind !== 'decline' || look.snapshot.pull.head !== head) return undefined
  if (write) {
    const marker = { mode: MODE, verdict: 'close', key: keyOf(MODE), head }
    if (!posts.some((post) => post.marker.mode === MODE && post.marker.head === head))
      await postComment(
        session.github,
        number,
        composePost('answer', marker, [declineText(policy.merge, look.word)]),
      )
    await closePull(session.github, number)
    session.queue.refresh()
  }
  return judgementOf(look.snapshot, approvalRows(look.word, policy.merge))
}
