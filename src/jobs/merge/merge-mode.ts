// Merge mode: finish what an earlier run left, give the pull requests their turns, and write down what came of it.
import { DecisionReader } from '../../approval/decision-reader.js'
import type { DecisionEvent } from '../../approval/source.js'
import type { Session } from '../../facts/session.js'
import { loadDefaultPolicy } from '../../policy/load.js'
import type { RunRecord } from '../../report/record.js'

export interface MergeRequest {
  number: number | 'all'
  /** Without it, nothing is written. */
  merge: boolean
  event?: DecisionEvent | undefined
  /** What the event says. It may be stale, so it only starts requests early. */
  likely?: { tip: string; head: string } | undefined
}

export async function runMerge(session: Session, request: MergeRequest, record: RunRecord): Promise<void> {
  const { number, merge, event = {}, likely } = request
  if (event.command && !(await session.threads.hasWriteAccess(event.command.sender))) {
    record.note(`A command counts only from a person with write access, and ${event.command.sender} is none.`)
    return
  }
  session.queue.prefetch()
  if (likely) session.comparisons.between(likely.tip, likely.head).catch(() => undefined)
  const run = {
    session,
    decisions: new DecisionReader(session, event),
    dryRun: !merge,
    inSweep: number === 'all',
  }
  // The Markdown parser and the rules load while the first requests are under way.
  const [first, { seeTo }] = await Promise.all([
    number === 'all'
      ? session.snapshots.home().then((home) => ({ home }))
      : session.snapshots.read(number, likely?.head),
    import('./see-to.js'),
    loadDefaultPolicy(),
  ])
  await seeTo(run, first, record)
}
