// A three-way merge that foresees git's. Where git could choose another place for a line, it says so.
import { hunksBetween, sharedEnds, type Hunk, type Range } from './hunks.js'

export interface Versions {
  /** Where the branch left the default branch. */
  base: string
  head: string
  /** The default branch today. */
  tip: string
}

/** `landed`: the tip has the whole change already. */
type Unmerged = 'conflict' | 'ambiguous' | 'landed'

export type Merge = { outcome: 'merged'; text: string } | { outcome: Unmerged }

type Lines = Record<keyof Versions, string[]>

/** Git's lines, between two that stand for the file's start and end. A list holds no NUL. */
const linesOf = (text: string) => ['\0start', ...(text.match(/[^\n]*\n|[^\n]+/g) ?? []), '\0end']

function placesOf(lines: readonly string[]): Map<string, number[]> {
  const places = new Map<string, number[]>()
  lines.forEach((line, at) => places.get(line)?.push(at) ?? places.set(line, [at]))
  return places
}

/** The base's lines that git may take the hunk to touch: it can slide over equal lines, and has two neighbours. */
function reachOf({ before, after }: Hunk, { base, head }: Lines): Range {
  let [up, down] = [0, 0]
  const [lines, { start, end }] = before.start === before.end ? [head, after] : [base, before]
  if (before.start === before.end || after.start === after.end) {
    while (up < before.start - 1 && lines[start - up - 1] === lines[end - up - 1]) up++
    while (before.end + down < base.length - 1 && lines[start + down] === lines[end + down]) down++
  }
  return { start: before.start - up - 1, end: before.end + down + 1 }
}

/** Finds stretches of the base in the tip. */
class Tip {
  readonly #places: Record<'base' | 'tip', Map<string, number[]>>
  readonly #shared: ReturnType<typeof sharedEnds>

  constructor(private readonly lines: Lines) {
    this.#places = { base: placesOf(lines.base), tip: placesOf(lines.tip) }
    this.#shared = sharedEnds(lines.base, lines.tip)
  }

  /** Git can match such a line to itself alone. */
  isUnique = (line: string) =>
    [this.#places.base, this.#places.tip].every((all) => all.get(line)?.length === 1)

  startsOf(stretch: readonly string[]): number[] {
    const placesAt = (at: number) => this.#places.tip.get(stretch[at] ?? '') ?? []
    const rarest = stretch.reduce(
      (best, _, at) => (placesAt(at).length < placesAt(best).length ? at : best),
      0,
    )
    return placesAt(rarest)
      .map((place) => place - rarest)
      .filter((start) => stretch.every((line, at) => this.lines.tip[start + at] === line))
  }

  /** By how many lines `reach` has moved on the tip. */
  shiftOf({ start, end }: Range): number | Exclude<Unmerged, 'landed'> {
    const { base, tip } = this.lines
    const { top, bottom } = this.#shared
    // Whatever the tip changed is on the far side of a line that it cannot slide over.
    if (base.slice(end - 1, top).some(this.isUnique)) return 0
    if (base.slice(base.length - bottom, start + 1).some(this.isUnique)) return tip.length - base.length
    const stretch = base.slice(start, end)
    const [first] = this.startsOf(stretch)
    if (first === undefined) return 'conflict'
    const isPinned = stretch
      .slice(1)
      .every((line, at) => this.isUnique(line) || this.isUnique(stretch[at] ?? ''))
    return isPinned ? first - start : 'ambiguous'
  }
}

export function mergeVersions(versions: Versions): Merge {
  if (versions.base === versions.tip) return { outcome: 'merged', text: versions.head }
  if (versions.head === versions.tip) return { outcome: 'landed' }
  const lines = { base: linesOf(versions.base), head: linesOf(versions.head), tip: linesOf(versions.tip) }
  const hunks = hunksBetween(lines.base, lines.head)
  if (!hunks) return { outcome: 'ambiguous' }

  const tip = new Tip(lines)
  const edits: (Range & { lines: string[] })[] = []
  const troubles: Unmerged[] = []
  for (const hunk of hunks) {
    const { before, after } = hunk
    const shift = tip.shiftOf(reachOf(hunk, lines))
    if (typeof shift === 'number') {
      edits.push({
        start: before.start + shift,
        end: before.end + shift,
        lines: lines.head.slice(after.start, after.end),
      })
    } else {
      // The lines around a removal may meet elsewhere too, as blank ones do.
      const isThere =
        shift === 'conflict' &&
        tip.startsOf(lines.head.slice(after.start - 1, after.end + 1)).length > 0 &&
        !lines.base.slice(before.start, before.end).some(tip.isUnique)
      troubles.push(isThere ? 'landed' : shift)
    }
  }
  if (troubles.includes('conflict')) return { outcome: 'conflict' }
  if (troubles.length > 0) {
    const hasLanded = edits.length === 0 && !troubles.includes('ambiguous')
    return { outcome: hasLanded ? 'landed' : 'ambiguous' }
  }
  const merged = [...lines.tip]
  for (const edit of edits.sort((a, b) => b.start - a.start))
    merged.splice(edit.start, edit.end - edit.start, ...edit.lines)
  return { outcome: 'merged', text: merged.slice(1, -1).join('') }
}
