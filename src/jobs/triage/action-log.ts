// What a pass did, or in a dry run would have done, and what went wrong on the way.
import { BudgetLow } from '../../io/github/budget.js'
import { isGitHubError } from '../../io/github/errors.js'
import { messageOf, RunError } from '../../run-error.js'

const MOST_FAILURES_SHOWN = 3

export class ActionLog {
  /** For each pull request, phrases such as `labelled needs-info`. */
  readonly actions = new Map<number, string[]>()
  /** In a dry run an issue's `number` is 0. */
  readonly issues: { number: number; title: string; pull: number }[] = []
  /** The pull requests whose post waits for the next pass. */
  readonly postponed = new Set<number>()
  readonly notes: string[] = []
  /** What has cut the pass short, and the pull requests that it left unjudged, or judged and not acted on. */
  shortfall: BudgetLow | undefined
  readonly unfinished = new Set<number>()
  readonly #failures: unknown[] = []

  constructor(readonly isDryRun: boolean) {}

  did(number: number, action: string): void {
    this.actions.set(number, [...(this.actions.get(number) ?? []), action])
  }

  fail(error: unknown): void {
    this.#failures.push(error)
  }

  /** One pull request's trouble does not keep the others waiting, unless GitHub has asked us to stop. */
  async attempt<T>(work: () => Promise<T>, number?: number): Promise<T | undefined> {
    if (this.#failures.some((error) => isGitHubError(error, 'throttled', 'spent', 'unauthorized')))
      return undefined
    try {
      return await work()
    } catch (error) {
      if (error instanceof BudgetLow) {
        this.shortfall ??= error
        if (number !== undefined) this.unfinished.add(number)
      } else this.fail(error)
      return undefined
    }
  }

  throwFailures(): void {
    const messages = [...new Set(this.#failures.map(messageOf))]
    const rest = messages.length - MOST_FAILURES_SHOWN
    if (messages.length === 0) return
    throw new RunError(
      [...messages.slice(0, MOST_FAILURES_SHOWN), ...(rest > 0 ? [`And ${rest} more.`] : [])].join(' '),
    )
  }
}
