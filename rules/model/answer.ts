import type { Evidence } from './evidence.js'
import type { Hold } from './verdict.js'

/** A mechanical fix: the entry as it should read, or where it should stand. */
export type Suggestion =
  | { kind: 'line'; line: string }
  /** `aboveLine` counts from 1, in the file as the change leaves it, with the entry still where it is. */
  | {
      kind: 'place'
      place: string
      aboveLine: number
      /** Where several entries share that line. */ aboveName?: string
    }

export type Status =
  | { status: 'pass' }
  | { status: 'skipped' }
  | { status: 'unknown'; /** Waiting will not cure it. */ lasting: boolean }
  | { status: 'fail'; verdict: Hold; suggestion?: Suggestion }

export type Answer = Status &
  Evidence & {
    /** The index of the change that it is about. */
    change?: number
    /** Set where it is about that change's line in a translation. */
    translation?: string
  }

/** A check gives one answer for each thing that it looked at. */
export type Answers = Answer | readonly Answer[]

export const listOf = (...answers: readonly Answers[]): Answer[] => answers.flat()

export const pass = (evidence: Evidence): Answer => ({ status: 'pass', ...evidence })

export const skipped = (evidence: Evidence): Answer => ({ status: 'skipped', ...evidence })

export const unknown = (evidence: Evidence, { lasting = false } = {}): Answer => ({
  status: 'unknown',
  ...evidence,
  lasting,
})

/** The answer of a rule or a gate that the policy has not turned on. */
export const OFF = skipped({ code: 'off', data: {}, saw: 'off' })

export const fail = (verdict: Hold, evidence: Evidence, suggestion?: Suggestion): Answer => ({
  status: 'fail',
  ...evidence,
  verdict,
  ...(suggestion && { suggestion }),
})
