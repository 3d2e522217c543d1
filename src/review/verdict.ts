// Findings and audits -> the verdict, and the ledger rows that explain it.
import { fail, pass, unknown, type Answer } from '../../rules/model/answer.js'
import { count } from '../../rules/model/phrases.js'
import { rowOf, type LedgerRow } from '../../rules/model/row.js'
import { asksForChange, type Dimension, type Finding } from './finding.js'

export const REVIEW_VERDICTS = ['changes_requested', 'needs_human', 'approved'] as const

export type ReviewVerdict = (typeof REVIEW_VERDICTS)[number]

/** How one audit went. */
export interface Coverage {
  dimension: Dimension
  notes: string[]
  /** What it could not do, and why. */
  gaps: string[]
}

const REQUIRED: Record<Dimension | 'scope' | 'review', string> = {
  scope: 'a change that can be read, within the size limits',
  architecture: 'code in the right place, as the standards say',
  tests: 'tests that cover the change and can fail',
  defensive: 'no hidden failure, needless guard or unchecked input',
  bugs: 'code that does what it means to, safely',
  cohesion: 'one job for each function and file',
  leftovers: 'no dead code or useless comment',
  adversarial: 'a change that stands up to a hostile read',
  deletions: 'nothing brought back that the base deleted',
  review: 'every audit run, and nothing to fix or to decide',
}

export const reviewRow = (id: keyof typeof REQUIRED, answer: Answer): LedgerRow =>
  rowOf({ kind: 'rule', id, required: REQUIRED[id] }, answer)

export function reviewVerdictOf(findings: readonly Finding[], isComplete: boolean): ReviewVerdict {
  if (findings.some(asksForChange)) return 'changes_requested'
  return !isComplete || findings.some(({ needsDecision }) => needsDecision) ? 'needs_human' : 'approved'
}

const answerOf = (verdict: ReviewVerdict, saw: string): Answer =>
  verdict === 'approved' ? pass(saw) : fail(verdict === 'needs_human' ? 'human' : 'rework', saw)

export function auditRow({ dimension, notes, gaps }: Coverage, findings: readonly Finding[]): LedgerRow {
  const own = findings.filter((finding) => finding.dimension === dimension)
  const tally = own.length > 0 || gaps.length === 0 ? [count(own.length, 'finding')] : []
  const saw = [...tally, ...new Set(gaps), ...notes].join('; ')
  const verdict = reviewVerdictOf(own, true)
  const isOpen = verdict === 'approved' && gaps.length > 0
  return reviewRow(dimension, isOpen ? unknown(saw, { lasting: true }) : answerOf(verdict, saw))
}

/** With this row, the ledger's own verdict is `rework`, `human` or `merge`, as the review's requires. */
export function verdictRow(verdict: ReviewVerdict, findings: readonly Finding[]): LedgerRow {
  const toFix = findings.filter(asksForChange).length
  const toDecide = findings.filter(({ needsDecision }) => needsDecision).length
  const reasons = {
    changes_requested: `${count(toFix, 'finding')} to fix`,
    needs_human: toDecide > 0 ? `${count(toDecide, 'finding')} to decide on` : 'not all of it was checked',
    approved: 'nothing to fix or to decide',
  }
  return reviewRow('review', answerOf(verdict, `${verdict}: ${reasons[verdict]}`))
}
