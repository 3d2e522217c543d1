// The label that shows each verdict.
import { VERDICTS, type Verdict } from '../../../rules/model/verdict.js'
import { includesName, type Label } from '../../io/github/labels.js'

const NEEDS_INFO = { name: 'needs-info', color: 'fbca04', description: 'Waiting for the author' }

export const LABELS: Record<Verdict, Label | undefined> = {
  blocked: NEEDS_INFO,
  close: { name: 'recommend-close', color: 'b60205', description: 'No edit would save it' },
  rework: NEEDS_INFO,
  human: { name: 'recommend-triage', color: '5319e7', description: 'A maintainer decides' },
  pending: undefined,
  merge: { name: 'recommend-merge', color: '0e8a16', description: 'Everything passed' },
}

export const VERDICT_LABELS = Object.values(LABELS).flatMap((label) => label?.name ?? [])

export const verdictOfLabels = (labels: readonly string[]): Verdict =>
  VERDICTS.find((verdict) => includesName(labels, LABELS[verdict]?.name ?? '')) ?? 'pending'
