// Judges a pull request until its verdict has stopped moving.
import { setTimeout as sleep } from 'node:timers/promises'
import { holds } from '../../../rules/model/ledger.js'
import { judgePull, type Judged } from '../../judge/judge-pull.js'
import { lookAt, type PullLook } from './last-look.js'
import type { MergeRun } from './merge-run.js'
import { postponed } from './postpone.js'

const MERGEABILITY_WAIT_MS = 15_000
const POLL_MS = { first: 500, longest: 10_000 }

/** How long after the start it is still worth waiting. Nothing is, if anything else holds too. */
function patienceMs({ judgement, policy }: Judged, waitForCi: boolean): number {
  const limits: Partial<Record<string, number>> = {
    ci: waitForCi ? policy.merge['wait-for-checks-seconds'] * 1000 : 0,
    conflict: MERGEABILITY_WAIT_MS,
  }
  const waits = judgement.ledger
    .filter(holds)
    .map((row) =>
      row.kind === 'gate' && row.status === 'unknown' && !row.lasting ? (limits[row.id] ?? 0) : 0,
    )
  return waits.length > 0 ? Math.min(...waits) : 0
}

const judgeLook = ({ session }: MergeRun, { home, pull, standing }: PullLook): Promise<Judged> =>
  judgePull(
    session,
    { home, pull, posts: standing.posts, objectedBy: standing.objection?.by },
    standing.decision,
  )

export async function settle(run: MergeRun, first: PullLook): Promise<Judged> {
  const { session, inSweep } = run
  const started = Date.now()
  let judged = await judgeLook(run, first)
  let announced: string | undefined
  for (let pauseMs = POLL_MS.first; ; pauseMs = Math.min(2 * pauseMs, POLL_MS.longest)) {
    const leftMs = started + patienceMs(judged, !inSweep) - Date.now()
    if (leftMs <= 0) return judged
    const reasons = judged.judgement.ledger
      .filter(holds)
      .map((row) => row.saw)
      .join('; ')
    if (reasons !== announced) session.github.announceWait(leftMs, (announced = reasons))
    await sleep(Math.min(pauseMs, leftMs))
    const snapshot = await session.snapshots.read(first.pull.number, first.pull.head)
    // The new commit's CI may not have registered yet, and would look like no CI at all.
    if (snapshot.pull.head !== first.pull.head) return postponed(judged, 'pushed')
    session.queue.refresh()
    judged = await judgeLook(run, await lookAt(run, snapshot))
  }
}
