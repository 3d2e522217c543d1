// Merge mode: which pull requests to judge, be it one, those that were ticked, or a sweep over the open ones.
import { daysBefore } from '../../../rules/model/days.js'
import type { OtherPull } from '../../../rules/model/other-pull.js'
import { count } from '../../../rules/model/phrases.js'
import { fromLastStop, isLong } from '../../facts/long-queue/order.js'
import type { MergeSession } from './merge-session.js'
import { DecisionReader, type DecisionEvent } from '../../approval/decision-reader.js'
import type { Session } from '../../facts/session.js'
import { loadDefaultPolicy } from '../../policy/load.js'
import type { RunRecord } from '../../report/record.js'
import type { Batch, Turn } from './batch.js'

export interface MergeRequest {
  number: number | 'all'
  /** Without it, nothing is written. */
  merge: boolean
  event?: DecisionEvent | undefined
  /** What the event says. It may be stale, so it only starts requests early. */
  likely?: { tip: string; head: string } | undefined
}

const oldestFirst = (pulls: readonly OtherPull[]) =>
  pulls.toSorted((a, b) => a.createdAt.getTime() - b.createdAt.getTime() || a.number - b.number)

const turnOf = (
  session: MergeSession,
  { number, head }: OtherPull,
  how: Pick<Turn, 'needsWord' | 'isUrgent'>,
): Turn => ({
  number,
  head,
  read: () => session.snapshots.read(number, head),
  ...how,
})

const readPolicy = async (session: MergeSession) => session.policyAt((await session.snapshots.home()).tip)

async function sweep(session: MergeSession, merges: boolean, record: RunRecord): Promise<Batch> {
  const policy = await readPolicy(session)
  const { approval, 'sweep-max-age-days': days, 'max-per-run': mostMerges } = policy.merge
  const open = oldestFirst(await session.queue.open())
  const mayHaveWord = new Set(
    approval === 'off' || open.length === 0
      ? []
      : await (await import('./decisions/find.js')).pullsWithSignsOfWord(session, policy),
  )
  const isOld = (pull: OtherPull) => pull.createdAt < daysBefore(session.now, days)
  const others = open.filter((pull) => !mayHaveWord.has(pull.number))
  const old = others.filter(isOld).length
  if (old > 0) record.note(`${count(old, 'pull request')} older than ${count(days, 'day')} left alone.`)
  if (open.length === 0) record.note('There is no open pull request.')
  const chosen = [
    ...open.filter((pull) => mayHaveWord.has(pull.number)),
    ...fromLastStop(
      session,
      'merge',
      others.filter((pull) => !isOld(pull)),
    ),
  ]
  const turns = chosen.map((pull) =>
    turnOf(session, pull, { needsWord: isOld(pull), isUrgent: mayHaveWord.has(pull.number) }),
  )
  return {
    policy,
    turns: isLong(turns) ? (await import('./screen.js')).screened(session, policy, turns, merges) : turns,
    mostMerges,
    onEnd: (left) => (session.remembered.stops.merge = left.find((turn) => !turn.isUrgent)?.number),
  }
}

/** A person has asked for each of these merges, so `max-per-run` does not count them. */
async function ticked(session: MergeSession, issue: number, record: RunRecord): Promise<Batch> {
  const policy = await readPolicy(session)
  const numbers = await (await import('./decisions/find.js')).tickedPulls(session, policy, issue)
  const chosen = oldestFirst(await session.queue.open()).filter((pull) => numbers.includes(pull.number))
  if (policy.merge.approval === 'off') record.note('No tick counts while `merge.approval` is `off`.')
  else if (chosen.length === 0) record.note('There is no tick to act on.')
  return {
    policy,
    turns: chosen.map((pull) => turnOf(session, pull, { needsWord: true, isUrgent: true })),
    mostMerges: Infinity,
  }
}

async function single(session: MergeSession, number: number, likely: MergeRequest['likely']): Promise<Batch> {
  if (likely) session.comparisons.between(likely.tip, likely.head).catch(() => undefined)
  const snapshot = await session.snapshots.read(number, likely?.head)
  const turn = { number, read: () => Promise.resolve(snapshot), needsWord: false }
  return { policy: await session.policyAt(snapshot.home.tip), turns: [turn], mostMerges: 1 }
}

function choose(
  session: MergeSession,
  { number, likely, merge }: MergeRequest,
  record: RunRecord,
): Promise<Batch> {
  if (number !== 'all') return single(session, number, likely)
  const { edit } = session.decisions.event
  return edit ? ticked(session, edit.number, record) : sweep(session, merge, record)
}

export async function runMerge(opened: Session, request: MergeRequest, record: RunRecord): Promise<void> {
  const session = Object.assign(opened, { decisions: new DecisionReader(opened, request.event) })
  session.queue.prefetch()
  // The Markdown parser and the rules load while the first requests are under way.
  const [batch, { landBatch }] = await Promise.all([
    choose(session, request, record),
    import('./batch.js'),
    loadDefaultPolicy(),
  ])
  const landAll =
    batch.policy.merge.approval === 'off'
      ? landBatch
      : (await import('./decisions/land-decided.js')).landWithWords
  await landAll(session, batch, { merge: request.merge, inSweep: request.number === 'all' }, record)
}
