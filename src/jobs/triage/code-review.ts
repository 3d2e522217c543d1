// A model's review of code, as ledger rows. It is paid for once a commit.
import { fail, pass, unknown, type Answer } from '../../../rules/model/answer.js'
import { defineMessages } from '../../../rules/model/evidence.js'
import type { LiftHold } from '../../../rules/model/ledger.js'
import { count } from '../../../rules/model/phrases.js'
import { rowOf, type LedgerRow } from '../../../rules/model/row.js'
import type { Snapshot } from '../../io/github/snapshots.js'
import { Memo } from '../../io/net/memo.js'
import type { Policy } from '../../policy/policy.js'
import { digestOf } from '../../report/post.js'
import type { CodeReview, FollowUp, SavedState } from './saved-state.js'
import type { TriagedPull } from './triaged-pull.js'

/** Where no model answered, as in an outage or above the size limits, the review cost nothing and is not saved. */
export type ReviewCode = (snapshot: Snapshot, policy: Policy) => Promise<CodeReview & { usedModel: boolean }>

export interface Reviewed {
  answers: Answer[]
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

const shortened = ({ review, authorItems, forMaintainer, gaps, followUps }: CodeReview): CodeReview => ({
  review,
  authorItems: few(authorItems),
  forMaintainer: few(forMaintainer),
  ...(gaps?.length && { gaps: few(gaps) }),
  followUps: followUps
    .slice(0, MOST.followUps)
    .map(({ kind, title, detail }) => ({ kind, title: cut(title), detail: cut(detail) })),
})

const say = defineMessages({
  finding: ({ finding }: { finding: string }) => finding,
  incomplete: ({ reason }: { reason: string }) => `the code review is incomplete: ${reason}`,
  asksForChanges: () => 'the code review asks for changes',
  askedBefore: () => 'the code review of this commit asks for changes',
  leftToPerson: () => 'the code review leaves the decision to a person',
  approved: () => 'a model reviewed the code, and found no fault',
  postponed: () => 'its code review waits for the next pass',
  leftToReview: ({ reason }: { reason: string }) => `left to review: ${reason}`,
})

function answersOf({ review, authorItems, forMaintainer, gaps = [] }: CodeReview): Answer[] {
  const answers = [
    ...authorItems.map((finding) => fail('rework', say.finding({ finding }))),
    ...forMaintainer.map((finding) => fail('human', say.finding({ finding }))),
    ...gaps.map((reason) => fail('human', say.incomplete({ reason }))),
  ]
  if (review === 'changes_requested' && authorItems.length === 0)
    answers.push(fail('rework', say.asksForChanges()))
  if (review === 'needs_human' && forMaintainer.length + gaps.length === 0)
    answers.push(fail('human', say.leftToPerson()))
  return answers.length > 0 ? answers : [pass(say.approved())]
}

/** A row for each finding, so that a post shows them all. */
export const reviewRows = (reviewed: Reviewed | undefined): LedgerRow[] =>
  (reviewed?.answers ?? []).map((answer) =>
    rowOf(
      {
        kind: 'rule',
        id: 'review',
        required: 'a code review without blocking findings',
        otherwise: { remedy: '' },
      },
      answer,
    ),
  )

/** A review speaks for the files beside the list. */
export const leftToReview: LiftHold = ({ id }, answer) =>
  id === 'files' && answer.code === 'otherFiles' ? say.leftToReview({ reason: answer.saw }) : undefined

export const reviewToSave = (review: CodeReview, policy: Policy): NonNullable<SavedState['review']> => ({
  ...shortened(review),
  basis: digestOf(policy.review),
})

/** The saved review of this commit, if it was made under today's settings. */
export const knownReview = ({ saved, policy }: TriagedPull): SavedState['review'] =>
  saved.review?.basis === digestOf(policy.review) ? saved.review : undefined

export class CodeReviews {
  readonly #ofThisPass = new Memo<Reviewed>()
  #made = 0

  constructor(private readonly reviewCode: ReviewCode | undefined) {}

  async #make(reviewCode: ReviewCode, { home, pull, policy }: TriagedPull): Promise<Reviewed> {
    // A review that finds no post to be saved in would be paid for again.
    if (this.#made >= policy.triage['max-posts']) return { answers: [unknown(say.postponed())] }
    this.#made++
    const { usedModel, ...whole } = await reviewCode({ home, pull }, policy)
    if (!usedModel) this.#made--
    const review = reviewToSave(whole, policy)
    const toSave = usedModel ? review : undefined
    return { answers: answersOf(review), followUps: review.followUps, usedModel, toSave }
  }

  /** Gives `undefined` where nothing has reviewed the code. Without `maySpend`, no model is asked. */
  async of(subject: TriagedPull, maySpend: boolean): Promise<Reviewed | undefined> {
    const { reviewCode } = this
    const { pull, earlier } = subject
    const known = knownReview(subject)
    if (known) return { answers: answersOf(known), followUps: known.followUps, usedModel: !known.isByRules }
    if (earlier.awaitsReviewFixes) return { answers: [fail('rework', say.askedBefore())] }
    if (!reviewCode || !maySpend) return undefined
    return this.#ofThisPass.get(`${pull.number} ${pull.head}`, () => this.#make(reviewCode, subject))
  }
}
