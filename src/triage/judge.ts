// A pull request that has been through the gate -> a decision, by who wrote it.
import { fail, skipped } from '../../rules/model/answer.js'
import { rowOf } from '../../rules/model/row.js'
import { readFailureOutput } from '../github/failure-output.js'
import { judgeChange } from '../judge/judge-pull.js'
import type { Session } from '../judge/session.js'
import { judgeBot } from './bots.js'
import { CodeReviews, type ReviewCode } from './code-review.js'
import { decide, type Decision, type Grounds, type Subject } from './decision.js'
import { answered, verdictOfRows, type TriageRow } from './rows.js'
import { redOnBase, todosLeftIn } from './follow-ups.js'
import { conflictFinding, knowing, stoppedBy, type Gated } from './gate.js'
import type { FailedRun, SavedState } from './earlier-posts.js'

export type Verification =
  | { outcome: 'ran'; findings: TriageRow[] }
  | ({ outcome: 'failed' } & FailedRun)
  | { outcome: 'inconclusive'; saw: string; findings: TriageRow[] }
  | { outcome: 'machine-at-fault'; saw: string }

/** The costly steps that a pass may be given. */
export interface Steps {
  reviewCode?: ReviewCode | undefined
  /** Runs the code of a pull request that is past the gate. */
  verify?: ((subject: Subject) => Promise<Verification>) | undefined
}

/** Code is expected to close the issue that it fixes, and a changelog to quote such words. */
const withoutClosing = (gates: readonly TriageRow[]) => gates.filter((row) => row.id !== 'closing')

function keptAfter(
  run: Exclude<Verification, { outcome: 'machine-at-fault' }>,
  saved: SavedState,
): SavedState {
  if (run.outcome === 'failed') return { ...saved, failedRun: { saw: run.saw, output: run.output } }
  if (run.outcome === 'inconclusive') return { ...saved, inconclusiveRun: run.saw }
  const isCleared = saved.inconclusiveRun && run.findings.some((row) => row.status === 'pass')
  return isCleared ? { ...saved, inconclusiveRun: '' } : saved
}

export class Judge {
  readonly #reviews: CodeReviews

  constructor(
    private readonly session: Session,
    private readonly steps: Steps = {},
  ) {
    this.#reviews = new CodeReviews(steps.reviewCode)
  }

  async #ofBot({ home, pull, gates, red }: Gated): Promise<Grounds> {
    const [failed] = red.own
    const [comparison, output] = await Promise.all([
      this.session.comparisons.between(home.tip, pull.head),
      failed && readFailureOutput(this.session.github, failed),
    ])
    const quoted = withoutClosing(gates).map((row) => (row.id === 'ci' ? { ...row, output } : row))
    return { ledger: [...judgeBot(pull, comparison), ...quoted] }
  }

  async #ofPerson(gated: Gated): Promise<Grounds> {
    const { gates, policy, earlier, red } = gated
    const { rows, changes, submission, comparison } = await judgeChange(this.session, gated, policy)
    const { conflict, files = [], listPaths } = submission
    const conflicting = gates.map((row) => (row.id === 'conflict' ? conflictFinding(row, gated) : row))
    const stopped = conflict && stoppedBy(conflicting, gated)
    if (stopped) return stopped
    const code = comparison?.files.filter((file) => !listPaths.includes(file.filename)) ?? []
    if (code.length === 0) return { changes, ledger: [...rows, ...gates] }

    const maySpend = red.inherited.length === 0 && verdictOfRows([...rows, ...gates]) !== 'close'
    const reviewed = await this.#reviews.of(gated, maySpend)
    // A review speaks for the other files, but not for a list that is renamed, removed or made a link.
    const listStays =
      files.every((file) => !listPaths.includes(file.path) || file.status === 'modified') &&
      code.every((file) => !listPaths.includes(file.previous_filename ?? ''))
    const handedOver = (row: TriageRow) =>
      reviewed && listStays && row.id === 'files' ? answered(row, skipped(`left to review: ${row.saw}`)) : row
    return {
      changes,
      ledger: [
        ...rows.map(handedOver),
        ...(reviewed?.findings ?? []),
        ...(changes.length > 0 ? gates : withoutClosing(gates)),
      ],
      saved: reviewed?.toSave ? { ...earlier.saved, review: reviewed.toSave } : earlier.saved,
      followUps: [...todosLeftIn(code), ...(reviewed?.followUps ?? [])],
      usedModel: reviewed?.usedModel,
    }
  }

  async #grounds(gated: Gated, ran: readonly TriageRow[]): Promise<Grounds> {
    const { home, earlier, red, role } = gated
    const grounds = await (role === 'bot' ? this.#ofBot(gated) : this.#ofPerson(gated))
    return {
      saved: earlier.saved,
      ...grounds,
      ledger: [...grounds.ledger, ...ran],
      followUps: [
        ...red.inherited.map((check) => redOnBase(home.branch, check)),
        ...(grounds.followUps ?? []),
      ],
    }
  }

  async decide(gated: Gated): Promise<Decision> {
    const { pull, gates, earlier, red } = gated
    if (pull.state !== 'open')
      return decide(gated, { ledger: gates.filter((row) => row.id === 'state'), saved: {}, isGated: true })
    const stopped = stoppedBy(gates, gated)
    if (stopped) return stopped

    const hasFailed = earlier.saved.failedRun !== undefined || red.own.length > 0
    const run = hasFailed ? undefined : await this.steps.verify?.(gated)
    if (!run) return decide(gated, await this.#grounds(gated, []))
    if (run.outcome === 'machine-at-fault') {
      const required = 'a machine that can run the policy’s checks'
      const ledger = [rowOf({ kind: 'gate', id: 'run', required }, fail('human', run.saw))]
      return decide(gated, { ledger, saved: {}, isGated: true, isWithheld: true })
    }
    // From here on it is what the next pass will see, which finds the run's outcome in the marker.
    const next = knowing(gated, keptAfter(run, earlier.saved))
    return decide(
      gated,
      await (run.outcome === 'failed' ? this.decide(next) : this.#grounds(next, run.findings)),
    )
  }
}
