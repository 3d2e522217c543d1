// Lands pull requests one after another, and does what follows their merges.
import type { Judgement } from '../../../rules/model/ledger.js'
import { count } from '../../../rules/model/phrases.js'
import { BudgetLow } from '../../io/github/budget.js'
import { mayBeItsOwn, type GitHubError } from '../../io/github/errors.js'
import type { Snapshot } from '../../io/github/snapshots.js'
import { judgementOf, type Judged } from '../../judge/judge-pull.js'
import { stoppedEarly } from '../../facts/long-queue/order.js'
import type { MergeSession } from './merge-session.js'
import type { Policy } from '../../policy/policy.js'
import type { RunRecord } from '../../report/record.js'
import { messageOf, RunError } from '../../run-error.js'
import { startWorkflows, thank, verifyMerge } from './after-merge.js'
import { afterRepair } from './after-repair.js'
import { ProtectionRefusal } from './attempt.js'
import { land, type LandOptions } from './land.js'
import { faultRow, withRow } from './postpone.js'

export interface Turn {
  number: number
  head?: string
  /** It is called when the turn comes, since every merge moves the tip. */
  read: () => Promise<Snapshot>
  /** It is passed over unless it has a maintainer's word. */
  needsWord: boolean
  /** There are signs of a word, which comes before the rest of the queue. */
  isUrgent?: boolean
  /** A cheaper look. It may hold the pull request, and never merges it. */
  screen?: () => Promise<Judgement | 'passed over' | undefined>
}

export interface Batch {
  /** As it was when the pull requests were chosen. */
  policy: Policy
  turns: Turn[]
  mostMerges: number
  /** Gets the turns that did not come. */
  onEnd?: (left: Turn[]) => void
}

class Landings {
  readonly merges: Judged[] = []
  readonly failures: string[] = []
  /** Each holds its pull request alone, provided that the same step worked for another. */
  readonly #faults: Record<'reading' | 'merging', GitHubError[]> = { reading: [], merging: [] }
  #judged = 0

  constructor(
    private readonly session: MergeSession,
    private readonly options: LandOptions,
    private readonly record: RunRecord,
  ) {}

  async #judge({ read, needsWord }: Turn, policy: Policy) {
    let snapshot: Snapshot | undefined
    try {
      snapshot = await read()
      if (needsWord && !(await this.session.decisions.of(snapshot.pull, policy))) return undefined
      return await land(this.session, snapshot, this.options)
    } catch (error) {
      if (!this.options.inSweep || !mayBeItsOwn(error)) throw error
      if (snapshot) this.record.add(judgementOf(snapshot, [faultRow(error)]))
      else this.record.note(error.message)
      this.#faults.reading.push(error)
      // If GitHub answers nothing at all, this ends the sweep.
      await this.session.snapshots.home()
      return undefined
    }
  }

  /** Says whether that was all. A fault is met again, and dealt with, in the full reading. */
  async #screen({ screen }: Turn): Promise<boolean> {
    const screened = await screen?.().catch((error: unknown) => {
      if (!mayBeItsOwn(error)) throw error
    })
    if (typeof screened === 'object') {
      this.#judged++
      this.record.add(screened)
    }
    return screened !== undefined
  }

  async take(turn: Turn, policy: Policy): Promise<void> {
    if (this.options.inSweep) this.session.github.budget.demand(turn.isUrgent ? 'finishing' : 'starting')
    if (await this.#screen(turn)) return
    const landing = await this.#judge(turn, policy)
    if (!landing) return
    this.#judged++
    const { judged, commit, failure } = landing
    if (this.options.inSweep && mayBeItsOwn(failure)) {
      this.record.add(withRow(judged.judgement, faultRow(failure)))
      this.#faults.merging.push(failure)
      return
    }
    this.record.add({ ...judged.judgement, mergeSha: commit })
    if (failure instanceof ProtectionRefusal) this.failures.push(failure.message)
    else if (failure) throw failure
    if (!commit) return
    const { repair } = judged
    // A mended commit is pinned to the tip that was judged, and a merge is not.
    if (!repair) await verifyMerge(this.session, judged, commit)
    this.merges.push(judged)
    const told = repair ? afterRepair(this.session, judged, repair, commit) : thank(this.session, judged)
    await told.catch((error: unknown) => {
      // A locked conversation takes no comment.
      if (!mayBeItsOwn(error)) throw error
      this.failures.push(error.message)
    })
  }

  /** What has failed wherever it was tried is no fault of one pull request. */
  get faultsOfTheRun(): string[] {
    const { reading, merging } = this.#faults
    const faults = [this.#judged === 0 && reading[0], this.merges.length === 0 && merging[0]]
    return faults.flatMap((fault) => (fault ? fault.message : []))
  }
}

/** Each result goes into `record` as it comes, so a failure later on loses none. */
export async function landBatch(
  session: MergeSession,
  { policy, turns, mostMerges, onEnd }: Batch,
  options: LandOptions,
  record: RunRecord,
): Promise<void> {
  const landings = new Landings(session, options, record)
  const { merges, failures } = landings
  const left = [...turns]
  try {
    for (const turn of turns) {
      if (merges.length === mostMerges) {
        record.note(`Stopped after ${count(mostMerges, 'merge')}, as \`max-per-run\` says.`)
        break
      }
      await landings.take(turn, policy)
      left.shift()
    }
  } catch (error) {
    if (error instanceof BudgetLow) record.note(stoppedEarly(left.length, error))
    else failures.push(messageOf(error))
  }
  onEnd?.(left)
  failures.push(...landings.faultsOfTheRun)
  const last = merges.at(-1)
  if (last) failures.push(...(await startWorkflows(session, last)))
  if (failures.length > 0) throw new RunError([...new Set(failures)].join(' '))
}
