// Merge mode: one pull request, or a sweep over the open ones.
import { daysBefore } from '../../rules/shared/days.js'
import { count } from '../../rules/shared/phrases.js'
import type { Judged } from '../judge/judge-pull.js'
import type { Session } from '../judge/session.js'
import type { RunRecord } from '../report/record.js'
import { messageOf, RunError } from '../run-error.js'
import { startWorkflows, thank, verifyMerge } from './after-merge.js'
import { ProtectionRefusal } from './attempt.js'
import { land } from './land.js'

export interface MergeRequest {
  number: number | 'all'
  /** Without it, nothing is written. */
  merge: boolean
  /** What the event says. It may be stale, so it only starts requests early. */
  likely?: { tip: string; head: string } | undefined
}

interface Candidate {
  number: number
  likelyHead: string | undefined
}

async function sweepOrder(
  session: Session,
  record: RunRecord,
): Promise<{ candidates: Candidate[]; most: number }> {
  session.queue.prefetch()
  const { merge: settings } = await session.policyAt((await session.snapshots.home()).tip)
  const open = await session.queue.open()
  const days = settings['sweep-max-age-days']
  const recent = open.filter((pull) => pull.createdAt >= daysBefore(session.now, days))
  const old = open.length - recent.length
  if (old > 0) record.note(`${count(old, 'pull request')} older than ${count(days, 'day')} left alone.`)
  if (open.length === 0) record.note('There is no open pull request.')
  recent.sort((a, b) => a.createdAt.getTime() - b.createdAt.getTime() || a.number - b.number)
  return {
    candidates: recent.map(({ number, head }) => ({ number, likelyHead: head })),
    most: settings['max-per-run'],
  }
}

function single(session: Session, number: number, likely: MergeRequest['likely']) {
  session.queue.prefetch()
  if (likely) session.comparisons.between(likely.tip, likely.head).catch(() => undefined)
  return { candidates: [{ number, likelyHead: likely?.head }], most: 1 }
}

/** Each result goes into `record` as it comes, so a failure later on loses none. */
export async function runMerge(session: Session, request: MergeRequest, record: RunRecord): Promise<void> {
  const { number, merge } = request
  const { candidates, most } =
    number === 'all' ? await sweepOrder(session, record) : single(session, number, request.likely)
  const merges: Judged[] = []
  const failures: string[] = []
  try {
    for (const candidate of candidates) {
      if (merges.length === most) {
        record.note(`Stopped after ${count(most, 'merge')}, as \`max-per-run\` says.`)
        break
      }
      const snapshot = await session.snapshots.read(candidate.number, candidate.likelyHead)
      const { judged, commit, failure } = await land(session, snapshot, {
        merge,
        inSweep: number === 'all',
      })
      record.add({ ...judged.judgement, mergeSha: commit })
      if (failure instanceof ProtectionRefusal) failures.push(failure.message)
      else if (failure) throw failure
      if (!commit) continue
      await verifyMerge(session, judged, commit)
      merges.push(judged)
      await thank(session, judged)
    }
  } catch (error) {
    failures.push(messageOf(error))
  }
  const last = merges.at(-1)
  if (last) failures.push(...(await startWorkflows(session, last)))
  if (failures.length > 0) throw new RunError([...new Set(failures)].join(' '))
}
