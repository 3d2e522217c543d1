// The answer that the evidence favours. `merge` takes evidence for the project, not just a lack of any against it.
import type { ChangeKind } from './change.js'
import type { Verdict } from './verdict.js'

export interface Advice {
  /** `later` leaves the question open. */
  choice: 'merge' | 'rework' | 'close' | 'later'
  because: string
}

/** What advice may rest on, beside the answer that it is about. */
export interface Circumstances {
  /** Of the pull request. */
  number: number
  kinds: readonly ChangeKind[]
  hasPassed(row: string): boolean
  /** CI has run on it, and passed. */
  isTested: boolean
  /** Another pull request that proposes the same, if it was judged too. */
  twin(number: number): { verdict: Verdict; daysOpen: number } | undefined
}

const choosing =
  (choice: Advice['choice']) =>
  (because: string): Advice => ({ choice, because })

export const advise = { merge: choosing('merge'), close: choosing('close'), later: choosing('later') }
