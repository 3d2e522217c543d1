// Gathers what the gates ask about a pull request, and runs them.
import type { LedgerRow } from '../../rules/model/row.js'
import type { Session } from '../facts/session.js'
import type { Snapshot } from '../io/github/snapshots.js'
import type { Policy } from '../policy/policy.js'
import { commandRows } from './approval-gate.js'
import { failedChecks, splitByBase } from './ci.js'
import type { GateFacts, RedChecks } from './gate-facts.js'
import { runGates } from './gates.js'
import { missingWorkflows } from './missing-ci.js'
import { postsOn, type PullReading } from '../facts/reading.js'
import { whoAsksForChanges } from './requests.js'

export async function redChecksOf(
  session: Session,
  { home, pull }: Snapshot,
  policy: Policy,
): Promise<RedChecks> {
  const failed = failedChecks(await session.ownJob.others(pull.checks), policy.merge)
  return splitByBase(failed, failed.length > 0 ? await session.ci.failedAt(home.tip) : [])
}

export async function judgeState(
  session: Session,
  reading: PullReading,
  policy: Policy,
  known: GateFacts = {},
): Promise<LedgerRow[]> {
  const { home, pull } = reading
  const [checks, red, missing, posts] = await Promise.all([
    session.ownJob.others(pull.checks),
    redChecksOf(session, reading, policy),
    known.paths && pull.baseBranch === home.branch
      ? missingWorkflows(session, reading, known.paths, policy.merge)
      : [],
    pull.changesRequestedBy.length > 0 ? postsOn(session, reading) : [],
  ])
  const objectors = whoAsksForChanges(pull, posts, known.weighsOwnPosts)
  const gates = runGates({
    home,
    pull,
    settings: policy.merge,
    checks,
    red,
    missing,
    objectors,
    known,
    now: session.now,
  })
  return [...gates, ...commandRows(reading.objectedBy)]
}
