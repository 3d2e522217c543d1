import { holds } from '../../../rules/model/ledger.js'
import { readParent } from '../../io/github/merging.js'
import { judgeChange, type Judged } from '../../judge/judge-pull.js'
import type { Session } from '../../facts/session.js'
import { withDecision } from '../../judge/approval-gate.js'
import { messageOf, RunError } from '../../run-error.js'

/** GitHub pins no base, so a push can slip in after our last read. Then the result itself is judged. */
export async function verifyMerge(
  session: Session,
  { home, pull, decision }: Judged,
  commit: string,
): Promise<void> {
  const brokenRules = async () => {
    const parent = await readParent(session.github, commit)
    if (parent === home.tip) return []
    const result = { home: { ...home, tip: parent }, pull: { ...pull, head: commit } }
    const rules = await session.policyAt(parent)
    // What has landed can be mended no more.
    const policy = { ...rules, merge: { ...rules.merge, repair: false } }
    const { rows } = await judgeChange(session, result, policy)
    return withDecision(rows, decision, policy.merge)
      .filter((row) => row.kind === 'rule' && holds(row))
      .map((row) => `${row.id}: ${row.saw}`)
  }
  const merged = `Pull request ${pull.number} was merged as ${commit}`
  const broken = await brokenRules().catch((error: unknown) => {
    throw new RunError(
      `${merged}, but the result could not be checked, so look at that commit. ${messageOf(error)}`,
    )
  })
  if (broken.length === 0) return
  throw new RunError(
    `${merged}, but ${home.branch} moved at the last moment, and the result breaks a rule (${broken.join('; ')}). Look at that commit, and revert it if it is wrong.`,
  )
}
