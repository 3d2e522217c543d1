// Two texts -> the lines that go and come. White space at a line's end is told apart from its content.
import { hunksBetween, indexesOf, sharedEnds, type Hunk } from '../../hunks.js'
import { LIMITS } from '../../limits.js'
import { endingOf, isBlank, splitLines, withoutEnding } from '../../lines.js'

export interface ChangedLine {
  /** Counted from 0, in its own version. */
  index: number
  text: string
  /** Equal for lines of either version between which no unchanged text stands. */
  gap: number
  /** Git takes a line that ends in a lone carriage return for a part of the next one. */
  isWhole: boolean
}

export interface ChangedLines {
  /** Without the blank ones. */
  removed: ChangedLine[]
  added: ChangedLine[]
  blank: { removed: number[]; added: number[] }
  /** The first line that stays but for its ending, or the white space before that. */
  respaced: number | undefined
}

const contentOf = (line: string) => line.replace(/^\uFEFF|(?<![ \t\r\n])[ \t\r\n]+$/g, '')

/** Whether the file ends in a newline changes nothing, and adding a last entry has to change it. */
const isSame = (one = '', other = '') =>
  one === other || (withoutEnding(one) === withoutEnding(other) && (!endingOf(one) || !endingOf(other)))

function firstRespaced(before: string[], after: string[], hunks: readonly Hunk[]): number | undefined {
  const [gone, come] = (['before', 'after'] as const).map(
    (side) => new Set(hunks.flatMap((hunk) => indexesOf(hunk[side]))),
  )
  const kept = before.filter((_, index) => !gone?.has(index))
  return [...after.keys()]
    .filter((index) => !come?.has(index))
    .find((index, at) => !isSame(kept[at], after[index]))
}

/** Lines with text are matched first. A plain diff would as soon keep a blank line, and take an entry for moved. */
function hunksByText(before: string[], after: string[]): Hunk[] | undefined {
  const filledIn = (lines: string[]) => [...lines.keys()].filter((index) => lines[index] !== '')
  const [old, fresh] = [filledIn(before), filledIn(after)]
  const changed = hunksBetween(
    old.map((index) => before[index] ?? ''),
    fresh.map((index) => after[index] ?? ''),
  )
  if (!changed) return undefined
  const keptOf = (indexes: number[], side: keyof Hunk, end: number) => {
    const gone = new Set(changed.flatMap((hunk) => indexesOf(hunk[side])))
    return [...indexes.filter((_, at) => !gone.has(at)), end]
  }
  const kept = { before: keptOf(old, 'before', before.length), after: keptOf(fresh, 'after', after.length) }
  const hunks: Hunk[] = []
  for (const at of kept.before.keys()) {
    const startOf = (side: keyof Hunk) => (kept[side][at - 1] ?? -1) + 1
    const between = hunksBetween(
      before.slice(startOf('before'), kept.before[at]),
      after.slice(startOf('after'), kept.after[at]),
    )
    if (!between) return undefined
    const shifted = (hunk: Hunk, side: keyof Hunk) => ({
      start: startOf(side) + hunk[side].start,
      end: startOf(side) + hunk[side].end,
    })
    hunks.push(...between.map((hunk) => ({ before: shifted(hunk, 'before'), after: shifted(hunk, 'after') })))
  }
  const size = hunks.reduce(
    (sum, { before, after }) => sum + before.end - before.start + after.end - after.start,
    0,
  )
  return size > LIMITS.changedLines ? undefined : hunks
}

/** Gives `undefined` past the limit of changed lines. */
export function lineChangesOf(beforeText: string, afterText: string): ChangedLines | undefined {
  const [before, after] = [splitLines(beforeText), splitLines(afterText)]
  // Most of a long list is the same to the byte, and needs no closer look.
  const { top, bottom } = sharedEnds(before, after)
  const lines = {
    before: before.slice(top, before.length - bottom),
    after: after.slice(top, after.length - bottom),
  }
  const hunks = hunksByText(lines.before.map(contentOf), lines.after.map(contentOf))
  if (!hunks) return undefined
  let gap = 0
  const gaps = hunks.map((hunk, at) => {
    const between = lines.before.slice(hunks[at - 1]?.before.end, hunk.before.start)
    return between.every(isBlank) ? gap : ++gap
  })
  const linesOf = (side: keyof Hunk) =>
    hunks.flatMap((hunk, at) =>
      indexesOf(hunk[side]).map((index): ChangedLine => {
        const line = lines[side][index] ?? ''
        return {
          index: top + index,
          text: withoutEnding(line),
          gap: gaps[at] ?? 0,
          isWhole: !line.endsWith('\r'),
        }
      }),
    )
  const isFilled = ({ text, isWhole }: ChangedLine) => !isWhole || !isBlank(text)
  const blankAmong = (all: ChangedLine[]) => all.filter((line) => !isFilled(line)).map(({ index }) => index)
  const [removed, added] = [linesOf('before'), linesOf('after')]
  const respaced = firstRespaced(lines.before, lines.after, hunks)
  return {
    removed: removed.filter(isFilled),
    added: added.filter(isFilled),
    blank: { removed: blankAmong(removed), added: blankAmong(added) },
    respaced: respaced === undefined ? undefined : top + respaced,
  }
}
