// How many entries the maintainers take in one pull request.
import { addressesIn } from '../../../rules/model/identity.js'
import type { PastChange } from './folder.js'
import type { KnownEntry } from './samples.js'

export interface UsualAdditions {
  most: number
  /** How many of the changes that added entries added several, and how many added any. */
  several: number
  of: number
}

/** More in one go is an import, and a person should read it. */
const MOST = 5
const FEWEST_PULLS = 10
/** Several at once are the list's way from this share on, and the limit then fits nearly all of them. */
const HABIT = { times: 2, share: 0.03, toFit: 0.9 }

/** `undefined` where one at a time is the way. */
export function learnAdditions(
  entries: readonly KnownEntry[],
  changes: readonly PastChange[],
): UsualAdditions | undefined {
  const listed = new Set(entries.map(({ entry }) => entry.url))
  // A maintainer's own commits say nothing of what is taken, where the two can be told apart.
  const pulls = changes.filter(({ isPull }) => isPull)
  const counts = (pulls.length >= FEWEST_PULLS ? pulls : changes)
    .map(({ added, removed }) => {
      const urlsIn = (lines: string[]) =>
        lines.flatMap((line) => addressesIn(line).find((url) => listed.has(url)) ?? [])
      const gone = new Set(urlsIn(removed))
      const fresh = new Set(urlsIn(added).filter((url) => !gone.has(url))).size
      // A new address that replaces an old one is a link fix.
      return (
        fresh - removed.filter((line) => addressesIn(line).length > 0 && urlsIn([line]).length === 0).length
      )
    })
    .filter((count) => count > 0)
  const several = counts.filter((count) => count > 1 && count <= MOST).sort((a, b) => a - b)
  const most = several[Math.ceil(HABIT.toFit * several.length) - 1]
  const isHabit = several.length >= Math.max(HABIT.times, HABIT.share * counts.length)
  return most && isHabit ? { most, several: several.length, of: counts.length } : undefined
}
