// Which pull requests get a turn: one, those that the dashboard has decided, or a sweep over the open ones.
import { daysBefore } from '../../../rules/model/days.js'
import type { OtherPull } from '../../../rules/model/other-pull.js'
import { count } from '../../../rules/model/phrases.js'
import { mayHoldDecision } from '../../approval/signs.js'
import { fromLastStop, isLong } from '../../facts/long-queue/order.js'
import { listDecisionSigns } from '../../io/github/approval-signs.js'
import type { Snapshot } from '../../io/github/snapshots.js'
import type { Policy } from '../../policy/policy.js'
import type { RunRecord } from '../../report/record.js'
import type { Batch } from './batch.js'
import { lastLook, lookAt } from './last-look.js'
import type { MergeRun } from './merge-run.js'
import type { Turn } from './turn.js'

type Decided = Record<'decline' | 'merge', number[]>

const oldestFirst = (pulls: readonly OtherPull[]) =>
  pulls.toSorted((a, b) => a.createdAt.getTime() - b.createdAt.getTime() || a.number - b.number)

const turnOf = (run: MergeRun, { number, head }: OtherPull, unattended?: Turn['unattended']): Turn => ({
  number,
  head,
  look: async () => lookAt(run, await run.session.snapshots.read(number, head)),
  unattended,
})

/** With `issue`, only if the dashboard is that one. */
async function decidedOnDashboard({ decisions }: MergeRun, policy: Policy, issue?: number): Promise<Decided> {
  const { dashboard, dashboardCommands } = await decisions.page(policy)
  const decided: Decided = { decline: [], merge: [] }
  if (!dashboard || (issue !== undefined && issue !== dashboard.number)) return decided
  for (const { says, number, isTicked } of dashboard.boxes) if (isTicked) decided[says].push(number)
  for (const { pull, command } of dashboardCommands.flatMap(({ orders }) => orders))
    decided[command.verb === 'decline' ? 'decline' : 'merge'].push(pull)
  return decided
}

/** Declines come first, since one may free its twin. Most need no judging, so their first look is the last. */
function decidedTurns(
  run: MergeRun,
  policy: Policy,
  open: readonly OtherPull[],
  decided: Decided,
  unattended: (pull: OtherPull) => Turn['unattended'],
): Turn[] {
  const declines = open.filter(({ number }) => decided.decline.includes(number))
  const merges = open.filter((pull) => decided.merge.includes(pull.number) && !declines.includes(pull))
  return [...declines, ...merges].map((pull) => {
    const turn = { ...turnOf(run, pull, unattended(pull)), isUrgent: true }
    return declines.includes(pull)
      ? { ...turn, look: async () => (await lastLook(run, pull, policy)) ?? turn.look() }
      : turn
  })
}

async function decidedAnywhere(run: MergeRun, policy: Policy): Promise<Decided> {
  const [decided, signs] = await Promise.all([
    decidedOnDashboard(run, policy),
    listDecisionSigns(run.session.github),
  ])
  const signed = signs.filter(mayHoldDecision).map(({ number }) => number)
  run.decisions.mayHavePosts = new Set([...signed, ...decided.merge])
  return { ...decided, merge: [...decided.merge, ...signed] }
}

export async function chooseSweep(run: MergeRun, policy: Policy, record: RunRecord): Promise<Batch> {
  const { session } = run
  const {
    approval,
    'sweep-max-age-days': days,
    'max-per-run': mostMerges,
    'auto-decline': declines,
  } = policy.merge
  const open = oldestFirst(await session.queue.open())
  const isOld = (pull: OtherPull) => pull.createdAt < daysBefore(session.now, days)
  const unattended = (pull: OtherPull) => (isOld(pull) ? (declines ? 'decline' : 'nothing') : undefined)
  const urgent =
    approval === 'off' || open.length === 0
      ? []
      : decidedTurns(run, policy, open, await decidedAnywhere(run, policy), unattended)
  const others = open.filter((pull) => !urgent.some(({ number }) => number === pull.number))
  const old = others.filter(isOld).length
  if (old > 0)
    record.note(
      `${count(old, 'pull request')} older than ${count(days, 'day')} ${declines ? 'can only be declined' : 'left alone'}.`,
    )
  if (open.length === 0) record.note('There is no open pull request.')
  const due = others.filter((pull) => unattended(pull) !== 'nothing')
  const turns = [
    ...urgent,
    ...fromLastStop(session, 'merge', due).map((pull) => turnOf(run, pull, unattended(pull))),
  ]
  return {
    policy,
    turns: isLong(turns) ? (await import('./screen.js')).screened(run, policy, turns) : turns,
    mostMerges,
    onEnd: (left) => (session.remembered.stops.merge = left.find((turn) => !turn.isUrgent)?.number),
  }
}

/** A person has asked for each of these merges, so `max-per-run` does not count them. */
export async function chooseDecided(
  run: MergeRun,
  policy: Policy,
  issue: number,
  record: RunRecord,
): Promise<Batch> {
  const [decided, open] = await Promise.all([
    decidedOnDashboard(run, policy, issue),
    run.session.queue.open(),
  ])
  const turns = decidedTurns(run, policy, oldestFirst(open), decided, () => 'nothing')
  if (policy.merge.approval === 'off')
    record.note('No tick or command counts while `merge.approval` is `off`.')
  else if (turns.length === 0) record.note('There is no tick or command to act on.')
  return { policy, turns, mostMerges: Infinity }
}

export const chooseOne = (run: MergeRun, policy: Policy, snapshot: Snapshot): Batch => ({
  policy,
  turns: [{ number: snapshot.pull.number, look: () => lookAt(run, snapshot) }],
  mostMerges: 1,
})
