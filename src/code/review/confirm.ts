// From what the audits claim to what is shown: one finding a line, and none that a second look refutes.
import { defineMessages, type Evidence } from '../../../rules/model/evidence.js'
import type { Auditor, Candidate } from './auditor.js'
import {
  bySeverity,
  CONFIDENCES,
  isSerious,
  matterOf,
  type Dimension,
  type ReviewFinding,
} from './finding.js'

export interface Confirmed {
  findings: ReviewFinding[]
  refuted: Dimension[]
  failures: { dimension: Dimension; gap: Evidence }[]
}

const say = defineMessages({
  notRechecked: ({ reason }: { reason: string }) => `a finding was not checked a second time: ${reason}`,
  notReworded: ({ file, line, reason }: { file: string; line: number; reason: string }) =>
    `a finding at ${file}:${line} could not be reworded: ${reason}`,
})

const strongestFirst = ({ finding: a }: Candidate, { finding: b }: Candidate) =>
  bySeverity(a, b) ||
  Number(a.needsDecision) - Number(b.needsDecision) ||
  CONFIDENCES.indexOf(a.confidence) - CONFIDENCES.indexOf(b.confidence)

export async function confirmFindings(
  auditor: Auditor,
  candidates: readonly Candidate[],
): Promise<Confirmed> {
  const refuted: Confirmed['refuted'] = []
  const failures: Confirmed['failures'] = []

  async function scrutinise(candidate: Candidate): Promise<ReviewFinding | undefined> {
    let { finding } = candidate
    const { dimension } = finding
    const refutation = isSerious(finding) ? await auditor.refute(candidate) : undefined
    if (refutation?.ok === false) {
      failures.push({ dimension, gap: say.notRechecked({ reason: refutation.why }) })
      // One unchecked opinion does not send the author back to work.
      finding = { ...finding, needsDecision: true }
    } else if (refutation?.value) {
      refuted.push(dimension)
      return undefined
    }
    if (dimension !== 'adversarial') return finding
    const reworded = await auditor.reword(finding)
    if (reworded.ok) return reworded.value
    failures.push({
      dimension,
      gap: say.notReworded({ file: finding.file, line: finding.line, reason: reworded.why }),
    })
    return undefined
  }

  /** A weaker finding is looked at only if the stronger ones on its line have fallen. */
  async function firstToStand(rivals: readonly Candidate[]): Promise<ReviewFinding[]> {
    for (const rival of rivals) {
      const finding = await scrutinise(rival)
      if (finding) return [finding]
    }
    return []
  }

  const subjects = new Map<string, Candidate[]>()
  for (const candidate of candidates.toSorted(strongestFirst)) {
    const subject = matterOf(candidate.finding)
    subjects.set(subject, [...(subjects.get(subject) ?? []), candidate])
  }
  const findings = (await Promise.all([...subjects.values()].map(firstToStand))).flat()
  return { findings, refuted, failures }
}
