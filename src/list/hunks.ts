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

/** Gives `undefined` past the limit of changed lines, since a diff's work grows with their square. */
export function hunksBetween(before: readonly string[], after: readonly string[]): Hunk[] | undefined {
  const { top, bottom } = sharedEnds(before, after)
  const middle = (lines: readonly string[]) => lines.slice(top, lines.length - bottom)
  const parts = diffArrays(middle(before), middle(after), { maxEditLength: LIMITS.changedLines })
  if (!parts) return undefined
  const hunks: Hunk[] = []
  const at = { before: top, after: top }
  let open: Hunk | undefined
  for (const { added, removed, count } of parts) {
    if (!added && !removed) open = undefined
    else if (!open) {
      open = { before: { start: at.before, end: at.before }, after: { start: at.after, end: at.after } }
      hunks.push(open)
    }
    if (!added) at.before += count
    if (!removed) at.after += count
    if (open) [open.before.end, open.after.end] = [at.before, at.after]
  }
  return hunks
}
