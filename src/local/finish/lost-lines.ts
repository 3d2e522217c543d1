// Whether a resolved conflict still has the work of both sides. A line may be rewritten, if its new words stay.
import { diffArrays } from 'diff'
import { linesOf } from '../../review/rows.js'

export const SIDES = ['branch', 'base'] as const

export type Side = (typeof SIDES)[number]

/** One file's text where the two sides parted, on each of them, and after the resolution. Empty where it is absent. */
export type Versions = Record<Side | 'origin' | 'result', string> & { path: string }

export interface LostLine {
  path: string
  /** Whose work it is. */
  side: Side | 'both'
  /** The side wrote the line and it is gone, or removed it and it is back. */
  is: 'gone' | 'back'
  line: string
}

/** `from` is the index in the origin of the first removed line. */
interface Edit {
  from: number
  removed: string[]
  added: string[]
}

/** Brackets, commas and quotes come and go as two lines are joined. */
const wordsOf = (lines: readonly string[]): string[] =>
  lines.flatMap((line) => line.match(/[\p{L}\p{N}_]+|[-+*/%<>=!&|^~]/gu) ?? [])

/** Each of `taken` takes out one item. */
function without(items: readonly string[], ...taken: (readonly string[])[]): string[] {
  const left = new Map<string, number>()
  for (const item of taken.flat()) left.set(item, (left.get(item) ?? 0) + 1)
  return items.filter((item) => {
    const amount = left.get(item) ?? 0
    left.set(item, amount - 1)
    return amount <= 0
  })
}

const among = (items: readonly string[], others: readonly string[]) => without(items, without(items, others))

function editsOf(origin: string[], lines: string[]): Edit[] {
  const edits: Edit[] = []
  let [from, isOpen] = [0, false]
  for (const { added, removed, value } of diffArrays(origin, lines)) {
    if ((added || removed) && !isOpen) edits.push({ from, removed: [], added: [] })
    isOpen = added || removed
    const edit = edits.at(-1)
    if (edit && isOpen) edit[added ? 'added' : 'removed'] = value
    if (!added) from += value.length
  }
  return edits
}

const overlap = (a: Edit, b: Edit) =>
  Math.max(a.from, b.from) < Math.min(a.from + a.removed.length, b.from + b.removed.length)

const shedBy = ({ removed, added }: Edit) => without(wordsOf(removed), wordsOf(added))

function read(versions: Versions) {
  const linesIn = (text: string) => linesOf(text).flatMap((line) => line.trimEnd() || [])
  const [origin, result] = [linesIn(versions.origin), linesIn(versions.result)]
  const workOf = (side: Side) => {
    const lines = linesIn(versions[side])
    const [added, removed] = [without(lines, origin), without(origin, lines)]
    return { lines, added, removed, edits: editsOf(origin, lines) }
  }
  const [branch, base] = [workOf('branch'), workOf('base')]
  const rewritten = without(result, branch.lines, base.added)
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
    this.#lines = files.flatMap(({ rewritten }) => rewritten.map((line) => wordsOf([line])))
    this.words = this.#lines.flat()
  }

  /** Whether `line` is there but for words that one of `sides` replaced, as when it follows a new name. */
  adapts(line: string, sides: readonly Side[]): boolean {
    const isReplaced = (word: string) => sides.some((side) => this.#replaced[side].has(word))
    const words = wordsOf([line])
    return this.#lines.some((rewrite) => {
      const lacking = without(words, rewrite)
      return lacking.length <= words.length / 2 && lacking.every(isReplaced)
    })
  }
}

const holdingAny = (lines: readonly string[], words: readonly string[]) =>
  lines.filter((line) => wordsOf([line]).some((word) => words.includes(word)))

function lostOf(file: File, side: Side, rewrites: Rewrites): Pick<LostLine, 'is' | 'line'>[] {
  const otherSide = side === 'branch' ? 'base' : 'branch'
  const { result, origin, rewritten, [side]: own, [otherSide]: other } = file
  const absent = among(without(own.lines, result, other.removed), own.added)
  const back = among(without(result, own.lines, other.added), own.removed)
  const otherGained = without(wordsOf(other.lines), wordsOf(origin))
  const surplus = without(wordsOf(result), wordsOf(own.lines), otherGained)

  const gone = own.edits.flatMap((edit) => {
    const missing = among(edit.added, absent).filter((line) => !rewrites.adapts(line, [otherSide]))
    const rivals = other.edits
      .filter((rival) => overlap(rival, edit))
      .flatMap(({ added }) => among(added, result))
    const gained = among(wordsOf(missing), without(wordsOf(edit.added), wordsOf(edit.removed)))
    const isOnlyRearranged = gained.length === 0 && shedBy(edit).length === 0
    if (isOnlyRearranged) return rewritten.length > 0 ? [] : holdingAny(missing, wordsOf(missing))
    return holdingAny(missing, without(gained, rewrites.words, wordsOf(rivals)))
  })
  // The other side's edit of the same line may carry what this side took out of it.
  const carried = own.edits
    .filter((edit) => other.edits.some((rival) => overlap(rival, edit)))
    .filter(({ added }) => added.length === 0 || among(added, absent).length > 0)
    .flatMap((edit) => holdingAny(edit.removed, among(shedBy(edit), surplus)))
  const hasOnlyMoved = own.added.length === 0 && own.removed.length === 0
  const unmoved = hasOnlyMoved && result.join('\n') === other.lines.join('\n') ? own.edits : []
  return [
    ...[...gone, ...unmoved.flatMap(({ added }) => added)].map((line) => ({ is: 'gone' as const, line })),
    ...[...new Set([...holdingAny(back, wordsOf(back)), ...carried])].map((line) => ({
      is: 'back' as const,
      line,
    })),
  ]
}

export function lostLines(versions: readonly Versions[]): LostLine[] {
  const files = versions.map(read)
  const rewrites = new Rewrites(files)
  return files.flatMap((file): LostLine[] => {
    const { path, origin, result, branch, base } = file
    const untouched = without(origin, branch.removed, base.removed, result).filter(
      (line) => without(wordsOf([line]), rewrites.words).length > 0 && !rewrites.adapts(line, SIDES),
    )
    return [
      ...SIDES.flatMap((side) => lostOf(file, side, rewrites).map((lost) => ({ path, side, ...lost }))),
      ...untouched.map((line) => ({ path, side: 'both' as const, is: 'gone' as const, line })),
    ]
  })
}
