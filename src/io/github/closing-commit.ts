// Whether a pull request was closed by landing it as a commit.
import type { OtherPull } from '../../../rules/model/other-pull.js'
import type { GitHub } from './client.js'
import { readLog } from './commit-log.js'

/** A commit is dated a little before it closes anything, by a clock that may run ahead. */
const WINDOW = { beforeMs: 60 * 60_000, afterMs: 60_000 }

/**
 * Read from the branch, not from the timeline's `closer`: that is empty where GitHub was slow to act on the
 * keyword, and the pull request was closed by hand first.
 */
export async function isClosedByCommit(github: GitHub, tip: string, pull: OtherPull): Promise<boolean> {
  if (!pull.closed) return false
  const at = pull.closed.at.getTime()
  const [since, until] = [new Date(at - WINDOW.beforeMs), new Date(at + WINDOW.afterMs)]
  const closes = new RegExp(`^(?:close[sd]?|fix(?:e[sd])?|resolve[sd]?):? #${pull.number}\\b`, 'im')
  return (await readLog(github, tip, { since, until })).some(({ message }) => closes.test(message))
}
