// Carries out one plan: the work, the push, and the assessment that follows. It posts nothing.
import { quote } from '../../../../rules/model/phrases.js'
import { GitError } from '../../../io/git/command.js'
import type { Worktree } from '../../../io/git/worktree.js'
import { readOutline } from '../../../io/github/open-pulls.js'
import type { Session } from '../../../facts/session.js'
import type { Endpoint } from '../../../io/llm/endpoint.js'
import type { RunRecord } from '../../../report/record.js'
import type { ActionLog } from '../../../jobs/triage/action-log.js'
import type { Assessment } from '../../../jobs/triage/assessment.js'
import type { CodeSteps } from '../../../jobs/triage/assessor.js'
import { failureLines } from '../steps.js'
import type { Worktrees } from '../worktrees.js'
import { BackupRefs } from './backup-refs.js'
import { WorkBranch } from './branch.js'
import { awaitingCi, unresolvedIn, verdictOn } from './outcome.js'
import { isPastRepair, type Plan } from './plan.js'
import { evidentFault, redAfterRepair } from './red-ci.js'
import { Stop } from './stop.js'
import { FinishWork, type Worked } from './work.js'

export interface Tools extends Pick<CodeSteps, 'verify'> {
  session: Session
  worktrees: Worktrees
  record: RunRecord
  endpoint: Endpoint | undefined
}

export interface Finished {
  /** Absent after a stop. An unresolved conflict is a stop that has one. */
  assessment?: Assessment
  isStopped: boolean
}

export class Finishing {
  readonly #backups: BackupRefs

  constructor(
    private readonly tools: Tools,
    private readonly plan: Plan,
    private readonly actionLog: ActionLog,
  ) {
    this.#backups = new BackupRefs(plan.gated)
  }

  /** They hold commits that were not pushed. */
  get keptRefs(): string[] {
    return this.#backups.refs
  }

  async #push(tree: Worktree, { head, newFiles = [] }: Worked): Promise<void> {
    const { number, headBranch: branch, head: fetched } = this.plan.gated.pull
    this.#backups.keepHead(tree)
    const now = await readOutline(this.tools.session.github, number)
    if (!now.isOpen) throw new Stop('it was closed or merged meanwhile')
    const backup = this.#backups.backUp(tree)
    await this.tools.worktrees.push({ branch, from: fetched, to: head }).catch((error: unknown) => {
      if (!(error instanceof GitError)) throw error
      const isStale = now.head !== fetched || error.message.includes('stale info')
      const why = isStale ? `someone else has pushed to ${quote(branch)}, so run again` : 'the push failed'
      throw new Stop(why, error.message)
    })
    this.#backups.pushed(tree, head)
    this.actionLog.did(number, `pushed ${head}`)
    // Said at once: the post that follows may fail.
    this.tools.record.note(`Pushed ${head} to ${quote(branch)}. What it replaced is kept as ${backup}.`)
    for (const path of newFiles) this.tools.record.note(`It has a new file: ${path}`)
  }

  /** On an interrupt too, where the report never comes. */
  #rescue(tree: Worktree): void {
    this.#backups.keepHead(tree)
    const { refs } = this.#backups
    if (refs.length === 0) return
    const order = refs.length > 1 ? ', the newest last' : ''
    this.tools.worktrees.say(`Commits that were not pushed are kept in your clone${order}: ${refs.join(' ')}`)
  }

  async #work(): Promise<Worked> {
    const { plan } = this
    const { worktrees, endpoint } = this.tools
    const { gated, redCi } = plan
    const { home, pull } = gated
    if (redCi && isPastRepair(plan))
      return { head: pull.head, did: [], held: evidentFault(redCi, home.branch) ?? redAfterRepair(redCi) }
    await worktrees.fetch(home.tip, pull.head)
    const work = async (tree: Worktree) => {
      const worked = await new FinishWork(
        worktrees,
        new WorkBranch(worktrees, tree, gated, this.#backups),
        plan,
        endpoint,
      ).run()
      if (worked.head !== pull.head) await this.#push(tree, worked)
      return worked
    }
    return worktrees.inWorktree(pull.head, work, (tree) => this.#rescue(tree))
  }

  async run(): Promise<Finished> {
    const { plan } = this
    const { session, worktrees, record, verify } = this.tools
    const { number, head } = plan.gated.pull
    try {
      const worked = await this.#work()
      const { unresolved } = worked
      if (unresolved)
        record.note(`Pull request ${number} is as it was: ${unresolvedIn(unresolved)}, and was aborted.`)
      const assessment = await (worked.head === head
        ? verdictOn(session, plan, worked, verify)
        : awaitingCi(session, plan, worked))
      return { assessment, isStopped: unresolved !== undefined }
    } catch (error) {
      if (!(error instanceof Stop)) throw error
      const sentence = `Pull request ${number} is not finished, and nothing was pushed: ${error.message}.`
      const { secrets } = worktrees
      for (const line of failureLines(secrets.mask(sentence), secrets.mask(error.output))) record.note(line)
      return { isStopped: true }
    }
  }
}
