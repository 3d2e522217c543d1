// Mends a submission: apply what the rules suggest to the tip, read the result again, and judge it again.
import { MOST_CHANGES } from '../../../rules/model/allowance.js'
import { pass, type Answer } from '../../../rules/model/answer.js'
import { defineMessages } from '../../../rules/model/evidence.js'
import { allOf } from '../../../rules/model/phrases.js'
import type { Amendment } from '../../approval/decision.js'
import type { ListTexts } from '../../list/submission.js'
import {
  correctionsOf,
  canBeReplayed,
  isSameInSubstance,
  mechanicalFaults,
  inAllFiles,
  type Mended,
} from './faults.js'
import { replayed, type Ruled } from './ruled.js'

export interface Repair {
  mended: Mended[]
  /** What a maintainer changed in the entry. */
  amended: (keyof Amendment)[]
  /** Each file as it is to be on the default branch. One with no text is deleted. */
  files: { path: string; text: string }[]
  /** Those of the branch, which land as they are. */
  companions: { path: string; oid: string }[]
  /** The lines that differ from those that were submitted. */
  lines: { removed: string[]; added: string[] }
}

/** Entries that belong in one gap may each take a round. */
const MOST_ROUNDS = 10

const AMENDABLE = ['name', 'description', 'section', 'file'] as const

const WORDS: Record<Mended, string> = {
  conflict: 'a conflict with the entries beside it',
  place: 'its place in the order',
  line: 'the form of the line',
  space: 'stray white space',
  address: 'an address that was out of date or tracked its visitors',
}

const mendedWords = (faults: Mended[]) => `mended ${allOf(faults.map((fault) => WORDS[fault]))}`

const say = defineMessages({
  mended: ({ faults }: { faults: Mended[] }) => mendedWords(faults),
  amended: ({ fields, faults }: { fields: string[]; faults: Mended[] }) =>
    `changed the entry’s ${allOf(fields)} as a maintainer asked${faults.length > 0 ? `, and ${mendedWords(faults)}` : ''}`,
})

export const describeRepair = ({ mended: faults, amended: fields }: Repair): Answer =>
  pass(fields.length > 0 ? say.amended({ fields, faults }) : say.mended({ faults }))

export function repairOf(
  submitted: Ruled,
  result: Ruled,
  mended: Mended[],
  amendment: Amendment = {},
): Repair {
  const [was = [], is = []] = [submitted, result].map(({ submission }) =>
    inAllFiles(submission.changes).flatMap(({ after }) => after?.entry.source ?? []),
  )
  return {
    mended: (Object.keys(WORDS) as Mended[]).filter((fault) => mended.includes(fault)),
    amended: AMENDABLE.filter((field) => amendment[field] !== undefined),
    files: result.texts.texts.flatMap(({ path, tip, branch }) =>
      branch && branch.head !== tip ? { path, text: branch.head } : [],
    ),
    companions: result.texts.companions ?? [],
    lines: {
      removed: was.filter((line) => !is.includes(line)),
      added: is.filter((line) => !was.includes(line)),
    },
  }
}

export const mendableFaultsOf = ({ submission, rows }: Ruled): Mended[] =>
  mechanicalFaults(submission, correctionsOf(rows, submission).values())

/**
 * Gives `undefined` unless there are mechanical faults and all of them can be mended. Other faults stay in the rows.
 * `conflictsOnGitHub` is for a conflict that our own merge does not meet.
 */
export async function mend(
  submitted: Ruled,
  judge: (texts: ListTexts) => Promise<Ruled>,
  conflictsOnGitHub = false,
): Promise<(Ruled & { repair: Repair }) | undefined> {
  const mended: Mended[] = [
    ...mendableFaultsOf(submitted),
    ...(conflictsOnGitHub ? (['conflict'] as const) : []),
  ]
  if (mended.length === 0 || submitted.submission.changes.length > MOST_CHANGES) return undefined
  let result = submitted
  for (let round = 0; round < MOST_ROUNDS && canBeReplayed(result.submission); round++) {
    const texts = replayed(result)
    if (!texts) break
    result = await judge(texts)
    if (!isSameInSubstance(submitted.submission, result.submission)) break
    const left = mendableFaultsOf(result)
    if (left.length === 0) return { ...result, repair: repairOf(submitted, result, mended) }
    mended.push(...left)
  }
  return undefined
}
