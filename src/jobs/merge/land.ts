// From a first reading of a pull request to its merge, or to a hold.
import { isDeepStrictEqual } from 'node:util'
import type { GitHubError } from '../../io/github/errors.js'
import type { Snapshot } from '../../io/github/snapshots.js'
import type { Judged } from '../../judge/judge-pull.js'
import type { MergeSession } from './merge-session.js'
import { messageOf, RunError } from '../../run-error.js'
import { attemptMerge } from './attempt.js'
import { attemptRepair, CommitRefused, findRepair } from './commit-repair.js'
import { lastLook } from './last-look.js'
import { postponed, protectedFrom } from './postpone.js'
import { settle } from './settle.js'

export interface Landing {
  judged: Judged
  /** The commit, if this run made one. */
  commit?: string
  /** What ended the run. It is returned, not thrown, so that the ledger is still shown. */
  failure?: Error
}

export interface LandOptions {
  /** Without it, the pull request is judged and nothing is written. */
  merge: boolean
  /** A sweep waits for nobody's CI, since the next sweep finds it done. */
  inSweep: boolean
}

const MOST_ROUNDS = 8
const MOST_ATTEMPTS = 3

/** The commit of an attempt whose reply was lost, if it has landed. */
async function readBack(
  session: MergeSession,
  attempted: Judged,
  { home, pull }: Snapshot,
): Promise<string | undefined> {
  if (attempted.repair) return findRepair(session, attempted, home.tip)
  return pull.state === 'merged' && pull.head === attempted.pull.head ? pull.mergeCommit : undefined
}

export async function land(session: MergeSession, first: Snapshot, options: LandOptions): Promise<Landing> {
  const { number, head } = first.pull
  let judged = await settle(session, first, !options.inSweep)
  if (options.inSweep && options.merge && judged.judgement.verdict === 'merge') {
    // The list of other pull requests is as old as the sweep, and a twin may have come since.
    session.queue.refresh()
    judged = await settle(session, first, false)
  }
  const refusals: GitHubError[] = []
  /** The judgement behind an attempt whose reply was lost. */
  let unconfirmed: Judged | undefined

  try {
    for (let round = 0; options.merge && judged.judgement.verdict === 'merge'; round++) {
      const look = await lastLook(session, number, head, judged.policy)
      if (!look) return { judged: postponed(judged, 'restless') }
      const { snapshot: fresh, word } = look
      const commit = unconfirmed && (await readBack(session, unconfirmed, fresh))
      if (unconfirmed && commit) return { judged: unconfirmed, commit }
      if (fresh.pull.head !== head) return { judged: postponed(judged, 'pushed') }

      const lastRefusal = refusals[MOST_ATTEMPTS - 1]
      if (lastRefusal && lastRefusal.kind !== 'refused') return { judged, failure: lastRefusal }
      if (lastRefusal || round === MOST_ROUNDS) return { judged: postponed(judged, 'restless') }
      if (!isDeepStrictEqual([fresh.home, fresh.pull, word], [judged.home, judged.pull, judged.decision])) {
        judged = await settle(session, fresh, !options.inSweep)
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
