// Findings and audits -> the verdict, and the ledger rows that explain it.
import { fail, pass, unknown, type Answer, type Answers } from '../../../rules/model/answer.js'
import { defineMessages, type Evidence } from '../../../rules/model/evidence.js'
import { count } from '../../../rules/model/phrases.js'
import { rowOf, type LedgerRow } from '../../../rules/model/row.js'
import { asksForChange, type Dimension, type ReviewFinding } from './finding.js'

export const REVIEW_VERDICTS = ['changes_requested', 'needs_human', 'approved'] as const

export type ReviewVerdict = (typeof REVIEW_VERDICTS)[number]

/** How one audit went. */
export interface Coverage {
  dimension: Dimension
  notes: Evidence[]
  /** What it could not do, and why. */
  gaps: Evidence[]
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

const say = defineMessages({
  findings: ({ findings }: { findings: number }) => count(findings, 'finding'),
  toFix: ({ findings }: { findings: number }) => `changes_requested: ${count(findings, 'finding')} to fix`,
  toDecide: ({ findings }: { findings: number }) => `needs_human: ${count(findings, 'finding')} to decide on`,
  incomplete: () => 'needs_human: not all of it was checked',
  approved: () => 'approved: nothing to fix or to decide',
})

export const reviewRow = (id: keyof typeof REQUIRED, answers: Answers): LedgerRow =>
  rowOf({ kind: 'rule', id, required: REQUIRED[id] }, answers)

export function reviewVerdictOf(findings: readonly ReviewFinding[], isComplete: boolean): ReviewVerdict {
  if (findings.some(asksForChange)) return 'changes_requested'
  return !isComplete || findings.some(({ needsDecision }) => needsDecision) ? 'needs_human' : 'approved'
}

const answerOf = (verdict: ReviewVerdict, evidence: Evidence): Answer =>
  verdict === 'approved' ? pass(evidence) : fail(verdict === 'needs_human' ? 'human' : 'rework', evidence)

export function auditRow(
  { dimension, notes, gaps }: Coverage,
  findings: readonly ReviewFinding[],
): LedgerRow {
  const own = findings.filter((finding) => finding.dimension === dimension)
  const tally = own.length > 0 || gaps.length === 0 ? [say.findings({ findings: own.length })] : []
  const verdict = reviewVerdictOf(own, true)
  const isOpen = verdict === 'approved' && gaps.length > 0
  // A row shows only its gravest parts, and a reader needs all of these.
  const answers = [...tally, ...gaps, ...notes].map((evidence) =>
    isOpen ? unknown(evidence, { lasting: true }) : answerOf(verdict, evidence),
  )
  return reviewRow(dimension, answers)
}

/** With this row, the ledger's own verdict is `rework`, `human` or `merge`, as the review's requires. */
export function verdictRow(verdict: ReviewVerdict, findings: readonly ReviewFinding[]): LedgerRow {
  const toFix = findings.filter(asksForChange).length
  const toDecide = findings.filter(({ needsDecision }) => needsDecision).length
  const reasons = {
    changes_requested: say.toFix({ findings: toFix }),
    needs_human: toDecide > 0 ? say.toDecide({ findings: toDecide }) : say.incomplete(),
    approved: say.approved(),
  }
  return reviewRow('review', answerOf(verdict, reasons[verdict]))
}
