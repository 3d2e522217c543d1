// What an assessment asks of the maintainer, in plain text.
import { rowsWith } from '../../../rules/model/ledger.js'
import type { Verdict } from '../../../rules/model/verdict.js'
import type { Assessment } from './assessment.js'
import { evidenceOf } from './rows.js'
import type { TriageQuestion } from './questions.js'

export const VERBS = ['close', 'judge', 'merge'] as const

export interface MaintainerAction {
  verb: (typeof VERBS)[number]
  why: string
}

const VERB_OF: Partial<Record<Verdict, MaintainerAction['verb']>> = {
  close: 'close',
  human: 'judge',
  merge: 'merge',
}
/** The rows that say what a merge rests on, beyond the list's rules. */
const GROUNDS = ['approval', 'answer', 'bump', 'review', 'run', 'ci']

function whyMerge({ ledger, changes = [] }: Assessment): string[] {
  const passed = GROUNDS.flatMap((id) => ledger.filter((row) => row.id === id && row.status === 'pass'))
  const isAccepted = passed.some(({ id }) => id === 'answer' || id === 'approval')
  const keepsRules = changes.length > 1 ? 'every change keeps every rule' : 'the entry keeps every rule'
  return [
    ...(changes.length > 0 && !isAccepted ? [keepsRules] : []),
    ...evidenceOf(ledger),
    ...passed.map((row) => row.saw),
  ]
}

export function maintainerAction(assessment: Assessment): MaintainerAction | undefined {
  const { verdict, ledger, pull } = assessment
  const verb = VERB_OF[verdict]
  if (!verb || pull.state !== 'open') return undefined
  const reasons = verb === 'merge' ? whyMerge(assessment) : rowsWith(verdict, ledger).map((row) => row.saw)
  return { verb, why: reasons.join('; ') }
}

export const recommendationText = ({ recommended }: TriageQuestion): string =>
  `Recommended answer: ${recommended.choice} (${recommended.because}).`
