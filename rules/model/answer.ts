import { VERDICTS, type Hold } from './verdict.js'

/** A mechanical fix: the entry as it should read, or where it should stand. */
export type Suggestion = { kind: 'line'; line: string } | { kind: 'place'; place: string }

export interface Failure {
  status: 'fail'
  saw: string
  verdict: Hold
  suggestion?: Suggestion
}

/** `saw` may quote a stranger. It is plain text, and whatever shows it escapes it. */
export type Answer =
  | { status: 'pass'; saw: string }
  | { status: 'skipped'; saw: string }
  | { status: 'unknown'; saw: string; /** Waiting will not cure it. */ lasting: boolean }
  | Failure

export const pass = (saw: string): Answer => ({ status: 'pass', saw })

export const skipped = (reason: string): Answer => ({ status: 'skipped', saw: reason })

export const unknown = (saw: string, { lasting = false } = {}): Answer => ({
  status: 'unknown',
  saw,
  lasting,
})

export const fail = (verdict: Hold, saw: string, suggestion?: Suggestion): Failure => ({
  status: 'fail',
  saw,
  verdict,
  ...(suggestion && { suggestion }),
})

const MOST_FAULTS_SHOWN = 5

/** One answer for several: every failure, or else an unknown, or else all that passed. */
export function combine(answers: readonly Answer[]): Answer {
  const saw = (some: readonly Answer[]) => [...new Set(some.map((answer) => answer.saw))]
  const failures = answers
    .filter((answer) => answer.status === 'fail')
    .sort((a, b) => VERDICTS.indexOf(a.verdict) - VERDICTS.indexOf(b.verdict))
  const [worst] = failures
  if (worst) {
    const suggestion = failures.find((failure) => failure.suggestion)?.suggestion
    return fail(worst.verdict, saw(failures).slice(0, MOST_FAULTS_SHOWN).join('; '), suggestion)
  }
  const unknowns = answers.filter((answer) => answer.status === 'unknown')
  if (unknowns.length > 0) {
    return unknown(saw(unknowns).join('; '), { lasting: unknowns.some((answer) => answer.lasting) })
  }
  const passed = answers.some((answer) => answer.status === 'pass')
  return (passed ? pass : skipped)(saw(answers).join('; '))
}
