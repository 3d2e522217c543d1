// A pull request that has been through the gate -> an assessment. Each step costs more than the one before.
import { awaitsAuthor, verdictOf, type Ledger } from '../../../rules/model/ledger.js'
import type { LedgerRow } from '../../../rules/model/row.js'
import { readFailureOutput } from '../../io/github/failure-output.js'
import type { Session } from '../../facts/session.js'
import { Memo } from '../../io/net/memo.js'
import { conclude } from '../../judge/judge-pull.js'
import { CodeReviews, type ReviewCode } from './code-review.js'
import { assessmentOf, type Assessment } from './assessment.js'
import { examine, type Examined } from './examine.js'
import { redOnBase, todosLeftIn } from './follow-ups.js'
import { mayBeMended, stoppedAtGate, throughGates, type Gated } from './gate.js'
import { couldLand, ledgerOf } from './ledger.js'
import { hasCode } from './rows.js'
import type { TriagedPull } from './triaged-pull.js'
import { suggestionsOn } from './suggestions.js'
import { supersededRow } from './superseded.js'
import { machineRow, needsRun, savedAfter, type Verification } from './verification.js'

/** The costly steps that a pass may be given. */
export interface CodeSteps {
  reviewCode?: ReviewCode | undefined
  /** Runs the code of a pull request that is past the gate. */
  verify?: ((subject: TriagedPull) => Promise<Verification>) | undefined
}

export class Assessor {
  readonly #reviews: CodeReviews
  /** A pull request is judged again after a maintainer's answer, and is not run again for that. */
  readonly #runs = new Memo<Verification>()

  constructor(
    private readonly session: Session,
    private readonly steps: CodeSteps = {},
    /** A person is about to decide, and needs the change even where CI or a conflict holds it. */
    private readonly looksPastGates = false,
  ) {
    this.#reviews = new CodeReviews(steps.reviewCode)
  }

  async #run(subject: TriagedPull): Promise<Verification | undefined> {
    const { verify } = this.steps
    const { number, head } = subject.pull
    return verify && needsRun(subject)
      ? this.#runs.get(`${number} ${head}`, () => verify(subject))
      : undefined
  }

  /** An approval is not waited for where it would land nothing. */
  #conclude(gated: Gated, rows: Ledger, canLand: boolean): Promise<Ledger> {
    const { policy, decision } = gated
    const { approval } = policy.merge
    const merge = {
      ...policy.merge,
      approval: canLand || approval === 'off' ? approval : 'optional',
    } as const
    return conclude(this.session, gated, { rows, policy: { ...policy, merge }, decision })
  }

  async #stopped(gated: Gated): Promise<Assessment | undefined> {
    if (this.looksPastGates && gated.pull.state === 'open') return undefined
    const stopped = stoppedAtGate(gated)
    if (!stopped || !awaitsAuthor(stopped.verdict)) return stopped
    return assessmentOf(gated, { ...stopped, ledger: await this.#conclude(gated, stopped.ledger, false) })
  }

  async #onMerits(gated: Gated, examined: Examined): Promise<Assessment> {
    const { home, gates, red, saved } = gated
    const { rows, changes, comparison, code } = examined
    const maySpend = red.inherited.length === 0 && verdictOf([...rows, ...gates]) !== 'close'
    const reviewed = code.length > 0 ? await this.#reviews.of(gated, maySpend) : undefined
    const canLand = couldLand(gated, examined)
    const ledger = await this.#conclude(gated, ledgerOf(gated, examined, reviewed), canLand)
    const [failed] = red.own
    return assessmentOf(
      reviewed?.toSave ? { ...gated, saved: { ...saved, review: reviewed.toSave } } : gated,
      {
        changes,
        shown: examined.shown,
        ledger,
        couldLand: canLand,
        suggestions: comparison ? suggestionsOn(changes, ledger, comparison) : [],
        ciOutput: failed && (await readFailureOutput(this.session.github, failed)),
        followUps: [
          ...red.inherited.map((check) => redOnBase(home.branch, check)),
          ...todosLeftIn(code),
          ...(reviewed?.followUps ?? []),
        ],
        usedModel: reviewed?.usedModel,
      },
    )
  }

  async #superseded(
    subject: TriagedPull,
    { rows, comparison, code }: Examined,
  ): Promise<LedgerRow | undefined> {
    // The rules tell of a change to the list alone whether it has landed.
    const mayBe = subject.role === 'bot' || code.length > 0 || rows.some((row) => hasCode(row, 'landed'))
    return mayBe && comparison ? supersededRow(this.session, subject, comparison) : undefined
  }

  async #byChange(subject: Gated, examined: Examined): Promise<Assessment> {
    const { changes, forGates } = examined
    const superseded = await this.#superseded(subject, examined)
    if (superseded) return assessmentOf(subject, { changes, shown: examined.shown, ledger: [superseded] })
    const gated = await throughGates(this.session, subject, forGates)
    const stopped = await this.#stopped(gated)
    if (stopped) return stopped

    const run = await this.#run(gated)
    if (!run) return this.#onMerits(gated, examined)
    if (run.outcome === 'machine-at-fault')
      return assessmentOf(gated, { ledger: [machineRow(run.saw)], isGated: true, isWithheld: true })
    // From here on it is what the next pass will see, which finds the run's outcome in the marker.
    const ran = await throughGates(
      this.session,
      { ...gated, saved: savedAfter(run, gated) },
      { conflict: run.outcome === 'conflict' },
    )
    return (await this.#stopped(ran)) ?? this.#onMerits(ran, examined)
  }

  async assess(gated: Gated): Promise<Assessment> {
    return (
      (mayBeMended(gated) ? undefined : await this.#stopped(gated)) ??
      this.#byChange(gated, await examine(this.session, gated))
    )
  }
}
