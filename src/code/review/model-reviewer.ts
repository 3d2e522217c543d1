// Review mode's audits, as the step that triage takes for code.
import type { Session } from '../../facts/session.js'
import type { Endpoint } from '../../io/llm/endpoint.js'
import type { Policy } from '../../policy/policy.js'
import { asksForChange, holdsBack, placeOf, type ReviewFinding } from './finding.js'
import type { ChangeReview, ReviewOptions } from './review-change.js'
import type { ReviewCode } from '../../jobs/triage/code-review.js'
import type { CodeReview, FollowUp } from '../../jobs/triage/saved-state.js'

const describe = (finding: ReviewFinding) =>
  `${placeOf(finding)} (${finding.severity}): ${finding.title && `${finding.title}: `}${finding.message} ${finding.suggestion}`.trim()

const followUpOf = (finding: ReviewFinding): FollowUp => ({
  kind: finding.dimension === 'bugs' ? 'bug' : 'task',
  title: `${finding.title || finding.message} (${finding.file})`,
  detail: describe(finding),
})

/** What went unchecked. An outage stops every audit for the same reason, which is said once. */
const gapsOf = ({ rows }: ChangeReview) => [
  ...new Set(rows.filter((row) => row.status === 'unknown').map((row) => row.saw)),
]

export const hasUsedModel = ({ usage }: ChangeReview): boolean => usage.outputTokens > 0

export const reviewOptionsOf = (
  { review, triage }: Policy,
  endpoint: Endpoint | undefined,
): ReviewOptions => ({
  settings: review,
  endpoint,
  wantsIdeas: triage['spin-offs'],
})

export function codeReviewOf(review: ChangeReview): CodeReview {
  const { verdict, findings, ideas } = review
  return {
    review: verdict,
    authorItems: findings.filter(asksForChange).map(describe),
    forMaintainer: findings.filter((finding) => finding.needsDecision).map(describe),
    gaps: gapsOf(review),
    followUps: [
      ...findings.filter((finding) => !holdsBack(finding) && finding.confidence !== 'low').map(followUpOf),
      ...ideas.map((idea): FollowUp => ({ kind: 'idea', ...idea })),
    ],
  }
}

/** Gives `undefined` without a model. The review's code is loaded when the first pull request needs it. */
export function reviewerOn(session: Session, endpoint: Endpoint | undefined): ReviewCode | undefined {
  if (!endpoint) return undefined
  return async ({ home, pull }, policy) => {
    const [{ githubSource }, { reviewChange }] = await Promise.all([
      import('./github-source.js'),
      import('./review-change.js'),
    ])
    const review = await reviewChange(
      githubSource(session, pull, home.tip),
      reviewOptionsOf(policy, endpoint),
    )
    return { ...codeReviewOf(review), usedModel: hasUsedModel(review) }
  }
}
