// Gives pull requests their turns, one after another, for as long as the token and the policy allow.
import { count } from '../../../rules/model/phrases.js'
import type { Misfire } from '../../approval/source.js'
import { stoppedEarly } from '../../facts/long-queue/order.js'
import { BudgetLow } from '../../io/github/budget.js'
import { mayBeItsOwn, type GitHubError } from '../../io/github/errors.js'
import { judgementOf } from '../../judge/judge-pull.js'
import type { Policy } from '../../policy/policy.js'
import type { RunRecord } from '../../report/record.js'
import { messageOf } from '../../run-error.js'
import type { AfterLanding } from './after-landing.js'
import { ProtectionRefusal } from './attempt.js'
import type { PullLook } from './last-look.js'
import type { MergeRun } from './merge-run.js'
import type { DecisionOutcome } from './outcome.js'
import { faultRow, withRow } from './postpone.js'
import { takeTurn, type Turn } from './turn.js'

export interface Batch {
  /** As it was when the pull requests were chosen. */
  policy: Policy
  turns: Turn[]
  mostMerges: number
  /** Gets the turns that did not come. */
  onEnd?: (left: Turn[]) => void
}

/** Each takes two or three writes, of the 500 that GitHub allows in an hour. */
const MOST_DEEDS = 150

export class BatchRun {
  readonly outcomes = new Map<number, DecisionOutcome>()
  readonly misfires: Misfire[] = []
  readonly #failures: string[] = []
  /** Each holds its pull request alone, provided that the same step worked for another. */
  readonly #faults: Record<'reading' | 'merging', GitHubError[]> = { reading: [], merging: [] }
  readonly #counts = { judged: 0, merges: 0, declines: 0, autoDeclines: 0 }

  constructor(
    private readonly run: MergeRun,
    private readonly afterLanding: AfterLanding,
    private readonly record: RunRecord,
  ) {}

  async #try(turn: Turn, { merge }: Policy) {
    let look: PullLook | undefined
    try {
      look = await turn.look()
      this.misfires.push(...look.standing.misfires)
      const mayDecline = this.#counts.autoDeclines < merge['max-per-run']
      const result = await takeTurn(this.run, look, { ...turn, mayDecline })
      if (result?.outcome?.kind === 'declined') this.#counts.declines++
      if (result?.outcome?.kind === 'declined' && !look.standing.decision) this.#counts.autoDeclines++
      return result
    } catch (error) {
      if (!this.run.inSweep || !mayBeItsOwn(error)) throw error
      if (look) this.record.add(judgementOf(look, [faultRow(error)]))
      else this.record.note(error.message)
      this.#faults.reading.push(error)
      // If GitHub answers nothing at all, this ends the sweep.
      await this.run.session.snapshots.home()
      return undefined
    }
  }

  /** Says whether that was all. A fault is met again, and dealt with, in the full reading. */
  async #screen({ screen }: Turn): Promise<boolean> {
    const screened = await screen?.().catch((error: unknown) => {
      if (!mayBeItsOwn(error)) throw error
    })
    if (typeof screened === 'object') {
      this.#counts.judged++
      this.record.add(screened)
    }
    return screened !== undefined
  }

  async #take(turn: Turn, policy: Policy): Promise<void> {
    const { session, inSweep, dryRun } = this.run
    if (inSweep) session.github.budget.demand(turn.isUrgent ? 'finishing' : 'starting')
    const result = (await this.#screen(turn)) ? undefined : await this.#try(turn, policy)
    if (!result) return
    this.#counts.judged++
    const { judgement, outcome, landing } = result
    const { commit, failure } = landing ?? {}
    if (outcome) this.outcomes.set(turn.number, outcome)
    if (inSweep && mayBeItsOwn(failure)) {
      this.record.add(withRow(judgement, faultRow(failure)))
      this.#faults.merging.push(failure)
      return
    }
    const declined = outcome?.kind === 'declined' && !dryRun
    this.record.add({ ...judgement, mergeSha: commit, ...(declined && { details: { declined } }) })
    if (declined) this.record.log(`Declined pull request ${turn.number}, and closed it.`)
    if (failure instanceof ProtectionRefusal) this.#failures.push(failure.message)
    else if (failure) throw failure
    if (!landing || !commit) return
    this.#counts.merges++
    await this.afterLanding.begin(landing.judged, commit)
  }

  #whyStop({ mostMerges }: Batch): string | undefined {
    const { merges, declines } = this.#counts
    if (merges === mostMerges) return `Stopped after ${count(mostMerges, 'merge')}, as \`max-per-run\` says.`
    if (merges + declines < MOST_DEEDS || this.run.dryRun) return undefined
    return `Stopped after ${MOST_DEEDS} pull requests, to stay within GitHub’s limit on writes. The next sweep goes on.`
  }

  /** Each result goes into the record as it comes, so a failure later on loses none. Gives the message of each failure. */
  async takeAll(batch: Batch): Promise<string[]> {
    const left = [...batch.turns]
    try {
      for (const turn of batch.turns) {
        const why = this.#whyStop(batch)
        if (why) {
          this.record.note(why)
          break
        }
        await this.#take(turn, batch.policy)
        left.shift()
      }
    } catch (error) {
      if (error instanceof BudgetLow) this.record.note(stoppedEarly(left.length, error))
      else this.#failures.push(messageOf(error))
    }
    batch.onEnd?.(left)
    // What has failed wherever it was tried is no fault of one pull request.
    const { judged, merges } = this.#counts
    const faults = [judged === 0 && this.#faults.reading[0], merges === 0 && this.#faults.merging[0]]
    return [...this.#failures, ...faults.flatMap((fault) => (fault ? fault.message : []))]
  }
}
