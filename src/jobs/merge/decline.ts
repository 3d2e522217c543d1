// Closes a pull request that is declined, with one comment that says why.
import { isDeepStrictEqual } from 'node:util'
import { mayComeBack, type Judgement } from '../../../rules/model/ledger.js'
import type { Decline } from '../../approval/decision.js'
import { declinePost } from '../../approval/decline-post.js'
import { declineState } from '../../approval/reopened.js'
import { closePull } from '../../io/github/closing.js'
import { postComment } from '../../io/github/posting.js'
import { approvalRows } from '../../judge/approval-gate.js'
import { judgementOf, judgePull } from '../../judge/judge-pull.js'
import { closingCause } from '../../report/card/reasons.js'
import { readMarker } from '../../report/post.js'
import { lastLook, type PullLook } from './last-look.js'
import type { MergeRun } from './merge-run.js'

/** The rules give its cause, and say whether it may come back. A card that gave no cause had none. */
function needsJudging({ cause, source, command, pull }: Decline): boolean {
  const isFromCard = source === 'tick' || (command !== undefined && command.thread !== pull)
  return cause !== undefined || !isFromCard
}

/** The policy's decline rests on the pull request as it was judged, and on no maintainer having spoken. */
function stands(decline: Decline, first: PullLook, { pull, standing }: PullLook): boolean {
  if (pull.head !== decline.head || pull.state !== 'open') return false
  return decline.source === 'policy'
    ? isDeepStrictEqual(pull, first.pull) && !standing.decision && !standing.objection
    : standing.decision?.kind === 'decline' && standing.decision.reason === decline.reason
}

/**
 * Gives `undefined` if the decline stands no longer. The comment goes first: a run that is cut off
 * then leaves an open pull request with its decision, which the next run finishes.
 */
export async function decline(
  run: MergeRun,
  decision: Decline,
  first: PullLook,
  known?: Judgement,
): Promise<Judgement | undefined> {
  const { session } = run
  const { github, threads } = session
  const { number } = first.pull
  const policy = await session.policyAt(first.home.tip)
  const judged = known ?? (needsJudging(decision) ? (await judgePull(session, first)).judgement : undefined)
  const look = first.isLast && !judged ? first : await lastLook(run, first.pull, policy)
  if (!look || !stands(decision, first, look)) return undefined

  if (!run.dryRun) {
    const marked = look.standing.marked ?? (await threads.marked(number, readMarker))
    const state = await declineState({ pull: look.pull, marked, github })
    if (state === 'reopened' && decision.source === 'policy') return undefined
    const cause = judged ? closingCause(judged.ledger) : undefined
    const post = declinePost(
      policy.merge,
      { ...decision, cause },
      judged !== undefined && mayComeBack(judged.ledger),
    )
    if (state !== 'unfinished') await postComment(github, number, post)
    await closePull(github, number)
    session.queue.refresh()
  }
  return (
    known ??
    judgementOf(look, approvalRows(decision, { ...policy.merge, approval: 'optional' }), judged?.changes)
  )
}
