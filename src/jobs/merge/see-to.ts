// The steps of a run in merge mode. Each is taken though the one before has failed, so that no decision is lost with it.
import type { Snapshot } from '../../io/github/snapshots.js'
import type { Policy } from '../../policy/policy.js'
import type { RunRecord } from '../../report/record.js'
import { messageOf, RunError } from '../../run-error.js'
import { AfterLanding } from './after-landing.js'
import { answerDashboardCommand } from './answer-dashboard.js'
import { answerTicks } from './answer-ticks.js'
import { voidKeptLabel } from './answer.js'
import { BatchRun, type Batch } from './batch.js'
import { chooseDecided, chooseOne, chooseSweep } from './choose.js'
import type { MergeRun } from './merge-run.js'
import { finishLandings } from './unfinished.js'

/** It has no `pull` where the run is about the whole queue. */
type FirstReading = Pick<Snapshot, 'home'> & Partial<Snapshot>

/** The event of an open pull request is the commonest run, and leaves this to the others. */
async function finishEarlierRun(
  run: MergeRun,
  first: FirstReading,
  afterLanding: AfterLanding,
): Promise<FirstReading> {
  const [{ home, pull }, { command, given }] = [first, run.decisions.event]
  const isOpen = pull?.state === 'open'
  if (run.dryRun || (isOpen && !command && !given)) return first
  const landed = await finishLandings(run, home, afterLanding, pull?.number)
  return isOpen && landed.size > 0 ? run.session.snapshots.read(pull.number, pull.head) : first
}

function choose(
  run: MergeRun,
  { home, pull }: FirstReading,
  policy: Policy,
  record: RunRecord,
): Batch | Promise<Batch> {
  if (pull) return chooseOne(run, policy, { home, pull })
  const { edit, command } = run.decisions.event
  const issue = edit?.number ?? command?.thread
  return issue === undefined ? chooseSweep(run, policy, record) : chooseDecided(run, policy, issue, record)
}

export async function seeTo(run: MergeRun, first: FirstReading, record: RunRecord): Promise<void> {
  const { session, decisions } = run
  const policy = await session.policyAt(first.home.tip)
  if (decisions.event.command && policy.merge.approval === 'off') {
    record.note('No command counts while `merge.approval` is `off`.')
    return
  }
  const failures: string[] = []
  const noteFailure = (error: unknown) => void failures.push(messageOf(error))
  const afterLanding = new AfterLanding(run)
  const batchRun = new BatchRun(run, afterLanding, record)

  await voidKeptLabel(run, policy)
  const batch = await choose(run, await finishEarlierRun(run, first, afterLanding), policy, record)
  const { dashboard, dashboardCommands } = await decisions.page(policy)
  failures.push(...(await batchRun.takeAll(batch)), ...(await afterLanding.finish()))

  if (dashboard && !run.dryRun) {
    let heads: Promise<Map<number, string>> | undefined
    const readHeads = async () => {
      session.queue.refresh()
      return new Map((await session.queue.open()).map(({ number, head }) => [number, head]))
    }
    const { outcomes, misfires } = batchRun
    const chosen = new Set(batch.turns.map(({ number }) => number))
    const deeds = { outcomes, misfires, chosen, heads: () => (heads ??= readHeads()) }
    const isOurs = run.inSweep && dashboard.number === (decisions.event.command?.thread ?? dashboard.number)
    for (const command of isOurs ? dashboardCommands : [])
      await answerDashboardCommand(session, command, deeds).catch(noteFailure)
    await answerTicks(session, dashboard, deeds, policy.merge).catch(noteFailure)
  }
  if (failures.length > 0) throw new RunError([...new Set(failures)].join(' '))
}
