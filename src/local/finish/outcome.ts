// What came of the work -> a decision of triage's. All that it rests on goes in the marker, where a later pass finds it.
import { pass, unknown } from '../../../rules/model/answer.js'
import { allOf, quote } from '../../../rules/model/phrases.js'
import { rowOf } from '../../../rules/model/row.js'
import type { Session } from '../../judge/session.js'
import { reviewToSave } from '../../triage/code-review.js'
import { decide, type Decision } from '../../triage/decision.js'
import { answered, type TriageRow } from '../../triage/rows.js'
import { knowing, type Gated } from '../../triage/gate.js'
import type { GateOverride, SavedState } from '../../triage/earlier-posts.js'
import { Judge } from '../../triage/judge.js'
import { codeReviewOf, hasUsedModel } from '../../triage/model-reviewer.js'
import type { Plan } from './plan.js'
import type { Worked } from './work.js'

/** How long after a push a commit without checks is taken to await them. */
const CI_DUE_MS = 15 * 60_000
const MOST_PATHS_SHOWN = 5

export const unresolvedIn = (paths: readonly string[]): string =>
  `the rebase met a conflict in ${allOf(paths.slice(0, MOST_PATHS_SHOWN).map(quote))} that was not resolved`

/** Without a model, it is worth keeping only for its findings, which triage alone would not make. */
function savedReview({ review }: Worked, { policy }: Gated): Pick<SavedState, 'review'> {
  if (!review) return {}
  const saved = reviewToSave(codeReviewOf(review), policy)
  if (hasUsedModel(review)) return { review: saved }
  return saved.authorItems.length > 0 ? { review: { ...saved, isByRules: true } } : {}
}

const workRows = ({ did }: Worked): TriageRow[] =>
  did.length > 0
    ? [rowOf({ kind: 'gate', id: 'finish', required: 'every step completed' }, pass(allOf(did)))]
    : []

export function awaitingCi({ gated, repairTried }: Plan, worked: Worked): Decision {
  const { pull, earlier, bareGates } = gated
  const { head, did, review, hasRepairedCi } = worked
  // A branch that conflicted had no CI to go by.
  const expectsCi = pull.checks.length > 0 || pull.mergeable === 'no'
  const pushed = { did, ciDueBy: expectsCi ? Date.now() + CI_DUE_MS : 0 }
  const ci = bareGates
    .filter(({ id }) => id === 'ci')
    .map((row) => answered(row, unknown('CI has yet to run on the pushed branch')))
  return decide(
    { ...gated, pull: { ...pull, head }, earlier: { ...earlier, saved: {} } },
    {
      ledger: [...workRows(worked), ...ci],
      saved: { ...savedReview(worked, gated), finish: { pushed } },
      usedModel: review && hasUsedModel(review),
      repairTried: repairTried || hasRepairedCi,
    },
  )
}

/** A rebase goes commit by commit, and can conflict where the merge that GitHub tries does not. */
function conflictHold({ bareGates }: Gated, paths: readonly string[]): GateOverride | undefined {
  const row = bareGates.find(({ id, status }) => id === 'conflict' && status === 'pass')
  return (
    row && { gate: 'conflict', replaces: row.saw, verdict: 'human', saw: unresolvedIn(paths), output: '' }
  )
}

/** For a branch that stays as it was fetched. */
export async function verdictOn(
  session: Session,
  { gated, state, repairTried }: Plan,
  worked: Worked,
): Promise<Decision> {
  const { review, held, failedSmoke, unresolved } = worked
  const { pushed } = gated.earlier.saved.finish ?? {}
  const hold = unresolved ? conflictHold(gated, unresolved) : held?.hold
  const saved: SavedState = {
    ...gated.earlier.saved,
    ...savedReview(worked, gated),
    ...(failedSmoke && { failedRun: failedSmoke }),
    finish: { ...(pushed && { pushed }), settledIn: state, ...(hold && { hold }) },
  }
  const reviewCode =
    review && (() => Promise.resolve({ ...codeReviewOf(review), usedModel: hasUsedModel(review) }))
  const judged = await new Judge(session, { reviewCode }).decide(knowing(gated, saved))
  const decision = decide(gated, { ...judged, ledger: [...judged.ledger, ...workRows(worked)], repairTried })
  if (!held?.followUp) return decision
  // This one issue is part of the verdict, and so is filed whether or not the policy asks for the others.
  const { triage } = gated.policy
  return {
    ...decision,
    policy: { ...gated.policy, triage: { ...triage, 'spin-offs': true } },
    followUps: [held.followUp, ...(triage['spin-offs'] ? decision.followUps : [])],
  }
}
