// The one way from a decision to a write: check the head, amend, judge again, and land or close.
import { isDeepStrictEqual } from 'node:util'
import type { Judgement } from '../../../rules/model/ledger.js'
import { DecisionReader } from '../../approval/decision-reader.js'
import type { Decision } from '../../approval/decision.js'
import { isDecline } from '../../approval/decline-post.js'
import type { Session } from '../../facts/session.js'
import { judgementOf, judgePull } from '../../judge/judge-pull.js'
import { readMarker } from '../../report/post.js'
import { RunError } from '../../run-error.js'
import { AfterLanding } from './after-landing.js'
import { answerApproval, keep } from './answer.js'
import { decline } from './decline.js'
import { land, type Landing } from './land.js'
import { lookAt, type PullLook } from './last-look.js'
import type { MergeRun } from './merge-run.js'
import { outcomeOfLanding, overtaken, type DecisionOutcome } from './outcome.js'
import { unsteadyRow, wasPushed } from './postpone.js'
import { finishLandings } from './unfinished.js'

export type { DecisionOutcome }

export interface Carried {
  outcome: DecisionOutcome
  /** Where it was tried. */
  landing?: Landing | undefined
}

/** As a step of a run, which sees to what follows a landing. `judgement` is the one that the decision came from. */
export async function carryOutIn(
  run: MergeRun,
  decision: Decision,
  look: PullLook,
  judgement?: Judgement,
): Promise<Carried> {
  if (look.pull.state !== 'open')
    return { outcome: overtaken('closed', (await judgePull(run.session, look)).judgement) }
  if (look.pull.head !== decision.head)
    return { outcome: overtaken('pushed', judgementOf(look, [unsteadyRow('pushed')])) }
  if (decision.kind === 'decline') {
    const declined = await decline(run, decision, look, judgement)
    const held = judgement ?? judgementOf(look, [unsteadyRow('restless')])
    return { outcome: declined ? { kind: 'declined', judgement: declined } : overtaken('withdrawn', held) }
  }
  const landing = await land(run, look).catch(async (error: unknown) => {
    await keep(run, decision, await run.session.policyAt(look.home.tip)).catch(() => undefined)
    throw error
  })
  if (wasPushed(landing.judged)) return { outcome: overtaken('pushed', landing.judged.judgement), landing }
  if (!landing.commit && !isDeepStrictEqual(landing.judged.decision, decision))
    return { outcome: overtaken('withdrawn', landing.judged.judgement), landing }
  const outcome = outcomeOfLanding(landing)
  await answerApproval(run, decision, outcome, landing)
  return { outcome, landing }
}

/** What an earlier call did with the same decision, before it was cut off. */
async function doneBefore(
  { session }: MergeRun,
  decision: Decision,
  look: PullLook,
  commit?: string,
): Promise<DecisionOutcome | undefined> {
  const { pull } = look
  if (pull.head !== decision.head) return undefined
  const judgement = judgementOf(look, [])
  if (decision.kind === 'approve')
    return commit === undefined ? undefined : { kind: 'landed', commit, judgement }
  const posts = pull.state === 'closed' ? await session.threads.marked(pull.number, readMarker) : []
  const isDeclined = posts.some(({ marker }) => isDecline(marker) && marker.head === pull.head)
  return isDeclined ? { kind: 'declined', judgement: { ...judgement, verdict: 'close' } } : undefined
}

/** The caller has checked that `decision.by` has write access. It is safe to call again with the same decision. */
export async function carryOut(
  decision: Decision,
  session: Session,
  { dryRun = false } = {},
): Promise<DecisionOutcome> {
  const run = { session, decisions: new DecisionReader(session, { given: decision }), dryRun, inSweep: false }
  const afterLanding = new AfterLanding(run)
  session.queue.refresh()
  const look = await lookAt(run, await session.snapshots.read(decision.pull, decision.head))
  const landed = await finishLandings(run, look.home, afterLanding, decision.pull)
  const done = await doneBefore(run, decision, look, landed.get(decision.pull))
  const { outcome, landing } = done ? { outcome: done } : await carryOutIn(run, decision, look)
  if (landing?.failure) throw landing.failure
  if (landing?.commit) await afterLanding.begin(landing.judged, landing.commit)
  const failures = await afterLanding.finish()
  if (failures.length > 0) throw new RunError(failures.join(' '))
  return outcome
}
