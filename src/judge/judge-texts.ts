// The texts of a list -> the rows of its rules. With `merge.repair`, those of the mended list.
import type { Facts } from '../../rules/model/facts.js'
import { rowOf, type LedgerRow } from '../../rules/model/row.js'
import type { Answers } from '../../rules/model/answer.js'
import type { Submission } from '../../rules/model/submission.js'
import type { Amendment } from '../approval/decision.js'
import { submissionOf, type ListTexts } from '../list/submission.js'
import type { Policy } from '../policy/policy.js'
import { describeRepair, type Repair } from './repair/mend.js'
import type { Ruled } from './repair/ruled.js'
import { runRules } from './run-rules.js'

export interface Judging {
  policy: Policy
  facts: Facts
  pull?: Submission['pull']
  conflictsOnGitHub?: boolean
  /** The rows are then those of the amended list. One that cannot be made fails the gate `amendment`. */
  amendment?: Amendment | undefined
  /** For a caller that judges the same texts again and again, and would parse them once. */
  read?: typeof submissionOf
}

export async function judgeTexts(texts: ListTexts, judging: Judging): Promise<Ruled & { repair?: Repair }> {
  const { policy, facts, pull, conflictsOnGitHub, amendment = {}, read = submissionOf } = judging
  const judge = async (texts: ListTexts): Promise<Ruled> => {
    const submission = { ...read(texts), pull }
    return { texts, submission, rows: await runRules(submission, policy, facts) }
  }
  const submitted = await judge(texts)
  const result = Object.values(amendment).some(Boolean)
    ? await (
        await import('./repair/judge-amended.js')
      ).judgeAmended(submitted, amendment, judge, conflictsOnGitHub)
    : policy.merge.repair && (await (await import('./repair/repair.js')).repaired(submitted, judge, judging))
  if (!result) return submitted
  if (!result.repair) return result
  return { ...result, rows: [...result.rows, repairRow(describeRepair(result.repair))] }
}

const repairRow = (answers: Answers): LedgerRow =>
  rowOf(
    { kind: 'gate', id: 'repair', required: 'a mended list that may be committed to the default branch' },
    answers,
  )
