import type { FailedRun } from '../../../jobs/triage/saved-state.js'

export const INCOMPLETE = 'the repair is incomplete'

/** The work on a branch cannot be completed, so nothing of it is published, and there is no verdict. */
export class Stop extends Error {
  constructor(
    reason: string,
    /** The end of what a command printed. */
    readonly output = '',
  ) {
    super(reason)
  }
}

export function stopOn(failure: FailedRun | undefined, what: string): void {
  if (failure) throw new Stop(`${what}: ${failure.saw}`, failure.output)
}
