// From a first reading of a pull request to its merge, or to a hold.
import { isDeepStrictEqual } from 'node:util'
import type { Snapshot } from '../github/snapshots.js'
import type { Judged } from '../judge/judge-pull.js'
import type { Session } from '../judge/session.js'
import { attemptMerge } from './attempt.js'
import { postponed, PUSHED, settle } from './settle.js'

export interface Landing {
  judged: Judged
  /** The squash commit, if this run made one. */
  commit?: string
}

export interface LandOptions {
  /** Without it, the pull request is judged and nothing is written. */
  merge: boolean
  waitForCi: boolean
}

const MOST_ROUNDS = 8
const MOST_ATTEMPTS = 3

export async function land(session: Session, first: Snapshot, options: LandOptions): Promise<Landing> {
  let judged = await settle(session, first, options.waitForCi)
  let attempts = 0
  /** The judgement of an attempt whose reply was lost. */
  let unconfirmed: Judged | undefined
  let lastError: Error | undefined

  for (let round = 0; options.merge && judged.judgement.verdict === 'merge'; round++) {
    // GitHub pins the head alone. The base, the description and CI are read again, as late as can be.
    const fresh = await session.snapshots.read(first.pull.number, first.pull.head)
    const { head, state, mergeCommit } = fresh.pull
    if (head !== first.pull.head) return { judged: postponed(judged, PUSHED) }
    if (unconfirmed && state === 'merged' && mergeCommit) return { judged: unconfirmed, commit: mergeCommit }
    if (lastError && attempts === MOST_ATTEMPTS) throw lastError
    if (round === MOST_ROUNDS || attempts === MOST_ATTEMPTS) {
      return {
        judged: postponed(judged, 'the base or the pull request kept changing; the next run tries again'),
      }
    }
    if (!isDeepStrictEqual(fresh, { home: judged.home, pull: judged.pull })) {
      judged = await settle(session, fresh, options.waitForCi)
      continue
    }

    const attempt = await attemptMerge(session, judged)
    if (attempt.outcome === 'merged') return { judged, commit: attempt.commit }
    attempts++
    if (attempt.mayHaveLanded) unconfirmed = judged
    lastError = attempt.error.kind === 'refused' ? undefined : attempt.error
  }
  return { judged }
}
