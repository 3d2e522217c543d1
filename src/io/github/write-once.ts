import { setTimeout as sleep } from 'node:timers/promises'
import { isGitHubError } from './errors.js'
import { LONGEST_WAIT_MS } from './pace.js'

const MOST_TRIES = 3
/** Time for a write whose reply was lost to show in reads. */
export const SETTLE_MS = 1000

/**
 * Makes a write at most once. After a lost reply, `readBack` says whether it landed,
 * and only if it did not is it sent again.
 */
export async function writeOnce<T>(
  write: () => Promise<T>,
  readBack: () => Promise<T | undefined>,
): Promise<T> {
  for (let tries = 1; ; tries++) {
    try {
      return await write()
    } catch (error) {
      if (!isGitHubError(error, 'transient', 'throttled')) throw error
      const waitMs = error.waitMs ?? SETTLE_MS
      if (waitMs > LONGEST_WAIT_MS) throw error
      await sleep(waitMs)
      const landed = error.kind === 'transient' ? await readBack() : undefined
      if (landed !== undefined) return landed
      // A request that we gave up on may still be on its way.
      if (tries === MOST_TRIES || /timeout/i.test(error.detail)) throw error
    }
  }
}
