// Judges a pull request as a maintainer has amended it.
import { fail } from '../../../rules/model/answer.js'
import { rowOf } from '../../../rules/model/row.js'
import type { Amendment } from '../../approval/decision.js'
import type { ListTexts } from '../../list/submission.js'
import { amendedTexts } from './amend.js'
import { mechanicalFaults } from './faults.js'
import { mend, repairOf, type Repair } from './mend.js'
import type { Ruled } from './ruled.js'

const GATE = { kind: 'gate', id: 'amendment', required: 'an amendment that can be made' } as const

/** What is left to mend is mended, whatever `merge.repair` says. Without a `repair`, the gate `amendment` says why. */
export async function judgeAmended(
  submitted: Ruled,
  amendment: Amendment,
  judge: (texts: ListTexts) => Promise<Ruled>,
  conflictsOnGitHub = false,
): Promise<Ruled & { repair?: Repair }> {
  const texts = amendedTexts(submitted, amendment)
  if ('code' in texts) return { ...submitted, rows: [...submitted.rows, rowOf(GATE, fail('human', texts))] }
  const amended = await judge(texts)
  const result = await mend(amended, judge)
  const conflicts = conflictsOnGitHub || mechanicalFaults(submitted.submission, []).includes('conflict')
  const mended = [...(conflicts ? (['conflict'] as const) : []), ...(result?.repair.mended ?? [])]
  return { ...(result ?? amended), repair: repairOf(submitted, result ?? amended, mended, amendment) }
}
