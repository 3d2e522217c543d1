// What the repository says of CI, beside a pull request's own checks. Each is read once, and only if it is needed.
import { readChecks, type CiCheck } from '../io/github/checks.js'
import type { GitHub } from '../io/github/client.js'
import { GitHubError } from '../io/github/errors.js'
import { readWorkflowStates } from '../io/github/settings.js'
import { Memo } from '../io/net/memo.js'

export class RepositoryCi {
  readonly #checks = new Memo<CiCheck[]>()
  readonly #states = new Memo<Map<string, string>>()

  constructor(private readonly github: GitHub) {}

  async failedAt(commit: string): Promise<CiCheck[]> {
    const checks = await this.#checks.get(commit, () => readChecks(this.github, commit))
    return checks.filter((check) => check.state === 'failed')
  }

  /** Where GitHub will not say, it counts as enabled, which can only hold. */
  async isDisabled(path: string): Promise<boolean> {
    const states = await this.#states.get('', () =>
      readWorkflowStates(this.github).catch((error: unknown) => {
        if (!(error instanceof GitHubError)) throw error
        return new Map<string, string>()
      }),
    )
    return states.get(path)?.startsWith('disabled') ?? false
  }
}
