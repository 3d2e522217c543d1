// Which pull requests a run takes up.
import { quote } from '../../../../rules/model/phrases.js'
import { heededChecks } from '../../../judge/ci.js'
import type { Session } from '../../../facts/session.js'
import { RunError } from '../../../run-error.js'
import { isOursToTriage } from '../../../jobs/triage/collect.js'
import { throughGates, type Gated } from '../../../jobs/triage/gate.js'
import { TriageReader } from '../../../jobs/triage/triaged-pull.js'
import { planFor, type Plan } from './plan.js'

export interface FinishChoice {
  plan: Plan | undefined
  /** Why others were passed over. */
  notes: string[]
}

const objection = ({ gates }: Gated, id: string) =>
  gates.find((row) => row.id === id && row.status !== 'pass')?.saw

/** Why its branch is not ours to rewrite, if it is not. */
function refusal(gated: Gated): string | undefined {
  const { home, pull, role } = gated
  if (pull.state !== 'open') return `it is ${pull.state}`
  if (pull.isFromFork) return 'its branch is in a fork'
  if (pull.headBranch === home.branch) return `its branch is the default one, ${quote(home.branch)}`
  if (role === 'bot') return 'its branch is a bot’s'
  return role === 'own' ? objection(gated, 'base') : `${pull.author} has no write access`
}

/** What a later run will know, and this one cannot. */
function awaited({ pull, policy, gates, red }: Gated): string | undefined {
  if (pull.mergeable === 'unknown') return 'GitHub has not yet worked out if it merges'
  if (red.own.length > 0) return undefined
  const check = heededChecks(pull.checks, policy.merge).find(
    ({ state }) => state === 'running' || state === 'unapproved',
  )
  if (check) return `it awaits CI (${quote(check.name)})`
  // No CI starts on a branch that conflicts.
  const row = pull.mergeable === 'no' ? undefined : gates.find(({ id }) => id === 'ci')
  return row?.status === 'unknown' ? `it awaits CI (${row.saw})` : undefined
}

const waits = ({ pull }: Gated, why: string) => `Pull request ${pull.number} waits for the next run: ${why}.`

export async function chooseNamed(
  session: Session,
  number: number,
  hasModel: boolean,
): Promise<FinishChoice> {
  const gated = await throughGates(session, await new TriageReader(session).read(number))
  const refused = refusal(gated)
  if (refused) {
    throw new RunError(
      `Pull request ${number} cannot be finished: ${refused}. Name an open one to the default branch, from a branch in this repository, by someone with write access.`,
    )
  }
  const why = awaited(gated)
  return why
    ? { plan: undefined, notes: [waits(gated, why)] }
    : { plan: await planFor(session, gated, hasModel), notes: [] }
}

/** Gives a plan for an own one that nobody holds, and that has not had its verdict as things stand. */
export async function chooseIfReady(
  session: Session,
  gated: Gated,
  hasModel: boolean,
): Promise<FinishChoice> {
  const { ruling, finish } = gated.saved
  if (refusal(gated) || objection(gated, 'labels') || ruling?.verdict === 'close')
    return { plan: undefined, notes: [] }
  const why = awaited(gated)
  if (why) return { plan: undefined, notes: [waits(gated, why)] }
  const plan = await planFor(session, gated, hasModel)
  return { plan: plan.state === finish?.settledIn ? undefined : plan, notes: [] }
}

/** The oldest that is ready. */
export async function chooseNext(session: Session, hasModel: boolean): Promise<FinishChoice> {
  const [open, home] = await Promise.all([session.queue.outlines(), session.snapshots.home()])
  const { triage } = await session.policyAt(home.tip)
  const subjects = new TriageReader(session)
  const notes: string[] = []
  for (const pull of open.filter(
    (outline) => !outline.isFromFork && isOursToTriage(outline, home.branch, triage),
  )) {
    const gated = await throughGates(session, await subjects.read(pull.number, pull.head))
    const choice = await chooseIfReady(session, gated, hasModel)
    notes.push(...choice.notes)
    if (choice.plan) return { plan: choice.plan, notes }
  }
  return { plan: undefined, notes: [...notes, 'No own pull request is ready to be finished.'] }
}
