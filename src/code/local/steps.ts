// The policy's commands. A pull request's text reaches them through files and the environment, never their command line.
import { writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { quote } from '../../../rules/model/phrases.js'
import { NO_CHECKOUT } from '../../io/git/environment.js'
import type { Worktree } from '../../io/git/worktree.js'
import { endOf } from '../../io/github/failure-output.js'
import type { StepName } from '../../policy/local-settings.js'
import type { TriagedPull } from '../../jobs/triage/triaged-pull.js'
import type { FailedRun } from '../../jobs/triage/saved-state.js'
import type { Worktrees } from './worktrees.js'

/** Without `pull`, the steps run on the default branch. */
export type StepSubject = Pick<TriagedPull, 'home' | 'policy'> & Partial<Pick<TriagedPull, 'pull'>>

export class StepRunner {
  constructor(
    private readonly worktrees: Worktrees,
    private readonly tree: Worktree,
    private readonly about: StepSubject,
  ) {}

  /** Writes a file beside the worktree, and gives its path. */
  async file(name: string, text: string): Promise<string> {
    const path = join(this.tree.folder, name)
    await writeFile(path, text)
    return path
  }

  /** A command's words, fit to be posted. */
  quotable(output: string): string {
    return endOf(this.worktrees.secrets.mask(output.replaceAll(this.tree.root, '.')))
  }

  async #variables(): Promise<NodeJS.ProcessEnv> {
    const { home, pull } = this.about
    const common = {
      ...NO_CHECKOUT,
      PWD: this.tree.root,
      // Installing its hooks would write to the configuration that the worktree shares with the user's clone.
      HUSKY: '0',
      LISTKEEPER_BASE: home.tip,
    }
    if (!pull) return common
    const { number, title, body, author, url, head, headBranch: branch } = pull
    const described = JSON.stringify({ number, title, body, author, url, head, branch })
    return {
      ...common,
      LISTKEEPER_PR_NUMBER: String(number),
      LISTKEEPER_PR_FILE: await this.file('pull-request.json', described),
    }
  }

  /** Gives `undefined` if the command passes, or is empty. */
  async run(
    step: StepName,
    command: string,
    variables: NodeJS.ProcessEnv = {},
  ): Promise<FailedRun | undefined> {
    if (command === '') return undefined
    const { secrets, shell, say } = this.worktrees
    const { home, pull, policy } = this.about
    const [label, passed] = [pull ? `#${pull.number}` : home.branch, policy.local['pass-env'][step]]
    say(`${label}: running ${quote(command)}`)
    const { failure, output } = await shell.run(command, {
      directory: this.tree.root,
      env: {
        ...secrets.environment(passed),
        ...(await this.#variables()),
        ...variables,
      },
      seconds: policy.local['timeout-seconds'],
    })
    if (failure === undefined) return undefined
    // For the user alone: what they have set is nobody else's business.
    const withheld = secrets.withheld(passed)
    if (withheld.length > 0)
      say(
        `${label}: ${quote(command)} ${failure}. If it needs a variable that was withheld, name that in \`local.pass-env.${step}\`: ${withheld.join(' ')}`,
      )
    return { saw: `${quote(command)} ${failure}`, output: this.quotable(output) }
  }

  setUp(): Promise<FailedRun | undefined> {
    return this.run('setup', this.about.policy.local.setup)
  }
}

/** How the default branch fares without the pull request, which tells whose fault a failure is. */
export interface Baseline {
  setup: FailedRun | undefined
  /** The commands that pass there. */
  passing: string[]
}

export function runOnBase(
  worktrees: Worktrees,
  { home, policy }: StepSubject,
  step: StepName,
  commands: readonly string[],
): Promise<Baseline> {
  return worktrees.inWorktree(home.tip, async (tree) => {
    const steps = new StepRunner(worktrees, tree, { home, policy })
    const setup = await steps.setUp()
    const passing: string[] = []
    for (const command of setup ? [] : commands) if (!(await steps.run(step, command))) passing.push(command)
    return { setup, passing }
  })
}

/** The failure as a sentence and an indented quotation, for the maintainer's terminal. */
export const failureLines = (sentence: string, output: string): string[] => [
  sentence,
  ...(output ? output.split('\n').map((line) => `  | ${line}`) : []),
]
