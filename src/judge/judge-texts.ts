// The texts of a list -> the rows of its rules. With `merge.repair`, those of the mended list.
import type { Facts } from '../../rules/model/facts.js'
import { rowOf, type LedgerRow, type Waive } from '../../rules/model/row.js'
import { fail, type Answer, type Answers } from '../../rules/model/answer.js'
import type { Submission } from '../../rules/model/submission.js'
import type { Amendment } from '../approval/decision.js'
import { submissionOf, type ListTexts } from '../list/submission.js'
import type { Policy } from '../policy/policy.js'
import { describeRepair, mend, mendAmended, type Repair, type Ruled } from './repair/mend.js'
import { runRules } from './run-rules.js'

export interface Judging {
  policy: Policy
  facts: Facts
  pull?: Submission['pull']
  waive?: Waive | undefined
  conflictsOnGitHub?: boolean
  /** The rows are then those of the amended list. One that cannot be made fails the gate `amendment`. */
  amendment?: Amendment | undefined
  /** For a caller that judges the same texts again and again, and would parse them once. */
  read?: typeof submissionOf
  /** What more is asked of a branch that conflicts, and would land mended in these files. */
  checkConflicting?: (paths: string[]) => Promise<Answer[]>
}

export async function judgeTexts(texts: ListTexts, judging: Judging): Promise<Ruled & { repair?: Repair }> {
  const { policy, facts, pull, waive, conflictsOnGitHub, checkConflicting, read = submissionOf } = judging
  const judge = async (texts: ListTexts): Promise<Ruled> => {
    const submission = { ...read(texts), pull }
    return { texts, submission, rows: await runRules(submission, policy, facts, waive) }
  }
  const submitted = await judge(texts)
  const { amendment = {} } = judging
  const isAmended = Object.values(amendment).some(Boolean)
  const amended = isAmended
    ? (await import('./repair/amend.js')).amendedTexts(submitted, amendment)
    : undefined
  if (amended && 'code' in amended)
    return { ...submitted, rows: [...submitted.rows, amendmentRow(fail('human', amended))] }
  const result = amended
    ? await mendAmended(submitted, { texts: amended, amendment }, judge, conflictsOnGitHub)
    : policy.merge.repair && (await mend(submitted, judge, conflictsOnGitHub))
  if (!result) return submitted
  const { mended, files } = result.repair
  const more = mended.includes('conflict')
    ? await checkConflicting?.(files.map(({ path }) => path))
    : undefined
  return { ...result, rows: [...result.rows, repairRow([describeRepair(result.repair), ...(more ?? [])])] }
}

const repairRow = (answers: Answers): LedgerRow =>
  rowOf(
    { kind: 'gate', id: 'repair', required: 'a mended list that may be committed to the default branch' },
    answers,
  )

const amendmentRow = (refusal: Answer): LedgerRow =>
  rowOf({ kind: 'gate', id: 'amendment', required: 'an amendment that can be made' }, refusal)
