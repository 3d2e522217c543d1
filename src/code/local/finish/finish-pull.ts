// Takes one own pull request a step nearer its verdict: choose, plan, carry out, and tell.
import { ActionLog } from '../../../jobs/triage/action-log.js'
import type { Assessment } from '../../../jobs/triage/assessment.js'
import { Documents } from '../../../jobs/triage/documents.js'
import { report } from '../../../jobs/triage/report.js'
import { TriageWriter } from '../../../jobs/triage/writer.js'
import { chooseNamed, chooseNext } from './choose.js'
import { Finishing, type Tools } from './finishing.js'
import { showPlan } from './plan-text.js'

export interface FinishRequest {
  number: number | 'all'
  /** Without it, the plan is shown, and nothing is run or written. */
  post: boolean
  reportDir: string
}

async function tell(
  { session, record }: Tools,
  assessment: Assessment,
  actionLog: ActionLog,
  reportDir: string,
) {
  await actionLog.attempt(() => new Documents(reportDir).save(assessment))
  await actionLog.attempt(() => new TriageWriter(session, actionLog).act(assessment))
  report({ assessments: [assessment], leftOut: 0, actionLog }, record, { logsLedgers: true })
  actionLog.throwFailures()
}

/** `stopped` is for work that could not be completed. */
export async function runFinish(
  tools: Tools,
  { number, post, reportDir }: FinishRequest,
): Promise<'done' | 'stopped'> {
  const { session, worktrees, record } = tools
  const hasModel = tools.endpoint !== undefined
  await worktrees.requireCleanTree()
  const { plan, notes } = await (number === 'all'
    ? chooseNext(session, hasModel)
    : chooseNamed(session, number, hasModel))
  for (const note of notes) record.note(note)
  if (!plan) return 'done'
  record.details.plan = showPlan(plan, record)
  if (!post) {
    record.note('Nothing was run, pushed or posted. Give --post to carry out the plan.')
    return 'done'
  }
  const actionLog = new ActionLog(false)
  const finishing = new Finishing(tools, plan, actionLog)
  const { assessment, isStopped } = await finishing
    .run()
    .finally(() => (record.details.keptRefs = finishing.keptRefs))
  if (assessment) await tell(tools, assessment, actionLog, reportDir)
  return isStopped ? 'stopped' : 'done'
}
