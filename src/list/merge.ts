import { diff3Merge } from 'node-diff3'
import { sharedEnds } from './lines.js'

/** A three-way merge by lines. Gives `undefined` on a conflict. */
export function mergeLines(base: string[], head: string[], tip: string[]): string[] | undefined {
  // The diff is quadratic, so it gets only the stretch in which the three differ.
  const { start, end } = sharedEnds(base, head, tip)
  const middle = (lines: string[]) => lines.slice(start, lines.length - end)
  const regions = diff3Merge(middle(head), middle(base), middle(tip))
  if (regions.some((region) => region.conflict)) return undefined
  return [
    ...tip.slice(0, start),
    ...regions.flatMap((region) => region.ok ?? []),
    ...tip.slice(tip.length - end),
  ]
}
