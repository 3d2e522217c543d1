// Merge mode: which pull requests to judge, be it one or a sweep over the open ones.
import { daysBefore } from '../../rules/model/days.js'
import { count } from '../../rules/model/phrases.js'
import type { Session } from '../judge/session.js'
import { loadDefaultPolicy } from '../policy/load.js'
import type { RunRecord } from '../report/record.js'
import type { Batch } from './batch.js'

export interface MergeRequest {
  number: number | 'all'
  /** Without it, nothing is written. */
  merge: boolean
  /** What the event says. It may be stale, so it only starts requests early. */
  likely?: { tip: string; head: string } | undefined
}

async function sweep(session: Session, record: RunRecord): Promise<Batch> {
  const { merge: settings } = await session.policyAt((await session.snapshots.home()).tip)
  const open = await session.queue.open()
  const days = settings['sweep-max-age-days']
  const recent = open.filter((pull) => pull.createdAt >= daysBefore(session.now, days))
  const old = open.length - recent.length
  if (old > 0) record.note(`${count(old, 'pull request')} older than ${count(days, 'day')} left alone.`)
  if (open.length === 0) record.note('There is no open pull request.')
  recent.sort((a, b) => a.createdAt.getTime() - b.createdAt.getTime() || a.number - b.number)
  return {
    readers: recent.map((pull) => () => session.snapshots.read(pull.number, pull.head)),
    mostMerges: settings['max-per-run'],
  }
}

async function single(session: Session, number: number, likely: MergeRequest['likely']): Promise<Batch> {
  if (likely) session.comparisons.between(likely.tip, likely.head).catch(() => undefined)
  const snapshot = await session.snapshots.read(number, likely?.head)
  return { readers: [() => Promise.resolve(snapshot)], mostMerges: 1 }
}

export async function runMerge(session: Session, request: MergeRequest, record: RunRecord): Promise<void> {
  const { number, merge, likely } = request
  session.queue.prefetch()
  // The Markdown parser and the rules load while the first requests are under way.
  const [batch, { landBatch }] = await Promise.all([
    number === 'all' ? sweep(session, record) : single(session, number, likely),
    import('./batch.js'),
    loadDefaultPolicy(),
  ])
  await landBatch(session, batch, { merge, inSweep: number === 'all' }, record)
}
