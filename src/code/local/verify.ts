// Runs the policy's checks on what a pull request's merge would make of the default branch.
import { quote } from '../../../rules/model/phrases.js'
import type { Pull } from '../../io/github/pull.js'
import { Memo } from '../../io/net/memo.js'
import type { Policy } from '../../policy/policy.js'
import { RunError } from '../../run-error.js'
import type { TriagedPull } from '../../jobs/triage/triaged-pull.js'
import type { FailedRun } from '../../jobs/triage/saved-state.js'
import type { Verification } from '../../jobs/triage/verification.js'
import { failureLines, runOnBase, StepRunner, type Baseline } from './steps.js'
import type { Worktrees } from './worktrees.js'

/** Whether the user lets this commit of a fork run on their machine. */
export type Consent = (pull: Pull) => Promise<boolean>

export function requireChecks({ local }: Policy): void {
  if (local.setup || local.checks.length > 0) return
  throw new RunError(
    '--verify has nothing to run. List commands under `local.checks` in the policy on the default branch.',
  )
}

export class Verifier {
  /** The forks that were not run. */
  readonly unrun: number[] = []
  readonly #baselines = new Memo<Baseline>()

  constructor(
    private readonly worktrees: Worktrees,
    private readonly consent: Consent,
  ) {}

  /** Run once a pass, and only when something has failed. */
  #baseline(subject: TriagedPull): Promise<Baseline> {
    return this.#baselines.get(subject.home.tip, async () => {
      const baseline = await runOnBase(this.worktrees, subject, 'checks', subject.policy.local.checks)
      const { setup } = baseline
      const lines = setup ? failureLines(`${subject.home.branch}: ${setup.saw}`, setup.output) : []
      for (const line of lines) this.worktrees.say(line)
      return baseline
    })
  }

  async #check(steps: StepRunner, subject: TriagedPull): Promise<Verification> {
    const { home, policy } = subject
    const { setup, checks } = policy.local
    const base = quote(home.branch)
    const blame = ({ saw, output }: FailedRun): Verification => ({
      outcome: 'failed',
      saw: `${saw} on the merge with ${base}, and passes on ${base} alone`,
      output,
    })

    const unready = await steps.setUp()
    if (unready) {
      if (!(await this.#baseline(subject)).setup) return blame(unready)
      const saw = `the set-up ${unready.saw}, and fails on ${base} too: this machine is at fault, so nothing was posted`
      return { outcome: 'machine-at-fault', saw }
    }
    const [passed, doubts]: [string[], string[]] = [setup ? [setup] : [], []]
    for (const command of checks) {
      const failure = await steps.run('checks', command)
      if (!failure) {
        passed.push(command)
        continue
      }
      const baseline = await this.#baseline(subject)
      if (baseline.passing.includes(command)) return blame(failure)
      doubts.push(
        `${failure.saw}, and ${baseline.setup ? `${base} cannot be set up` : `fails on ${base} too`}`,
      )
    }
    return doubts.length > 0
      ? { outcome: 'inconclusive', saw: doubts.join('; ') }
      : { outcome: 'passed', commands: passed }
  }

  readonly verify = async (subject: TriagedPull): Promise<Verification> => {
    const { worktrees } = this
    const { home, pull } = subject
    if (pull.isFromFork && !(await this.consent(pull))) {
      this.unrun.push(pull.number)
      return { outcome: 'unrun' }
    }
    await worktrees.fetch(home.tip, pull.head)
    return worktrees.inWorktree(home.tip, async (tree) => {
      const conflicts = await tree.untilConflict([
        'merge',
        '--quiet',
        '--no-ff',
        '--no-edit',
        '--no-gpg-sign',
        pull.head,
      ])
      if (conflicts.length === 0) return this.#check(new StepRunner(worktrees, tree, subject), subject)
      // GitHub's own word on mergeability can be out of date.
      return { outcome: 'conflict' }
    })
  }
}
