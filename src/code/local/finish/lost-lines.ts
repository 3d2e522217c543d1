// Whether a resolved conflict still has the work of both sides. A line may be rewritten, if its new words stay.
import { linesOf } from '../../review/rows.js'
import { among, editsOf, overlap, shedBy, withoutEach, codeWordsOf } from './edits.js'

export const SIDES = ['branch', 'base'] as const

export type Side = (typeof SIDES)[number]

/** One file's text where the two sides parted, on each of them, and after the resolution. Empty where it is absent. */
export type ConflictVersions = Record<Side | 'origin' | 'result', string> & { path: string }

export interface LostLine {
  path: string
  /** Whose work it is. */
  side: Side | 'both'
  /** The side wrote the line and it is gone, or removed it and it is back. */
  is: 'gone' | 'back'
  line: string
}

function read(versions: ConflictVersions) {
  const linesIn = (text: string) => linesOf(text).flatMap((line) => line.trimEnd() || [])
  const [origin, result] = [linesIn(versions.origin), linesIn(versions.result)]
  const workOf = (side: Side) => {
    const lines = linesIn(versions[side])
    const [added, removed] = [withoutEach(lines, origin), withoutEach(origin, lines)]
    return { lines, added, removed, edits: editsOf(origin, lines) }
  }
  const [branch, base] = [workOf('branch'), workOf('base')]
  const rewritten = withoutEach(result, branch.lines, base.added)
  return { path: versions.path, origin, result, branch, base, rewritten }
}

type File = ReturnType<typeof read>

/** The lines that the resolution wrote itself, in any file, since code may have moved. */
class Rewrites {
  readonly words: string[]
  readonly #lines: string[][]
  readonly #replaced: Record<Side, Set<string>>

  constructor(files: readonly File[]) {
    const replacedBy = (side: Side) => new Set(files.flatMap((file) => file[side].edits.flatMap(shedBy)))
    this.#replaced = { branch: replacedBy('branch'), base: replacedBy('base') }
    this.#lines = files.flatMap(({ rewritten }) => rewritten.map((line) => codeWordsOf([line])))
    this.words = this.#lines.flat()
  }

  /** Whether `line` is there but for words that one of `sides` replaced, as when it follows a new name. */
  adapts(line: string, sides: readonly Side[]): boolean {
    const isReplaced = (word: string) => sides.some((side) => this.#replaced[side].has(word))
    const words = codeWordsOf([line])
    return this.#lines.some((rewrite) => {
      const lacking = withoutEach(words, rewrite)
      return lacking.length <= words.length / 2 && lacking.every(isReplaced)
    })
  }
}

const holdingAny = (lines: readonly string[], words: readonly string[]) =>
  lines.filter((line) => codeWordsOf([line]).some((word) => words.includes(word)))

const placedBy = ({ edits }: File[Side]) => edits.flatMap(({ added }) => added)

function lostOf(file: File, side: Side, rewrites: Rewrites): Pick<LostLine, 'is' | 'line'>[] {
  const otherSide = side === 'branch' ? 'base' : 'branch'
  const { result, origin, rewritten, [side]: own, [otherSide]: other } = file
  const absent = among(withoutEach(own.lines, result, other.removed), own.added)
  const back = among(withoutEach(result, own.lines, other.added), own.removed)
  const otherGained = withoutEach(codeWordsOf(other.lines), codeWordsOf(origin))
  const surplus = withoutEach(codeWordsOf(result), codeWordsOf(own.lines), otherGained)

  const gone = own.edits.flatMap((edit) => {
    const missing = among(edit.added, absent).filter((line) => !rewrites.adapts(line, [otherSide]))
    const rivals = other.edits
      .filter((rival) => overlap(rival, edit))
      .flatMap(({ added }) => among(added, result))
    const gained = among(
      codeWordsOf(missing),
      withoutEach(codeWordsOf(edit.added), codeWordsOf(edit.removed)),
    )
    const isOnlyRearranged = gained.length === 0 && shedBy(edit).length === 0
    if (isOnlyRearranged) return rewritten.length > 0 ? [] : holdingAny(missing, codeWordsOf(missing))
    return holdingAny(missing, withoutEach(gained, rewrites.words, codeWordsOf(rivals)))
  })
  // The other side's edit of the same line may carry what this side took out of it.
  const carried = own.edits
    .filter((edit) => other.edits.some((rival) => overlap(rival, edit)))
    .filter(({ added }) => added.length === 0 || among(added, absent).length > 0)
    .flatMap((edit) => holdingAny(edit.removed, among(shedBy(edit), surplus)))
  const hasOnlyMoved = own.added.length === 0 && own.removed.length === 0
  const isOverruled = hasOnlyMoved && result.join('\n') === other.lines.join('\n')
  const unmoved = isOverruled ? withoutEach(placedBy(own), placedBy(other)) : []
  return [
    ...[...gone, ...unmoved].map((line) => ({ is: 'gone' as const, line })),
    ...[...new Set([...holdingAny(back, codeWordsOf(back)), ...carried])].map((line) => ({
      is: 'back' as const,
      line,
    })),
  ]
}

export function lostLines(versions: readonly ConflictVersions[]): LostLine[] {
  const files = versions.map(read)
  const rewrites = new Rewrites(files)
  return files.flatMap((file): LostLine[] => {
    const { path, origin, result, branch, base } = file
    const untouched = withoutEach(origin, branch.removed, base.removed, result).filter(
      (line) => withoutEach(codeWordsOf([line]), rewrites.words).length > 0 && !rewrites.adapts(line, SIDES),
    )
    return [
      ...SIDES.flatMap((side) => lostOf(file, side, rewrites).map((lost) => ({ path, side, ...lost }))),
      ...untouched.map((line) => ({ path, side: 'both' as const, is: 'gone' as const, line })),
    ]
  })
}
