import type { Judgement } from '../../rules/model/ledger.js'

/** A judgement, and what the run did about it. */
export interface Result extends Judgement {
  /** The squash commit, if this run made one. */
  mergeSha?: string | undefined
  /** What a mode adds to the pull request's part of the JSON report. */
  details?: Record<string, unknown>
}
