// Review mode: review one pull request, save the result, and post what is new.
import { verdictOf as verdictOfLedger } from '../../../rules/model/ledger.js'
import { isGitHubError } from '../../io/github/errors.js'
import { dismissReview } from '../../io/github/posting.js'
import { readReviewTarget, type ReviewTarget } from '../../io/github/review-target.js'
import type { Session } from '../../facts/session.js'
import type { Endpoint } from '../../io/llm/endpoint.js'
import type { ReviewSettings } from '../../policy/review-settings.js'
import { digestOf } from '../../report/post.js'
import type { RunRecord } from '../../report/record.js'
import { messageOf, RunError } from '../../run-error.js'
import { asksForChange } from './finding.js'
import { githubSource } from './github-source.js'
import { reviewMarkerOf, recall, type Remembered } from './memory.js'
import { describeCounts, publishReview } from './post.js'
import { NO_USAGE, reviewChange, type ChangeReview } from './review-change.js'
import { saveReview } from './save.js'
import type { AskAboutSize } from './scope.js'
import { verdictRow, type ReviewVerdict } from './verdict.js'
import { describeUsage, findingsAsLines, headline, numbered } from './wording.js'

export interface ReviewRun {
  number: number
  endpoint: Endpoint | undefined
  reportDir: string
  /** What flags say, over the policy. */
  overrides?: Partial<ReviewSettings>
  askAboutSize?: AskAboutSize | undefined
  /** Asked once, after the review has been saved and logged, and only if there is something to write. */
  mayPost(review: ChangeReview): Promise<boolean>
}

interface Outcome {
  pull: ReviewTarget
  review: ChangeReview
  key: string
  reviewer: string
}

function asReview({ verdict, findings, isComplete }: Remembered, focus: readonly string[]): ChangeReview {
  const known = findings.map((finding) => ({ ...finding, isKnown: true, isInHunk: false }))
  return {
    verdict,
    findings: known,
    ideas: [],
    isComplete,
    focus,
    rows: [verdictRow(verdict, known)],
    usage: NO_USAGE,
  }
}

function enter(
  record: RunRecord,
  { number, title, url, head, base }: ReviewTarget,
  review: ChangeReview,
): void {
  const { verdict, findings, rows: ledger, usage } = review
  const details = { review: { verdict, findings, usage } }
  record.add({
    number,
    title,
    url,
    head,
    tip: base,
    changes: [],
    verdict: verdictOfLedger(ledger),
    ledger,
    details,
  })
  record.sections.push(headline(review), ...numbered(findings))
  for (const line of findingsAsLines(findings)) record.log(line)
  record.note(describeUsage(usage))
}

/** On one commit there is more to say only if a fuller run found more, or settled what was open. */
function hasNews({ pull, review }: Outcome, last: Remembered | undefined): boolean {
  if (last?.head !== pull.head) return true
  return (
    review.findings.some(({ isKnown }) => !isKnown) || (review.isComplete && review.verdict !== last.verdict)
  )
}

async function post(session: Session, outcome: Outcome, last: Remembered | undefined, record: RunRecord) {
  const { pull, review, key, reviewer } = outcome
  // An earlier request still stands, or a maintainer has overruled it. Only a new fault renews it.
  const isNewRequest =
    last?.verdict !== 'changes_requested' ||
    review.findings.some((found) => asksForChange(found) && !found.isKnown)
  const counts = await publishReview(session.github, {
    number: pull.number,
    review,
    marker: reviewMarkerOf(review, pull.head, key),
    reviewer,
    requestChanges: review.verdict === 'changes_requested' && isNewRequest,
  })
  record.note(`The review was posted: ${describeCounts(counts)}`)
}

async function withdraw(session: Session, pull: ReviewTarget, id: number, record: RunRecord): Promise<void> {
  try {
    await dismissReview(session.github, pull.number, id, `What this asked for is fixed at ${pull.head}.`)
    record.note('The earlier request for changes was dismissed.')
  } catch (error) {
    // Branch protection may keep dismissals to certain people.
    if (!isGitHubError(error, 'forbidden', 'refused')) throw error
    record.note(
      `GitHub would not dismiss the earlier request for changes (${error.detail}). A maintainer can.`,
    )
  }
}

/** Gives the reason for posting no review, if it posts none. `seen` is the review that this one built on. */
async function act(
  session: Session,
  outcome: Outcome,
  run: ReviewRun,
  record: RunRecord,
  seen?: Remembered,
): Promise<string | undefined> {
  const { pull, review } = outcome
  if (!pull.isOpen) return 'The pull request is not open, so nothing was posted.'
  // A review takes minutes, in which another run may have posted.
  const { last, requests } = await recall(session.threads, pull.number)
  if (last?.id !== seen?.id) return 'Another run posted a review meanwhile, so this one was not.'
  const isNews = hasNews(outcome, last)
  const outdated = review.verdict === 'changes_requested' ? [] : requests
  if ((isNews || outdated.length > 0) && !(await run.mayPost(review)))
    return 'This is a preview: nothing was posted.'
  if (isNews) await post(session, outcome, last, record)
  for (const id of outdated) await withdraw(session, pull, id, record)
  return isNews ? undefined : 'This commit has been reviewed already, and there is nothing new to say.'
}

export async function runReview(session: Session, run: ReviewRun, record: RunRecord): Promise<ReviewVerdict> {
  const { number, endpoint, askAboutSize } = run
  const [home, pull] = await Promise.all([session.snapshots.home(), readReviewTarget(session.github, number)])
  const [policy, { last }] = await Promise.all([session.policyAt(home.tip), recall(session.threads, number)])
  const settings = { ...policy.review, ...run.overrides }
  const keyFor = (focus: readonly string[]) => digestOf([pull.head, endpoint?.model, settings.deep, focus])

  const isDone =
    last?.head === pull.head && last.isComplete && (last.key === keyFor(settings.paths) || !endpoint)
  const source = githubSource(session, pull, home.tip, pull.base)
  const review = isDone
    ? asReview(last, settings.paths)
    : await reviewChange(source, { settings, endpoint, askAboutSize, earlier: last })
  enter(record, pull, review)
  const path = await saveReview(run.reportDir, pull, review)
  record.note(`The review is saved in ${path}`)

  const outcome = { pull, review, key: keyFor(review.focus), reviewer: settings.reviewer || pull.viewer }
  const whySilent = await act(session, outcome, run, record, last).catch((error: unknown) => {
    throw new RunError(`POSTING FAILED, BUT THE REVIEW IS SAVED in ${path} ${messageOf(error)}`)
  })
  if (whySilent) record.note(whySilent)
  return review.verdict
}
