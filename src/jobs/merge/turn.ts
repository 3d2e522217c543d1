// One pull request's turn in a run: a maintainer's decision if one stands, and otherwise the rules'.
import type { Judgement } from '../../../rules/model/ledger.js'
import { answerMisfires } from './answer.js'
import { autoDecline } from './auto-decline.js'
import { carryOutIn, type Carried } from './carry-out.js'
import { land, type Landing } from './land.js'
import type { PullLook } from './last-look.js'
import type { MergeRun } from './merge-run.js'
import { settle } from './settle.js'

export interface Turn {
  number: number
  head?: string
  /** It is called when the turn comes, since every merge moves the tip. */
  look: () => Promise<PullLook>
  /** What may happen to it without a maintainer's decision. Default: all that the policy allows. */
  unattended?: 'nothing' | 'decline' | undefined
  /** There are signs of a decision, which comes before the rest of the queue. */
  isUrgent?: boolean
  /** A cheaper look. It may hold the pull request, and never merges or closes it. */
  screen?: () => Promise<Judgement | 'passed over' | undefined>
}

export type TurnResult = Partial<Carried> & { judgement: Judgement; landing?: Landing | undefined }

type Allowance = Pick<Turn, 'unattended'> & { mayDecline: boolean }

const withJudgement = (carried: Carried): TurnResult => ({ ...carried, judgement: carried.outcome.judgement })

async function goUnattended(
  run: MergeRun,
  look: PullLook,
  { unattended, mayDecline }: Allowance,
): Promise<TurnResult | undefined> {
  if (look.standing.objection) return { judgement: (await settle(run, look)).judgement }
  if (unattended === 'nothing' || (unattended === 'decline' && !mayDecline)) return undefined
  const landing = await land({ ...run, dryRun: run.dryRun || unattended === 'decline' }, look)
  const { judged } = landing
  const hasMaintainerSpoken = judged.decision !== undefined || look.standing.misfires.length > 0
  const decline = mayDecline && !hasMaintainerSpoken && (await autoDecline(run.session.threads, judged))
  if (decline) return withJudgement(await carryOutIn(run, decline, { ...look, ...judged }, judged.judgement))
  return unattended ? undefined : { judgement: judged.judgement, landing }
}

/** Gives `undefined` if it was passed over. */
export async function takeTurn(
  run: MergeRun,
  look: PullLook,
  allowance: Allowance,
): Promise<TurnResult | undefined> {
  // One that was given for another head must be refused, and not give way to an unattended merge.
  const decision = look.standing.decision ?? run.decisions.event.given
  const result = decision
    ? withJudgement(await carryOutIn(run, decision, look))
    : await goUnattended(run, look, allowance)
  const isOver = result?.landing?.commit !== undefined || result?.outcome?.kind === 'declined'
  if (!isOver) await answerMisfires(run, look)
  return result
}
