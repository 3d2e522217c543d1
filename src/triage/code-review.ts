// A model's review of code, as ledger rows. It is paid for once a commit.
import { fail, pass, unknown, type Answer } from '../../rules/model/answer.js'
import { count } from '../../rules/model/phrases.js'
import { rowOf } from '../../rules/model/row.js'
import type { Snapshot } from '../github/snapshots.js'
import type { Policy } from '../policy/policy.js'
import { keyOf } from '../report/post.js'
import type { Subject } from './decision.js'
import type { TriageRow } from './rows.js'
import type { CodeReview, FollowUp, SavedState } from './earlier-posts.js'

/** Where no model answered, as in an outage or above the size limits, the review cost nothing and is not kept. */
export type ReviewCode = (snapshot: Snapshot, policy: Policy) => Promise<CodeReview & { usedModel: boolean }>

export interface Reviewed {
  findings: TriageRow[]
  followUps?: FollowUp[]
  usedModel?: boolean
  toSave?: SavedState['review']
}

/** The review has to fit in a marker, beside the post that shows it. */
const MOST = { items: 12, followUps: 3, characters: 500 }

const cut = (text: string) => (text.length > MOST.characters ? `${text.slice(0, MOST.characters)}…` : text)

function few(items: readonly string[]): string[] {
  const rest = items.length - MOST.items
  return [...items.slice(0, MOST.items).map(cut), ...(rest > 0 ? [`and ${count(rest, 'more finding')}`] : [])]
}

const shortened = ({ review, authorItems, forMaintainer, followUps }: CodeReview): CodeReview => ({
  review,
  authorItems: few(authorItems),
  forMaintainer: few(forMaintainer),
  followUps: followUps
    .slice(0, MOST.followUps)
    .map(({ kind, title, detail }) => ({ kind, title: cut(title), detail: cut(detail) })),
})

const row = (answer: Answer): TriageRow => ({
  ...rowOf({ kind: 'rule', id: 'review', required: 'a code review without blocking findings' }, answer),
  remedy: '',
})

function findingsOf({ review, authorItems, forMaintainer }: CodeReview): TriageRow[] {
  const answers = [
    ...authorItems.map((item) => fail('rework', item)),
    ...forMaintainer.map((item) => fail('human', item)),
  ]
  if (review === 'changes_requested' && authorItems.length === 0)
    answers.push(fail('rework', 'the code review asks for changes'))
  if (review === 'needs_human' && forMaintainer.length === 0)
    answers.push(fail('human', 'the code review leaves the decision to a person'))
  return answers.length > 0 ? answers.map(row) : [row(pass('a model reviewed the code, and found no fault'))]
}

export const reviewToSave = (review: CodeReview, policy: Policy): NonNullable<SavedState['review']> => ({
  ...shortened(review),
  basis: keyOf(policy.review),
})

/** The review of this commit that a post has kept, if it was made under today's settings. */
export const knownReview = ({ earlier: { saved }, policy }: Subject): SavedState['review'] =>
  saved.review?.basis === keyOf(policy.review) ? saved.review : undefined

export class CodeReviews {
  #made = 0

  constructor(private readonly reviewCode: ReviewCode | undefined) {}

  /** Gives `undefined` where nothing has reviewed the code. Without `maySpend`, no model is asked. */
  async of(subject: Subject, maySpend: boolean): Promise<Reviewed | undefined> {
    const { home, pull, policy, earlier } = subject
    const known = knownReview(subject)
    if (known) return { findings: findingsOf(known), followUps: known.followUps, usedModel: !known.isByRules }
    if (earlier.awaitsReviewFixes)
      return { findings: [row(fail('rework', 'the code review of this commit asks for changes'))] }
    if (!this.reviewCode || !maySpend) return undefined
    // A review that finds no post to be kept in would be paid for again.
    if (this.#made >= policy.triage['max-posts'])
      return { findings: [row(unknown('its code review waits for the next pass'))] }
    this.#made++
    const { usedModel, ...whole } = await this.reviewCode({ home, pull }, policy)
    if (!usedModel) this.#made--
    const review = reviewToSave(whole, policy)
    const toSave = usedModel ? review : undefined
    return { findings: findingsOf(review), followUps: review.followUps, usedModel, toSave }
  }
}
