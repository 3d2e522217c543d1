// All that triage writes to GitHub. Nothing here can merge, close or approve.
import { updateBranch } from '../github/branch-updates.js'
import { isGitHubError } from '../github/errors.js'
import { Labels } from '../github/labels.js'
import { readOutline } from '../github/open-pulls.js'
import { dismissReview, editReview, postReview } from '../github/posting.js'
import type { Session } from '../judge/session.js'
import { decide, type Decision, type Subject } from './decision.js'
import { requestsChanges } from './rows.js'
import { readEarlierPosts, type MarkedPost } from './earlier-posts.js'
import type { ActionLog } from './action-log.js'
import { isEmpty, planFor, withoutPost, type Plan } from './plan.js'
import { FollowUpIssues, unfiledFollowUps } from './follow-up-issues.js'
import { verdictPost } from './verdict-post.js'

export class TriageWriter {
  readonly #labels: Labels
  readonly #followUpIssues: FollowUpIssues
  #posted = 0

  constructor(
    private readonly session: Session,
    private readonly actionLog: ActionLog,
  ) {
    this.#labels = new Labels(session.github)
    this.#followUpIssues = new FollowUpIssues(session.github, this.#labels, actionLog)
  }

  mayPost({ policy }: Subject): boolean {
    return this.#posted < policy.triage['max-posts']
  }

  /** The one place where a dry run parts from a real one. */
  async #write({ pull }: Subject, action: string, write: () => Promise<unknown>): Promise<void> {
    if (!this.actionLog.isDryRun) await write()
    this.actionLog.did(pull.number, action)
  }

  /** Judging and answering take time, in which the author may push and another pass may post. */
  async #refreshed(decision: Decision): Promise<Decision | undefined> {
    if (this.actionLog.isDryRun) return decision
    const { pull, verdict } = decision
    const [now, earlier] = await Promise.all([
      readOutline(this.session.github, pull.number),
      readEarlierPosts(this.session.threads, pull),
    ])
    // `pending` is true of a new commit as well.
    if (now.isOpen && (now.head === pull.head || verdict === 'pending')) {
      const saved = { ...earlier.saved, ...decision.saved }
      return decide({ ...decision, pull: { ...pull, labels: now.labels }, earlier }, { ...decision, saved })
    }
    this.actionLog.notes.push(
      `Pull request ${pull.number} changed during the pass, and is left for the next.`,
    )
    return undefined
  }

  async #post(decision: Decision, body: string): Promise<void> {
    const { pull, verdict } = decision
    const review = { commit: pull.head, body, requestChanges: requestsChanges(verdict) }
    this.#posted++
    const { requestedChanges } = this.actionLog.isDryRun
      ? { requestedChanges: review.requestChanges }
      : await postReview(this.session.github, pull.number, review)
    this.actionLog.did(pull.number, requestedChanges ? 'requested changes' : 'commented')
  }

  async #dismiss(decision: Decision, { id }: MarkedPost): Promise<void> {
    const { number, head } = decision.pull
    const message = `Listkeeper withdraws this request. It is out of date at commit ${head}.`
    await this.#write(decision, 'dismissed an outdated request for changes', () =>
      dismissReview(this.session.github, number, id, message),
    ).catch((error: unknown) => {
      // Branch protection can keep dismissals to a few people.
      if (!isGitHubError(error, 'refused', 'forbidden')) throw error
      this.actionLog.notes.push(
        `Dismiss the outdated request for changes on pull request ${number}: the token may not (${error.detail}).`,
      )
    })
  }

  /** In this order, a pass that is cut off never leaves a wrong label, and the next one sees what is left. */
  async #carryOut(plan: Plan, decision: Decision, body: string): Promise<void> {
    const { number } = decision.pull
    const { edit, label } = plan
    for (const name of plan.unlabel)
      await this.#write(decision, `removed ${name}`, () => this.#labels.remove(number, name))
    if (plan.post) await this.#post(decision, body)
    if (edit)
      await this.#write(decision, 'updated its post', () =>
        editReview(this.session.github, number, edit.id, body),
      )
    if (label) await this.#write(decision, `labelled ${label.name}`, () => this.#labels.add(number, label))
    for (const request of plan.dismiss) await this.#dismiss(decision, request)
  }

  /** Makes the labels, the post and the spin-offs say what `judged` says. Where they do, it sends no request. */
  async act(judged: Decision): Promise<void> {
    if (judged.pull.state !== 'open' || judged.isWithheld) return
    if (isEmpty(planFor(judged)) && unfiledFollowUps(judged).length === 0) return
    const decision = await this.#refreshed(judged)
    if (!decision) return
    const mayPost = this.mayPost(decision)
    const issues = mayPost ? await this.#followUpIssues.fileFor(decision) : decision.earlier.issues
    const plan = planFor(decision, issues)
    const mustWait = plan.post && !mayPost
    if (mustWait) this.actionLog.postponed.add(decision.pull.number)
    await this.#carryOut(
      mustWait ? withoutPost(plan, decision) : plan,
      decision,
      verdictPost(decision, issues),
    )
  }

  /** Says whether GitHub took the request. */
  async updateBranch(subject: Subject, reason: string): Promise<boolean> {
    const { pull } = subject
    try {
      await this.#write(subject, `updated the branch, as ${reason}`, () =>
        updateBranch(this.session.github, pull),
      )
      return true
    } catch (error) {
      if (!isGitHubError(error, 'refused')) throw error
      this.actionLog.notes.push(
        `GitHub did not update the branch of pull request ${pull.number} (${error.detail}).`,
      )
      return false
    }
  }
}
