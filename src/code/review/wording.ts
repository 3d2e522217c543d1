// A review in words: Markdown for posts and documents, and plain lines for a log.
import { allOf, count } from '../../../rules/model/phrases.js'
import type { Usage } from '../../io/llm/budget.js'
import { asCode, asProse } from '../../report/prose.js'
import { placeOf, SEVERITIES, type ReviewFinding } from './finding.js'
import type { ChangeReview } from './review-change.js'
import type { ReviewVerdict } from './verdict.js'

const MARKS: Record<ReviewFinding['severity'], string> = { critical: '🔴', moderate: '🟡', minor: '🟢' }

const HEADLINES: Record<ReviewVerdict, string> = {
  changes_requested: 'Changes requested',
  needs_human: 'A person needs to look at this',
  approved: 'Nothing needs to change',
}

const MOST_PLACES = 20

const badge = ({ severity }: ReviewFinding) => `${MARKS[severity]} ${severity}`

const traits = ({ dimension, confidence, needsDecision, isKnown }: ReviewFinding) =>
  [
    dimension,
    `${confidence} confidence`,
    ...(needsDecision ? ['needs a decision'] : []),
    ...(isKnown ? ['from an earlier review'] : []),
  ].join(' · ')

export function headline({ verdict, findings }: ChangeReview): string {
  const tally = SEVERITIES.map((severity) => ({
    severity,
    amount: findings.filter((finding) => finding.severity === severity).length,
  }))
    .filter(({ amount }) => amount > 0)
    .map(({ severity, amount }) => `${amount} ${MARKS[severity]} ${severity}`)
  return `**${HEADLINES[verdict]}.** ${tally.length > 0 ? `Findings: ${allOf(tally)}.` : 'No findings.'}`
}

export const findingAsMarkdown = (finding: ReviewFinding): string[] => [
  ...(finding.title ? [`**${asProse(finding.title)}**`] : []),
  `**${badge(finding)}** · ${asCode(placeOf(finding))} · ${traits(finding)}`,
  asProse(finding.message),
  ...(finding.suggestion ? [`Suggestion: ${asProse(finding.suggestion)}`] : []),
]

export const numbered = (findings: readonly ReviewFinding[]): string[] =>
  findings.map((finding, index) => {
    const bullet = `${index + 1}. `
    return bullet + findingAsMarkdown(finding).join(`\n\n${' '.repeat(bullet.length)}`)
  })

export function byFile(findings: readonly ReviewFinding[]): string[] {
  return [...new Set(findings.map(({ file }) => file))].map((path) => {
    const own = findings.filter(({ file }) => file === path).sort((a, b) => a.line - b.line)
    const items = own.map(
      (finding) => `- Line ${finding.line}, ${badge(finding)}: ${asProse(finding.message)}`,
    )
    return [`**${asCode(path)}**`, '', ...items].join('\n')
  })
}

export function stillStanding(known: readonly ReviewFinding[]): string[] {
  const more = known.length > MOST_PLACES ? [`${known.length - MOST_PLACES} more`] : []
  const places = [...known.slice(0, MOST_PLACES).map((finding) => asCode(placeOf(finding))), ...more]
  return known.length > 0 ? [`Still open from an earlier review: ${allOf(places)}.`] : []
}

/** An app's name is no person's, and a mention of it could reach a stranger who has that login. */
export const callFor = (reviewer: string): string =>
  /\[bot\]$|^github-actions$/.test(reviewer)
    ? `A maintainer should decide. This ran as \`@${reviewer}\`: set \`review.reviewer\` to notify a person.`
    : `@${reviewer.replace(/^@/, '')}, this needs your judgement.`

export const describeUsage = ({ calls, inputTokens, outputTokens }: Usage): string =>
  calls === 0
    ? 'No model was asked.'
    : `The model took ${count(calls, 'call')}, with ${count(inputTokens, 'token')} in and ${outputTokens} out.`

/** The caller escapes them. */
export const findingsAsLines = (findings: readonly ReviewFinding[]): string[] =>
  findings.flatMap((finding, index) => [
    `${index + 1}. ${badge(finding)} · ${placeOf(finding)} · ${traits(finding)}`,
    ...(finding.title ? [`   ${finding.title}`] : []),
    `   ${finding.message}`,
    ...(finding.suggestion ? [`   Suggestion: ${finding.suggestion}`] : []),
    '',
  ])
