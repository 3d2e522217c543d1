// Where a list puts its new entries. No order is claimed that its recent additions do not keep.
import { isInPlace } from '../../../rules/order/alphabet.js'
import { share } from '../../report/share.js'
import type { KnownEntry } from './samples.js'
import { groupsOf } from './tally.js'

/** Those with the same `group` stand in one list, table or array. */
type Sibling = KnownEntry & { group: unknown }

type By = 'alphabetical' | 'bottom'

export interface Order {
  /** Absent where there is none. */
  by?: By
  /** What showed it. */
  why: string
}

interface Count {
  kept: number
  of: number
}

/** By chance alone, half of all neighbours are in order. */
const SORTED = { of: 5, share: 0.85 }
const UNSORTED = { of: 8, share: 0.65 }
const KEPT = { of: 5, share: 0.85 }
/** A part of the list has few recent additions, so fewer show that it goes its own way. */
const BROKEN = { of: 3, share: 0.65 }
const ASKS_FOR_BOTTOM = /\b(?:bottom|end) of (?:the|its|their|an?) (?:\w+ ){0,2}(?:category|section|list)/i

const reaches = ({ kept, of }: Count, bar: typeof KEPT) => of >= bar.of && kept >= bar.share * of
const misses = ({ kept, of }: Count, bar: typeof KEPT) => of >= bar.of && kept < bar.share * of
const countOf = (results: readonly boolean[]) => ({
  kept: results.filter(Boolean).length,
  of: results.length,
})
const told = ({ kept, of }: Count, what: string) => `${share(kept, of)} ${what}`

const siblingsAmong = (samples: readonly Sibling[]) => groupsOf(samples, (sample) => sample.group)
const namesOf = (samples: readonly Sibling[]) => samples.map(({ entry }) => entry.name)

const neighbours = (samples: readonly Sibling[]): Count =>
  countOf(
    siblingsAmong(samples)
      .map(namesOf)
      .flatMap((names) => names.slice(1).map((name, at) => isInPlace(name, names.slice(at, at + 1), []))),
  )

/** Each recent addition, among the entries that were there before it. */
function additions(samples: readonly Sibling[], by: By): Count {
  const results = siblingsAmong(samples).flatMap((siblings) =>
    siblings.flatMap(({ age, entry }, at) => {
      if (age === undefined) return []
      const older = (some: Sibling[]) => namesOf(some.filter((other) => (other.age ?? Infinity) > age))
      const [above, below] = [older(siblings.slice(0, at)), older(siblings.slice(at + 1))]
      if (above.length + below.length === 0) return []
      return by === 'bottom' ? below.length === 0 : isInPlace(entry.name, above, below)
    }),
  )
  return countOf(results)
}

const PLACES = { alphabetical: 'in their alphabetical place', bottom: 'at the bottom' }
const added = (count: Count, by: By) => told(count, `recent entries were added ${PLACES[by]}`)

export function learnOrder(samples: readonly Sibling[], guides: readonly string[] = []): Order {
  const [pairs, placed, appended] = [
    neighbours(samples),
    additions(samples, 'alphabetical'),
    additions(samples, 'bottom'),
  ]
  const isSorted = reaches(pairs, SORTED)
  if (isSorted && !misses(placed, KEPT))
    return { by: 'alphabetical', why: told(pairs, 'neighbours are in order') }
  if (reaches(appended, KEPT)) return { by: 'bottom', why: added(appended, 'bottom') }
  if (isSorted) return { why: `only ${added(placed, 'alphabetical')}` }
  const isAskedFor = appended.of < KEPT.of && guides.some((guide) => ASKS_FOR_BOTTOM.test(guide))
  return isAskedFor && !misses(appended, BROKEN)
    ? { by: 'bottom', why: 'the guide for contributors asks for it' }
    : { why: 'the entries show none' }
}

/** Where a part of the list clearly does not keep the order `by`. */
export function breachOf(samples: readonly Sibling[], by: By): Order | undefined {
  const [pairs, recent] = [neighbours(samples), additions(samples, by)]
  if (misses(recent, BROKEN)) return { why: `only ${added(recent, by)}` }
  const isUnsorted = by === 'alphabetical' && misses(pairs, UNSORTED)
  return isUnsorted ? { why: `only ${told(pairs, 'neighbours are in order')}` } : undefined
}
