// Several answers -> one row of the ledger.
import { listOf, type Answer, type Answers, type Status } from './answer.js'
import type { Meaningful } from './meaning.js'
import { VERDICTS } from './verdict.js'

/** A rule judges what is submitted; a gate, the state of the pull request around it. */
export interface RowHead extends Meaningful {
  kind: 'rule' | 'gate'
  id: string
  required: string
}

/** Its status and its sentence follow from its parts. */
export type LedgerRow = RowHead & Status & { saw: string; parts: Answer[] }

const MOST_FAULTS_SHOWN = 5

const sentences = (answers: readonly Answer[]) => [...new Set(answers.map((answer) => answer.saw))]

/** Every failure, or else every unknown, or else all that passed. */
export function overall(answers: Answers): Status & { saw: string } {
  const parts = listOf(answers)
  const failures = parts
    .filter((part) => part.status === 'fail')
    .sort((a, b) => VERDICTS.indexOf(a.verdict) - VERDICTS.indexOf(b.verdict))
  const [worst] = failures
  if (worst) {
    const suggestion = failures.find((failure) => failure.suggestion)?.suggestion
    const saw = sentences(failures).slice(0, MOST_FAULTS_SHOWN).join('; ')
    return { status: 'fail', saw, verdict: worst.verdict, ...(suggestion && { suggestion }) }
  }
  const unknowns = parts.filter((part) => part.status === 'unknown')
  if (unknowns.length > 0) {
    const lasting = unknowns.some((part) => part.lasting)
    return { status: 'unknown', saw: sentences(unknowns).join('; '), lasting }
  }
  const status = parts.some((part) => part.status === 'pass') ? 'pass' : 'skipped'
  return { status, saw: sentences(parts).join('; ') }
}

export function rowOf(head: RowHead, answers: Answers): LedgerRow {
  const { kind, id, required, meanings, otherwise } = head
  const parts = listOf(answers)
  return { kind, id, ...overall(parts), required, parts, meanings, otherwise }
}
