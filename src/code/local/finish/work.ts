// The steps of a plan, in order: rebase, review and repair, fold, check, smoke. Nothing here publishes anything.
import { count, quote } from '../../../../rules/model/phrases.js'
import type { Endpoint } from '../../../io/llm/endpoint.js'
import { asksForChange } from '../../review/finding.js'
import { reviewChange, type ChangeReview } from '../../review/review-change.js'
import type { FailedRun } from '../../../jobs/triage/saved-state.js'
import { hasUsedModel, reviewOptionsOf } from '../../review/model-reviewer.js'
import { cloneSource } from '../clone-source.js'
import { runOnBase } from '../steps.js'
import type { Worktrees } from '../worktrees.js'
import type { WorkBranch } from './branch.js'
import { ciTask, reviewTask } from './briefs.js'
import { requireMended } from './mended.js'
import type { Plan } from './plan.js'
import { evidentFault, oldFault, repairTrailer, type Held, type RedCi } from './red-ci.js'
import { INCOMPLETE, Stop, stopOn } from './stop.js'

export interface Worked {
  head: string
  /** Phrases such as `rebased the branch`. */
  did: string[]
  /** Of the tree at `head`. */
  review?: ChangeReview | undefined
  /** These three are about the commit that was fetched. */
  held?: Held | undefined
  failedSmoke?: FailedRun
  unresolved?: string[]
  hasRepairedCi?: boolean
  /** `repair` has changed the branch, for whichever task. */
  isRepaired?: boolean
  /** A model reviewed the branch, though perhaps not the tree at `head`. */
  usedModel?: boolean
  /** What the commands added, in any commit. */
  newFiles?: string[]
}

const MOST_FILES_NAMED = 20

export class FinishWork {
  readonly #worked: Worked

  constructor(
    private readonly worktrees: Worktrees,
    private readonly branch: WorkBranch,
    private readonly plan: Plan,
    private readonly endpoint: Endpoint | undefined,
  ) {
    this.#worked = { head: plan.gated.pull.head, did: [] }
  }

  async #differs(): Promise<boolean> {
    return (await this.branch.tree.head()) !== this.plan.gated.pull.head
  }

  async #rebase(): Promise<void> {
    const { rebase, gated } = this.plan
    if (!rebase) return
    const caughtUp = await this.branch.catchUp()
    if ('unresolved' in caughtUp) {
      this.#worked.unresolved = caughtUp.unresolved
      return
    }
    this.#worked.isRepaired = caughtUp.hadConflicts
    const base = quote(gated.home.branch)
    this.#worked.did.push(
      caughtUp.by === 'rebase'
        ? `rebased onto ${base}`
        : `merged ${base} in, to keep the edits in earlier merges`,
      ...(caughtUp.hadConflicts ? ['resolved a conflict'] : []),
    )
  }

  /** Merging such a branch would do nothing, and pushing one may close its pull request. */
  async #requireChange(): Promise<void> {
    if ((await this.#differs()) && (await this.branch.changedPaths()).length === 0)
      throw new Stop('nothing would be left of its change')
  }

  async #reviewHead(): Promise<ChangeReview> {
    const { home, pull, policy } = this.plan.gated
    const change = {
      base: home.tip,
      head: await this.branch.tree.head(),
      title: pull.title,
      description: pull.body,
    }
    // The model's server is no place for a secret either.
    await this.branch.outgoing.requireNoSecret(change.head)
    this.worktrees.say(`#${pull.number}: reviewing ${change.head}`)
    const review = await reviewChange(
      cloneSource(this.worktrees.clone, change),
      reviewOptionsOf(policy, this.endpoint),
    )
    if (hasUsedModel(review)) this.#worked.usedModel = true
    return review
  }

  async #review(): Promise<void> {
    const { review, gated } = this.plan
    if (review === 'known') this.#worked.usedModel = gated.saved.review?.isByRules !== true
    if (review === 'rules' || review === 'known') return
    const first = (this.#worked.review = await this.#reviewHead())
    const findings = first.findings.filter(asksForChange)
    if (findings.length === 0 || !gated.policy.local.repair) return

    const { failure, hasChanged } = await this.branch.repair(
      reviewTask(findings),
      'Mend what the review found',
    )
    stopOn(failure, INCOMPLETE)
    if (!hasChanged) throw new Stop(`${INCOMPLETE}: it changed nothing`)
    await this.#requireChange()
    const second = (this.#worked.review = await this.#reviewHead())
    requireMended(findings, second)
    this.#worked.did.push(`repaired ${count(findings.length, 'finding')}`)
  }

  async #repairCi(ci: RedCi): Promise<void> {
    const { home, policy } = this.plan.gated
    const worked = this.#worked
    worked.held = evidentFault(ci, home.branch)
    if (!ci.isOwn || !policy.local.repair) return
    const before = await this.branch.tree.head()
    const repair = await this.branch.repair(ciTask(ci), 'Mend what CI found')
    if (repair.oldFault && ci.addsCoverage) {
      worked.held = oldFault(ci, repair.oldFault)
      return this.branch.tree.resetTo(before)
    }
    stopOn(repair.failure, INCOMPLETE)
    if (repair.hasChanged) {
      worked.did.push('made its one repair of red CI')
      worked.hasRepairedCi = true
      // The run that reads the new CI reviews the new tree.
      worked.review = undefined
      return
    }
    await this.branch.tree.resetTo(before)
    // An earlier step may have mended it, which the next CI will show.
    if (!worked.held && !(await this.#differs()))
      throw new Stop(`${INCOMPLETE}: it changed nothing, and ${ci.saw}`)
  }

  async #check(): Promise<void> {
    const { gated } = this.plan
    if (!this.#worked.isRepaired || gated.policy.local.checks.length === 0) return
    stopOn(await this.branch.check(), 'the repair does not pass the checks')
    this.#worked.did.push('saw the checks pass')
  }

  async #lookOver(head: string): Promise<void> {
    const { outgoing } = this.branch
    await outgoing.requireNoSecret(head)
    const files = (this.#worked.newFiles = await outgoing.newFiles(head))
    if (files.length === 0) return
    const more = files.length > MOST_FILES_NAMED ? [`${files.length - MOST_FILES_NAMED} more`] : []
    const names = [...files.slice(0, MOST_FILES_NAMED).map(quote), ...more].join(', ')
    this.#worked.did.push(`added ${count(files.length, 'new file')} (${names})`)
  }

  async #smoke(): Promise<void> {
    const { gated } = this.plan
    const { smoke } = gated.policy.local
    const differs = await this.#differs()
    const hasHadIt = !differs && gated.earlier.saved.finish?.pushed
    if (hasHadIt || (!differs && this.#worked.held) || !(await this.branch.needsSmoke())) return
    const failure = await this.branch.smoke()
    if (!failure) {
      this.#worked.did.push('saw the smoke test pass')
      return
    }
    if (differs) stopOn(failure, 'the smoke test failed')
    const { passing } = await runOnBase(this.worktrees, gated, 'smoke', [smoke])
    if (passing.length === 0)
      stopOn(failure, `the smoke test does not pass on ${quote(gated.home.branch)} either`)
    this.#worked.failedSmoke = failure
  }

  /** Throws `Stop` where it cannot go on. */
  async run(): Promise<Worked> {
    const { branch, plan } = this
    const worked = this.#worked
    await this.#rebase()
    if (worked.unresolved) return worked
    await this.#requireChange()
    const start = await branch.tree.head()
    await this.#review()
    if (plan.redCi) await this.#repairCi(plan.redCi)
    await this.#requireChange()
    if ((await branch.tree.head()) !== start) {
      worked.isRepaired = true
      worked.did.push(await branch.reshape(start))
    }
    if ((plan.repairTried || worked.hasRepairedCi) && (await this.#differs()))
      await branch.ensureTrailer(repairTrailer(plan.gated.pull))
    const head = await branch.tree.head()
    await this.#lookOver(head)
    await this.#check()
    await this.#smoke()
    return { ...worked, head }
  }
}
