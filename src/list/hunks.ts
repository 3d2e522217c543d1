// Two versions of a file -> the stretches in which they differ.
import { diffArrays } from 'diff'
import { LIMITS } from './limits.js'

/** From `start` up to, but without, `end`. Both count from 0. */
export interface Range {
  start: number
  end: number
}

export interface Hunk {
  before: Range
  after: Range
}

export const indexesOf = ({ start, end }: Range): number[] =>
  Array.from({ length: end - start }, (_, at) => start + at)

/** How many lines the two share at their start, and how many more at their end. */
export function sharedEnds(
  one: readonly string[],
  other: readonly string[],
): { top: number; bottom: number } {
  const shortest = Math.min(one.length, other.length)
  let [top, bottom] = [0, 0]
  while (top < shortest && one[top] === other[top]) top++
  while (top + bottom < shortest && one.at(-1 - bottom) === other.at(-1 - bottom)) bottom++
  return { top, bottom }
}

type Pair = Record<keyof Hunk, number>

/** A line that the other side lacks can match nothing. Leaving those out spares a diff nearly all its work. */
function matchesIn(before: readonly string[], after: readonly string[]): Pair[] | undefined {
  const sharedWith = (lines: readonly string[], others: ReadonlySet<string>) =>
    lines.flatMap((text, index) => (others.has(text) ? { text, index } : []))
  const [old, fresh] = [sharedWith(before, new Set(after)), sharedWith(after, new Set(before))]
  const maxEditLength = LIMITS.changedLines - (before.length - old.length) - (after.length - fresh.length)
  if (maxEditLength < 0) return undefined
  const parts = diffArrays(old, fresh, { maxEditLength, comparator: (one, other) => one.text === other.text })
  const [matches, at] = [[] as Pair[], { before: 0, after: 0 }]
  for (const { added, removed, count } of parts ?? []) {
    for (let step = 0; step < count && !added && !removed; step++)
      matches.push({ before: old[at.before + step]?.index ?? 0, after: fresh[at.after + step]?.index ?? 0 })
    if (!added) at.before += count
    if (!removed) at.after += count
  }
  return parts && matches
}

/** Gives `undefined` past the limit of changed lines, since a diff's work grows with their square. */
export function hunksBetween(before: readonly string[], after: readonly string[]): Hunk[] | undefined {
  const { top, bottom } = sharedEnds(before, after)
  const middle = (lines: readonly string[]) => lines.slice(top, lines.length - bottom)
  const [old, fresh] = [middle(before), middle(after)]
  const matches = matchesIn(old, fresh)
  return matches?.concat({ before: old.length, after: fresh.length }).flatMap((match, at) => {
    const upTo = (side: keyof Hunk) => ({
      start: top + (matches[at - 1]?.[side] ?? -1) + 1,
      end: top + match[side],
    })
    const hunk = { before: upTo('before'), after: upTo('after') }
    return hunk.before.start < hunk.before.end || hunk.after.start < hunk.after.end ? hunk : []
  })
}
