// Where a list puts its new entries.
import type { LineChanges } from '../git/tree-diff.js'
import { share } from '../report/share.js'
import type { Sample } from './samples.js'
import { groupsOf } from './tally.js'

export interface Order {
  by: 'alphabetical' | 'bottom'
  /** What showed it. */
  why: string
}

export interface Clues {
  /** The latest changes to the list, newest first. */
  changes: readonly LineChanges[]
  /** The text of the guide for contributors. */
  guide: string
}

/** By chance alone, half of all neighbours are in order. */
const SORTED = { pairs: 5, share: 0.85 }
const UNSORTED = { pairs: 8, share: 0.65 }
const APPENDED = { entries: 5, share: 0.75 }
const ASKS_FOR_BOTTOM = /\b(?:bottom|end) of (?:the|its|their|a) (?:\w+ ){0,2}(?:category|section|list)/i

const collator = new Intl.Collator('en', { sensitivity: 'base' })
const siblingsAmong = (samples: readonly Sample[]) => groupsOf(samples, (sample) => sample.group)

function neighbours(samples: readonly Sample[]): { pairs: number; inOrder: number } {
  const steps = siblingsAmong(samples).flatMap((siblings) =>
    siblings.slice(1).map(({ entry }, at) => collator.compare(siblings[at]?.entry.name ?? '', entry.name)),
  )
  return { pairs: steps.length, inOrder: steps.filter((step) => step <= 0).length }
}

export function isClearlyUnsorted(samples: readonly Sample[]): boolean {
  const { pairs, inOrder } = neighbours(samples)
  return pairs >= UNSORTED.pairs && inOrder / pairs < UNSORTED.share
}

/** For each entry that a recent change added on its own: whether all those below it came later. */
function wereAppended(samples: readonly Sample[], changes: readonly LineChanges[]): boolean[] {
  const ages = new Map(changes.flatMap(({ added }, age) => added.map((line) => [line, age] as const)))
  const ageOf = ({ entry }: Sample) => ages.get(entry.source.trim()) ?? Infinity
  return siblingsAmong(samples).flatMap((siblings) =>
    siblings.flatMap((sample, at) => {
      const change = changes[ageOf(sample)]
      if (change?.added.length !== 1 || change.removed.length > 0) return []
      return siblings.slice(at + 1).every((below) => ageOf(below) < ageOf(sample))
    }),
  )
}

export function learnOrder(samples: readonly Sample[], { changes, guide }: Clues): Order | undefined {
  const { pairs, inOrder } = neighbours(samples)
  if (pairs >= SORTED.pairs && inOrder / pairs >= SORTED.share) {
    return { by: 'alphabetical', why: `${share(inOrder, pairs)} neighbours are in order` }
  }
  const additions = wereAppended(samples, changes)
  if (additions.length < APPENDED.entries) {
    return ASKS_FOR_BOTTOM.test(guide)
      ? { by: 'bottom', why: 'the guide for contributors asks for it' }
      : undefined
  }
  const appended = additions.filter(Boolean).length
  return appended / additions.length >= APPENDED.share
    ? { by: 'bottom', why: `${share(appended, additions.length)} recent entries were added there` }
    : undefined
}
