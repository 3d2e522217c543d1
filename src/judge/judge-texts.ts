// The texts of a list -> the rows of its rules. With `merge.repair`, those of the mended list.
import type { Facts } from '../../rules/model/facts.js'
import { rowOf, type LedgerRow } from '../../rules/model/row.js'
import type { Answers } from '../../rules/model/answer.js'
import type { Submission } from '../../rules/model/submission.js'
import { submissionOf, type ListTexts } from '../list/submission.js'
import type { Policy } from '../policy/policy.js'
import { describeRepair, mend, type Repair, type Ruled } from './repair/mend.js'
import { runRules } from './run-rules.js'

export interface Judging {
  policy: Policy
  facts: Facts
  pull?: Submission['pull']
  conflictsOnGitHub?: boolean
  /** For a caller that judges the same texts again and again, and would parse them once. */
  read?: typeof submissionOf
}

export async function judgeTexts(texts: ListTexts, judging: Judging): Promise<Ruled & { repair?: Repair }> {
  const { policy, facts, pull, conflictsOnGitHub, read = submissionOf } = judging
  const judge = async (texts: ListTexts): Promise<Ruled> => {
    const submission = { ...read(texts), pull }
    return { texts, submission, rows: await runRules(submission, policy, facts) }
  }
  const submitted = await judge(texts)
  const result = policy.merge.repair ? await mend(submitted, judge, conflictsOnGitHub) : undefined
  if (!result) return submitted
  return { ...result, rows: [...result.rows, repairRow(describeRepair(result.repair))] }
}

const repairRow = (answers: Answers): LedgerRow =>
  rowOf(
    { kind: 'gate', id: 'repair', required: 'a mended list that may be committed to the default branch' },
    answers,
  )
