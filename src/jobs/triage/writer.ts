// All that triage writes to GitHub. Nothing here can merge, close or approve.
import { isDeepStrictEqual } from 'node:util'
import { inTurn } from '../../io/disk/turns.js'
import { updateBranch } from '../../io/github/branch-updates.js'
import { isGitHubError } from '../../io/github/errors.js'
import { Labels } from '../../io/github/labels.js'
import { readOutline } from '../../io/github/open-pulls.js'
import { dismissReview, editPost, postReview, type Review } from '../../io/github/posting.js'
import type { Session } from '../../facts/session.js'
import { disclaimer, digestOf } from '../../report/post.js'
import type { Assessment } from './assessment.js'
import type { TriagedPull } from './triaged-pull.js'
import { requestsChanges } from './rows.js'
import { isStanding, readEarlierPosts, type MarkedPost } from './earlier-posts.js'
import type { ActionLog } from './action-log.js'
import { isEmpty, writesFor, withoutPost, type WritePlan } from './plan.js'
import { FollowUpIssues, unfiledFollowUps } from './follow-up-issues.js'
import { verdictPost } from './verdict-post.js'

const SAID_TWICE = `Two passes ran at once, and the post above says all.\n\n${disclaimer('rules')}`

export class TriageWriter {
  readonly #labels: Labels
  readonly #followUpIssues: FollowUpIssues
  #posted = 0

  constructor(
    private readonly session: Session,
    private readonly actionLog: ActionLog,
    /** It stops where the budget runs low. */
    private readonly isSparing = false,
  ) {
    this.#labels = new Labels(session.github)
    this.#followUpIssues = new FollowUpIssues(session.github, this.#labels, actionLog)
  }

  mayPost({ policy }: TriagedPull): boolean {
    return this.#posted < policy.triage['max-posts']
  }

  /** The one place where a dry run parts from a real one. */
  async #write({ pull }: TriagedPull, action: string, write: () => Promise<unknown>): Promise<void> {
    if (!this.actionLog.isDryRun) await write()
    this.actionLog.did(pull.number, action)
  }

  /** Judging and answering take time, in which the author may push and another pass may post. */
  async #refreshed(assessment: Assessment): Promise<Assessment | undefined> {
    if (this.actionLog.isDryRun) return assessment
    const { pull, verdict } = assessment
    const [now, earlier] = await Promise.all([
      readOutline(this.session.github, pull.number),
      readEarlierPosts(this.session.threads, pull),
    ])
    const saved = { ...earlier.saved, ...assessment.saved }
    // The other pass knew more, and this one has learnt nothing that would be lost.
    const isOutdone =
      !isDeepStrictEqual(saved, assessment.saved) && assessment.saved === assessment.earlier.saved
    // `pending` is true of a new commit as well.
    if (now.isOpen && (now.head === pull.head || verdict === 'pending') && !isOutdone)
      return { ...assessment, pull: { ...pull, labels: now.labels }, earlier, saved }
    this.actionLog.notes.push(
      `Pull request ${pull.number} changed during the pass, and is left for the next.`,
    )
    return undefined
  }

  /** GitHub has no lock, and no way to delete a review. So where another machine posted the same first, ours gives way. */
  async #giveWay(assessment: Assessment, id: number): Promise<void> {
    const { pull, earlier } = assessment
    const { posts } = await readEarlierPosts(this.session.threads, pull)
    const news = posts.slice(earlier.posts.length)
    const ours = news.find((post) => post.id === id)
    if (!ours || news.find((post) => post.body === ours.body) === ours) return
    // Without its marker, a request that stands would never be withdrawn.
    if (isStanding(ours) && !(await this.#dismiss(assessment, ours))) return
    await editPost(this.session.github, pull.number, { kind: 'review', id }, SAID_TWICE)
  }

  /** GitHub may not find a line in its own diff. The post holds each mended line too, so it then goes alone. */
  async #review(
    { pull, suggestions: comments = [] }: Assessment,
    review: Review,
  ): ReturnType<typeof postReview> {
    const { github } = this.session
    return postReview(github, pull.number, { ...review, comments }).catch((error: unknown) => {
      if (comments.length === 0 || !isGitHubError(error, 'refused')) throw error
      return postReview(github, pull.number, review)
    })
  }

  async #post(assessment: Assessment, body: string): Promise<void> {
    const { pull, verdict } = assessment
    const review = { commit: pull.head, body, requestChanges: requestsChanges(verdict) }
    this.#posted++
    const posted = this.actionLog.isDryRun ? undefined : await this.#review(assessment, review)
    const requestedChanges = posted?.requestedChanges ?? review.requestChanges
    this.actionLog.did(pull.number, requestedChanges ? 'requested changes' : 'commented')
    if (posted) await this.#giveWay(assessment, posted.id)
  }

  /** Says whether the token may. */
  async #dismiss(assessment: Assessment, { id }: MarkedPost): Promise<boolean> {
    const { number, head } = assessment.pull
    const message = `Listkeeper withdraws this request. It is out of date at commit ${head}.`
    try {
      await this.#write(assessment, 'dismissed an outdated request for changes', () =>
        dismissReview(this.session.github, number, id, message),
      )
      return true
    } catch (error) {
      // Branch protection can keep dismissals to a few people.
      if (!isGitHubError(error, 'refused', 'forbidden')) throw error
      this.actionLog.notes.push(
        `Dismiss the outdated request for changes on pull request ${number}: the token may not (${error.detail}).`,
      )
      return false
    }
  }

  /** In this order, a pass that is cut off never leaves a wrong label, and the next one sees what is left. */
  async #carryOut(plan: WritePlan, assessment: Assessment, body: string): Promise<void> {
    const { number } = assessment.pull
    const { edit, label } = plan
    for (const name of plan.unlabel)
      await this.#write(assessment, `removed ${name}`, () => this.#labels.remove(number, name))
    if (plan.post) await this.#post(assessment, body)
    if (edit)
      await this.#write(assessment, 'updated its post', () =>
        editPost(this.session.github, number, { kind: 'review', id: edit.id }, body),
      )
    if (label) await this.#write(assessment, `labelled ${label.name}`, () => this.#labels.add(number, label))
    for (const request of plan.dismiss) await this.#dismiss(assessment, request)
  }

  async #bringUpToDate(judged: Assessment): Promise<void> {
    const assessment = await this.#refreshed(judged)
    if (!assessment) return
    const mayPost = this.mayPost(assessment)
    const issues = mayPost ? await this.#followUpIssues.fileFor(assessment) : assessment.earlier.issues
    const plan = writesFor(assessment, issues)
    const mustWait = plan.post && !mayPost
    if (mustWait) this.actionLog.postponed.add(assessment.pull.number)
    await this.#carryOut(
      mustWait ? withoutPost(plan, assessment) : plan,
      assessment,
      verdictPost(assessment, issues),
    )
  }

  /** Makes the labels, the post and the follow-up issues say what `judged` says. Where they do, it sends no request. */
  async act(judged: Assessment): Promise<void> {
    if (judged.pull.state !== 'open' || judged.isWithheld) return
    const plan = writesFor(judged)
    if (isEmpty(plan) && unfiledFollowUps(judged).length === 0) return
    if (plan.post && !this.mayPost(judged) && isEmpty(withoutPost(plan, judged))) {
      this.actionLog.postponed.add(judged.pull.number)
      return
    }
    if (this.isSparing && !this.actionLog.isDryRun) this.session.github.budget.demand('finishing')
    const work = () => this.#bringUpToDate(judged)
    await (this.actionLog.isDryRun ? work() : inTurn(digestOf([judged.pull.url, judged.pull.head]), work))
  }

  /** Says whether GitHub took the request. */
  async updateBranch(subject: TriagedPull, reason: string): Promise<boolean> {
    const { pull } = subject
    try {
      await this.#write(subject, `updated the branch, as ${reason}`, () =>
        updateBranch(this.session.github, pull),
      )
      return true
    } catch (error) {
      // A 403 can be about this branch alone, as when the update would touch a workflow.
      if (!isGitHubError(error, 'refused', 'forbidden') || /not accessible by/i.test(error.detail))
        throw error
      this.actionLog.notes.push(
        `GitHub did not update the branch of pull request ${pull.number} (${error.detail}).`,
      )
      return false
    }
  }
}
