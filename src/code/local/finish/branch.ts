// A pull request's branch in its worktree, and the policy's commands that work on it.
import { readFile } from 'node:fs/promises'
import { catchUp, type CaughtUp } from '../../../io/git/catch-up.js'
import { addTrailer, commitEdits, foldAsFixups } from '../../../io/git/repairs.js'
import type { Worktree } from '../../../io/git/worktree.js'
import type { TriagedPull } from '../../../jobs/triage/triaged-pull.js'
import type { FailedRun } from '../../../jobs/triage/saved-state.js'
import { mergeBaseOf } from '../clone-source.js'
import { failureLines, StepRunner } from '../steps.js'
import type { Worktrees } from '../worktrees.js'
import { briefOf, conflictTask, type Task } from './briefs.js'
import type { BackupRefs } from './backup-refs.js'
import { lostWork } from './lost-work.js'
import { Outgoing } from './outgoing.js'
import { hasRuntimeFile } from './paths.js'
import { Stop, stopOn } from './stop.js'

export interface BranchRepair {
  failure: FailedRun | undefined
  hasChanged: boolean
  /** The command's word that the fault was there before. Empty without it. */
  oldFault: string
}

export class WorkBranch {
  readonly outgoing: Outgoing
  readonly #steps: StepRunner
  /** The tree for which `setup` last ran. */
  #readyFor: string | undefined

  constructor(
    private readonly worktrees: Worktrees,
    readonly tree: Worktree,
    private readonly subject: TriagedPull,
    private readonly backups: BackupRefs,
  ) {
    this.#steps = new StepRunner(worktrees, tree, subject)
    this.outgoing = new Outgoing(tree, worktrees.secrets, { tip: subject.home.tip, head: subject.pull.head })
  }

  #mergeBase(): Promise<string> {
    return mergeBaseOf(this.tree, this.subject.home.tip, 'HEAD')
  }

  async changedPaths(): Promise<string[]> {
    return this.tree.differing(await this.#mergeBase(), 'HEAD')
  }

  async #hand(task: Task, variables: NodeJS.ProcessEnv = {}): Promise<FailedRun | undefined> {
    return this.#steps.run('repair', this.subject.policy.local.repair, {
      ...this.worktrees.identity,
      ...variables,
      LISTKEEPER_TASK: task.name,
      LISTKEEPER_BRIEF_FILE: await this.#steps.file('brief.md', briefOf(task)),
      LISTKEEPER_TASK_FILE: await this.#steps.file('task.json', JSON.stringify(task.data)),
    })
  }

  /** What `setup`, the checks and `smoke` do to the worktree is no part of the branch. */
  async #aside(run: () => Promise<FailedRun | undefined>): Promise<FailedRun | undefined> {
    const head = await this.tree.head()
    const failure = await run()
    await this.tree.git(['update-ref', '--no-deref', 'HEAD', head])
    return failure
  }

  async #setUp(): Promise<void> {
    const content = await this.tree.treeOf('HEAD')
    if (content !== this.#readyFor) stopOn(await this.#aside(() => this.#steps.setUp()), 'the set-up failed')
    this.#readyFor = content
  }

  async catchUp(): Promise<CaughtUp> {
    const { home, pull } = this.subject
    const caughtUp = await catchUp(this.tree, home, async (paths) => {
      if (!this.subject.policy.local.repair) return false
      const failure = await this.#hand(conflictTask(paths))
      for (const line of failure ? failureLines(failure.saw, failure.output) : []) this.worktrees.say(line)
      return !failure
    })
    this.backups.keepHead(this.tree)
    if ('unresolved' in caughtUp || !caughtUp.hadConflicts) return caughtUp
    const lost = await lostWork(this.tree, {
      branch: pull.head,
      base: home.tip,
      result: await this.tree.head(),
    })
    if (lost.length === 0) return caughtUp
    throw new Stop(
      'the conflict’s resolution would lose work. Resolve it yourself, and run again',
      lost.join('\n'),
    )
  }

  /** Whatever the command changes is committed and kept, even if it then fails. */
  async repair(task: Task, message: string): Promise<BranchRepair> {
    const { tree } = this
    await this.#setUp()
    const [before, base] = [await tree.treeOf('HEAD'), await this.#mergeBase()]
    const faultFile = await this.#steps.file('old-fault.txt', '')
    const failure = await commitEdits(tree, message, () =>
      this.#hand(task, { LISTKEEPER_OLD_FAULT_FILE: faultFile }),
    )
    this.backups.keepHead(tree)
    if ((await this.#mergeBase()) !== base) throw new Stop('the repair moved the branch to another base')
    const said = await readFile(faultFile, 'utf8').catch(() => '')
    const oldFault = this.#steps.quotable(said.trim().replace(/\s+/g, ' '))
    return { failure, hasChanged: (await tree.treeOf('HEAD')) !== before, oldFault }
  }

  /** Makes a clean sequence of the repairs that came after `start`, and says how. */
  async reshape(start: string): Promise<string> {
    const { tree } = this
    const { recommit } = this.subject.policy.local
    const [content, base] = [await tree.treeOf('HEAD'), await this.#mergeBase()]
    if (!recommit)
      return (await foldAsFixups(tree, base, start))
        ? 'folded the repair in'
        : 'left the repair a commit of its own'
    const variables = {
      ...this.worktrees.identity,
      LISTKEEPER_MERGE_BASE: base,
      LISTKEEPER_BEFORE_REPAIR: start,
    }
    stopOn(await this.#steps.run('recommit', recommit, variables), 'the commits could not be reshaped')
    await tree.detach()
    if ((await tree.treeOf('HEAD')) !== content)
      throw new Stop('`recommit` changed the tree, which it must leave identical')
    if ((await this.#mergeBase()) !== base) throw new Stop('`recommit` moved the branch to another base')
    await tree.resetTo('HEAD')
    return 'reshaped the commits'
  }

  async ensureTrailer(trailer: string): Promise<void> {
    const carrying = ['--fixed-strings', `--grep=${trailer}`, `${this.subject.home.tip}..HEAD`]
    const messages = await this.tree.git(['rev-list', '--format=%B', ...carrying])
    if (!messages.split('\n').includes(trailer)) await addTrailer(this.tree, trailer)
  }

  /** Gives the first of the policy's checks to fail. */
  async check(): Promise<FailedRun | undefined> {
    await this.#setUp()
    for (const command of this.subject.policy.local.checks) {
      const failure = await this.#aside(() => this.#steps.run('checks', command))
      if (failure) return failure
    }
    return undefined
  }

  async needsSmoke(): Promise<boolean> {
    const { local } = this.subject.policy
    return local.smoke !== '' && hasRuntimeFile(await this.changedPaths(), local)
  }

  async smoke(): Promise<FailedRun | undefined> {
    await this.#setUp()
    return this.#aside(() => this.#steps.run('smoke', this.subject.policy.local.smoke))
  }
}
