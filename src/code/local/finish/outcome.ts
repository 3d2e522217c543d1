// What came of the work -> an assessment of triage's. All that it rests on goes in the marker, where a later pass finds it.
import { pass } from '../../../../rules/model/answer.js'
import { defineMessages } from '../../../../rules/model/evidence.js'
import { allOf, quote } from '../../../../rules/model/phrases.js'
import { rowOf, type LedgerRow } from '../../../../rules/model/row.js'
import type { Session } from '../../../facts/session.js'
import { reviewToSave } from '../../../jobs/triage/code-review.js'
import { assessmentOf, type Assessment } from '../../../jobs/triage/assessment.js'
import { throughGates, type Gated } from '../../../jobs/triage/gate.js'
import { stateAt } from '../../../jobs/triage/gate-facts.js'
import type { GateOverride, SavedState } from '../../../jobs/triage/saved-state.js'
import { Assessor, type CodeSteps } from '../../../jobs/triage/assessor.js'
import { codeReviewOf, hasUsedModel } from '../../review/model-reviewer.js'
import type { Plan } from './plan.js'
import type { Worked } from './work.js'

/** How long after a push a commit without checks is taken to await them. */
const CI_DUE_MS = 15 * 60_000
const MOST_PATHS_SHOWN = 5

export const unresolvedIn = (paths: readonly string[]): string =>
  `the rebase met a conflict in ${allOf(paths.slice(0, MOST_PATHS_SHOWN).map(quote))} that was not resolved`

/** Without a model, it is worth saving only for its findings, which triage alone would not make. */
function savedReview({ review }: Worked, { policy }: Gated): Pick<SavedState, 'review'> {
  if (!review) return {}
  const saved = reviewToSave(codeReviewOf(review), policy)
  if (hasUsedModel(review)) return { review: saved }
  return saved.authorItems.length > 0 ? { review: { ...saved, isByRules: true } } : {}
}

const say = defineMessages({ completed: ({ steps }: { steps: string[] }) => allOf(steps) })

const workRows = ({ did }: Worked): LedgerRow[] =>
  did.length > 0
    ? [
        rowOf(
          { kind: 'gate', id: 'finish', required: 'every step completed' },
          pass(say.completed({ steps: did })),
        ),
      ]
    : []

export async function awaitingCi(
  session: Session,
  { gated, repairTried }: Plan,
  worked: Worked,
): Promise<Assessment> {
  const { pull, earlier } = gated
  const { head, did, hasRepairedCi, isRepaired, usedModel } = worked
  // A branch that conflicted had no CI to go by.
  const expectsCi = pull.checks.length > 0 || pull.mergeable === 'no'
  const pushed = { did, ciDueBy: expectsCi ? Date.now() + CI_DUE_MS : 0 }
  // What an earlier run did to the branch is still in it.
  const saved = {
    ...savedReview(worked, gated),
    ...((usedModel === true || gated.saved.modelHadPart) && { modelHadPart: true }),
    ...((isRepaired === true || gated.saved.isRepaired) && { isRepaired: true }),
    finish: { pushed },
  }
  const subject = { ...gated, pull: { ...pull, head }, earlier: { ...earlier, saved: {} }, saved }
  const { gates } = await throughGates(session, subject, { ciDue: 'pushed' })
  return assessmentOf(subject, {
    ledger: [...workRows(worked), ...gates.filter(({ id }) => id === 'ci')],
    usedModel,
    repairTried: repairTried || hasRepairedCi,
  })
}

/** A rebase goes commit by commit, and can conflict where the merge that GitHub tries does not. */
const conflictHold = ({ pull }: Gated, paths: readonly string[]): GateOverride | undefined =>
  pull.mergeable === 'yes'
    ? { gate: 'conflict', verdict: 'human', saw: unresolvedIn(paths), output: '' }
    : undefined

/** For a branch that stays as it was fetched. */
export async function verdictOn(
  session: Session,
  { gated, state, repairTried }: Plan,
  worked: Worked,
  verify: CodeSteps['verify'],
): Promise<Assessment> {
  const { review, held, failedSmoke, unresolved } = worked
  const { pushed } = gated.saved.finish ?? {}
  const hold = unresolved ? conflictHold(gated, unresolved) : held?.hold
  const saved: SavedState = {
    ...gated.saved,
    ...savedReview(worked, gated),
    ...(failedSmoke && { failedRun: failedSmoke }),
    finish: {
      ...(pushed && { pushed }),
      settledIn: state,
      ...(hold && { hold: { ...hold, over: stateAt(hold.gate, gated) } }),
    },
  }
  const reviewCode =
    review && (() => Promise.resolve({ ...codeReviewOf(review), usedModel: hasUsedModel(review) }))
  const judged = await new Assessor(session, { reviewCode, verify }).assess(
    await throughGates(session, { ...gated, saved }),
  )
  const assessment = assessmentOf(judged, {
    ...judged,
    ledger: [...judged.ledger, ...workRows(worked)],
    repairTried,
  })
  if (!held?.followUp) return assessment
  // This one issue is part of the verdict, and so is filed whether or not the policy asks for the others.
  const { triage } = gated.policy
  return {
    ...assessment,
    policy: { ...gated.policy, triage: { ...triage, 'spin-offs': true } },
    followUps: [held.followUp, ...(triage['spin-offs'] ? assessment.followUps : [])],
  }
}
