// What metadata alone says about a pull request, before anything is spent on it.
import { setTimeout as sleep } from 'node:timers/promises'
import { fail, skipped, unknown, type Answer } from '../../rules/model/answer.js'
import { allOf, quote } from '../../rules/model/phrases.js'
import { rowOf } from '../../rules/model/row.js'
import { readChecks, type Check } from '../github/checks.js'
import type { Snapshot } from '../github/snapshots.js'
import { heededChecks, judgeCi } from '../judge/ci.js'
import { judgeState } from '../judge/judge-pull.js'
import type { Session } from '../judge/session.js'
import { Memo } from '../net/memo.js'
import { decide, subjectOf, type Decision, type Subject } from './decision.js'
import { answered, verdictOfRow, type TriageRow } from './rows.js'
import type { FailedRun, SavedState } from './earlier-posts.js'

/** The first read makes GitHub start working out mergeability. */
const MERGEABILITY_WAIT_MS = 1500
const STOPPING = ['conflict', 'ci', 'run']

export interface Gated extends Subject {
  /** A row for every gate. */
  gates: TriageRow[]
  /** The same from GitHub's state alone, without what earlier runs have learnt. */
  bareGates: TriageRow[]
  /** The failed checks: those that pass on the base, or do not run there, and those that fail there too. */
  red: { own: Check[]; inherited: Check[] }
}

const isSameCheck = (a: Check, b: Check) =>
  a.name === b.name && (!a.workflow || !b.workflow || a.workflow.file === b.workflow.file)

/** A bot cannot be asked to mend anything, so what blocks a person's pull request closes a bot's. */
const faultOf = ({ role }: Subject) => (role === 'bot' ? 'close' : 'blocked')

function ciFinding(row: TriageRow, subject: Subject, { own, inherited }: Gated['red']): TriageRow {
  if (own.length > 0) {
    const { saw } = judgeCi(own, subject.policy.merge)
    const remedy = subject.role === 'bot' ? '' : 'Open the check’s log, fix what it reports, and push again.'
    return { ...answered(row, fail(faultOf(subject), saw)), remedy }
  }
  if (inherited.length === 0) return row
  const names = allOf([...new Set(inherited.map((check) => quote(check.name)))])
  return answered(row, fail('human', `${names} failed, here and on ${quote(subject.home.branch)} too`))
}

export function conflictFinding(row: TriageRow, { role, home }: Subject): TriageRow {
  if (role === 'bot')
    return answered(row, fail('pending', 'the branch conflicts, and its bot will rebase it'))
  return {
    ...answered(row, fail('blocked', 'the branch conflicts with its base')),
    remedy: `Merge ${quote(home.branch)} into it or rebase it, resolve the conflict, and push again.`,
  }
}

export const runRow = (answer: Answer): TriageRow =>
  rowOf({ kind: 'gate', id: 'run', required: 'the policy’s checks pass on the merge result' }, answer)

const runFinding = (subject: Subject, { saw, output }: FailedRun): TriageRow => ({
  ...runRow(fail(faultOf(subject), saw)),
  remedy: subject.role === 'bot' ? '' : 'Fix what it reports, and push again.',
  output,
})

function afterFinish(
  row: TriageRow,
  { pull }: Subject,
  { hold, pushed }: SavedState['finish'] = {},
): TriageRow {
  if (hold?.gate === row.id && hold.replaces === row.saw)
    return { ...answered(row, fail(hold.verdict, hold.saw)), remedy: '', output: hold.output }
  const isCiDue = row.id === 'ci' && pull.checks.length === 0 && pushed && Date.now() < pushed.ciDueBy
  return isCiDue ? answered(row, unknown('CI has yet to run on the pushed branch')) : row
}

/** The pull request as a pass sees it that finds `saved` in the marker. */
export function knowing(gated: Gated, saved: SavedState): Gated {
  const gates = [
    ...gated.bareGates.map((row) => afterFinish(row, gated, saved.finish)),
    ...(saved.failedRun ? [runFinding(gated, saved.failedRun)] : []),
    ...(saved.inconclusiveRun ? [runRow(fail('human', saved.inconclusiveRun))] : []),
  ]
  return { ...gated, gates, earlier: { ...gated.earlier, saved } }
}

/** The decision, if these gates end the matter. What stops a pull request is then all that is said of it. */
export function stoppedBy(gates: readonly TriageRow[], subject: Subject): Decision | undefined {
  const stopping = gates.filter((row) => STOPPING.includes(row.id))
  const stop = (['blocked', 'pending'] as const).find((verdict) =>
    stopping.some((row) => verdictOfRow(row) === verdict),
  )
  // A maintainer's refusal is not reopened by a conflict or by CI.
  const isRefused = subject.earlier.saved.ruling?.verdict === 'close'
  if (!stop && !isRefused) return undefined
  const counts = (row: TriageRow) => !isRefused && stopping.includes(row) && verdictOfRow(row) === stop
  const ledger = gates.map((row) =>
    counts(row) || verdictOfRow(row) === 'merge' ? row : answered(row, skipped(`not weighed: ${row.saw}`)),
  )
  return decide(subject, { ledger, isGated: true })
}

export class Gate {
  readonly #baseChecks = new Memo<Check[]>()

  constructor(private readonly session: Session) {}

  async #snapshot(number: number, likelyHead: string | undefined): Promise<Snapshot> {
    const first = await this.session.snapshots.read(number, likelyHead)
    if (first.pull.state !== 'open' || first.pull.mergeable !== 'unknown') return first
    await sleep(MERGEABILITY_WAIT_MS)
    return this.session.snapshots.read(number, first.pull.head)
  }

  async #redChecks({ home, pull, policy }: Subject): Promise<Gated['red']> {
    const { github, ownJob } = this.session
    const isRed = (check: Check) => check.state === 'failed'
    const red = heededChecks(await ownJob.others(pull.checks), policy.merge).filter(isRed)
    const onBase =
      red.length > 0 ? await this.#baseChecks.get(home.tip, () => readChecks(github, home.tip)) : []
    const inherited = red.filter((check) => onBase.some((other) => isRed(other) && isSameCheck(check, other)))
    return { own: red.filter((check) => !inherited.includes(check)), inherited }
  }

  async read(number: number, likelyHead?: string): Promise<Gated> {
    const subject = await subjectOf(this.session, await this.#snapshot(number, likelyHead))
    const red = await this.#redChecks(subject)
    const gates = (await judgeState(this.session, subject, subject.policy)).map((row) => {
      if (row.id === 'ci') return ciFinding(row, subject, red)
      return row.id === 'conflict' && row.status === 'fail' ? conflictFinding(row, subject) : row
    })
    return knowing({ ...subject, red, gates, bareGates: gates }, subject.earlier.saved)
  }
}
