// Lands pull requests one after another, and does what follows their merges.
import { count } from '../../rules/model/phrases.js'
import { isGitHubError, type GitHubError } from '../github/errors.js'
import type { Snapshot } from '../github/snapshots.js'
import { judgementOf, type Judged } from '../judge/judge-pull.js'
import type { Session } from '../judge/session.js'
import type { Policy } from '../policy/policy.js'
import type { RunRecord } from '../report/record.js'
import { messageOf, RunError } from '../run-error.js'
import { startWorkflows, thank, verifyMerge } from './after-merge.js'
import { afterRepair } from './after-repair.js'
import { ProtectionRefusal } from './attempt.js'
import { land, type LandOptions } from './land.js'
import { faultRow, withRow } from './postpone.js'

export interface Turn {
  number: number
  /** It is called when the turn comes, since every merge moves the tip. */
  read: () => Promise<Snapshot>
  /** It is passed over unless it has a maintainer's word. */
  needsWord: boolean
}

export interface Batch {
  /** As it was when the pull requests were chosen. */
  policy: Policy
  turns: Turn[]
  mostMerges: number
}

/** What may be about one pull request alone: a diff that GitHub cannot make, a fork that it may not merge. */
const mayBeItsOwn = (error: unknown) => isGitHubError(error, 'transient', 'forbidden', 'missing', 'refused')

class Landings {
  readonly merges: Judged[] = []
  readonly failures: string[] = []
  /** Each holds its pull request alone, provided that the same step worked for another. */
  readonly #faults: Record<'reading' | 'merging', GitHubError[]> = { reading: [], merging: [] }
  #judged = 0

  constructor(
    private readonly session: Session,
    private readonly options: LandOptions,
    private readonly record: RunRecord,
  ) {}

  async #judge({ read, needsWord }: Turn, policy: Policy) {
    let snapshot: Snapshot | undefined
    try {
      snapshot = await read()
      if (needsWord && !(await this.session.words.of(snapshot.pull, policy))) return undefined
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

  async take(turn: Turn, policy: Policy): Promise<void> {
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
  session: Session,
  { policy, turns, mostMerges }: Batch,
  options: LandOptions,
  record: RunRecord,
): Promise<void> {
  const landings = new Landings(session, options, record)
  const { merges, failures } = landings
  try {
    for (const turn of turns) {
      if (merges.length === mostMerges) {
        record.note(`Stopped after ${count(mostMerges, 'merge')}, as \`max-per-run\` says.`)
        break
      }
      await landings.take(turn, policy)
    }
  } catch (error) {
    failures.push(messageOf(error))
  }
  failures.push(...landings.faultsOfTheRun)
  const last = merges.at(-1)
  if (last) failures.push(...(await startWorkflows(session, last)))
  if (failures.length > 0) throw new RunError([...new Set(failures)].join(' '))
}
