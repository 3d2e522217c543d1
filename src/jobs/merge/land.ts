// From a first reading of a pull request to its merge, or to a hold.
import { isDeepStrictEqual } from 'node:util'
import type { GitHubError } from '../../io/github/errors.js'
import type { Snapshot } from '../../io/github/snapshots.js'
import type { Judged } from '../../judge/judge-pull.js'
import type { Session } from '../../facts/session.js'
import { messageOf, RunError } from '../../run-error.js'
import { attemptMerge } from './attempt.js'
import { attemptRepair, CommitRefused, findRepair } from './commit-repair.js'
import { lastLook, type PullLook } from './last-look.js'
import type { MergeRun } from './merge-run.js'
import { postponed, protectedFrom } from './postpone.js'
import { settle } from './settle.js'

export interface Landing {
  judged: Judged
  /** The commit, if this run made one. */
  commit?: string
  /** What ended the run. It is returned, not thrown, so that the ledger is still shown. */
  failure?: Error
}

const MOST_ROUNDS = 8
const MOST_ATTEMPTS = 3

/** The commit of an attempt whose reply was lost, if it has landed. */
async function readBack(
  session: Session,
  attempted: Judged,
  { home, pull }: Snapshot,
): Promise<string | undefined> {
  if (attempted.repair) return findRepair(session, attempted, home.tip)
  return pull.state === 'merged' && pull.head === attempted.pull.head ? pull.mergeCommit : undefined
}

export async function land(run: MergeRun, first: PullLook): Promise<Landing> {
  const { session, dryRun, inSweep } = run
  const { number, head } = first.pull
  let judged = await settle(run, first)
  if (inSweep && !dryRun && judged.judgement.verdict === 'merge') {
    // The list of other pull requests is as old as the sweep, and a twin may have come since.
    session.queue.refresh()
    judged = await settle(run, first)
  }
  const refusals: GitHubError[] = []
  /** The judgement behind an attempt whose reply was lost. */
  let unconfirmed: Judged | undefined

  try {
    for (let round = 0; !dryRun && judged.judgement.verdict === 'merge'; round++) {
      const fresh = await lastLook(run, first.pull, judged.policy)
      if (!fresh) return { judged: postponed(judged, 'restless') }
      const { decision, objection } = fresh.standing
      const commit = unconfirmed && (await readBack(session, unconfirmed, fresh))
      if (unconfirmed && commit) return { judged: unconfirmed, commit }
      if (fresh.pull.head !== head) return { judged: postponed(judged, 'pushed') }

      const lastRefusal = refusals[MOST_ATTEMPTS - 1]
      if (lastRefusal && lastRefusal.kind !== 'refused') return { judged, failure: lastRefusal }
      if (lastRefusal || round === MOST_ROUNDS) return { judged: postponed(judged, 'restless') }
      if (
        objection ||
        !isDeepStrictEqual([fresh.home, fresh.pull, decision], [judged.home, judged.pull, judged.decision])
      ) {
        judged = await settle(run, fresh)
        continue
      }

      const attempt = await (judged.repair
        ? attemptRepair(session, judged, judged.repair)
        : attemptMerge(session, judged))
      if (typeof attempt === 'string') return { judged, commit: attempt }
      refusals.push(attempt)
      if (attempt.kind === 'transient') unconfirmed = judged
    }
    return { judged }
  } catch (error) {
    if (error instanceof CommitRefused) return { judged: protectedFrom(judged, error.message) }
    if (error instanceof Error && !unconfirmed) return { judged, failure: error }
    const doubt = `The merge may have landed, so look at pull request ${number}.`
    return { judged, failure: new RunError(`${messageOf(error)} ${doubt}`) }
  }
}
