// Two texts -> the lines that go and come. White space at a line's end is told apart from its content.
import { hunksBetween, indexesOf, sharedEnds, type Hunk } from '../../hunks.js'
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

/** Gives `undefined` past the limit of changed lines. */
export function changedLines(beforeText: string, afterText: string): ChangedLines | undefined {
  const [before, after] = [splitLines(beforeText), splitLines(afterText)]
  // Most of a long list is the same to the byte, and needs no closer look.
  const { top, bottom } = sharedEnds(before, after)
  const lines = {
    before: before.slice(top, before.length - bottom),
    after: after.slice(top, after.length - bottom),
  }
  const hunks = hunksBetween(lines.before.map(contentOf), lines.after.map(contentOf))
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
