// What one side did to a file, in lines and words. Both are counted: a second `return` is not the first.
import { diffArrays } from 'diff'

/** `from` is the index in the origin of the first removed line. */
export interface TextEdit {
  from: number
  removed: string[]
  added: string[]
}

/** Brackets, commas and quotes come and go as two lines are joined. */
export const codeWordsOf = (lines: readonly string[]): string[] =>
  lines.flatMap((line) => line.match(/[\p{L}\p{N}_]+|[-+*/%<>=!&|^~]/gu) ?? [])

/** Each of `taken` takes out one item. */
export function withoutEach(items: readonly string[], ...taken: (readonly string[])[]): string[] {
  const left = new Map<string, number>()
  for (const item of taken.flat()) left.set(item, (left.get(item) ?? 0) + 1)
  return items.filter((item) => {
    const amount = left.get(item) ?? 0
    left.set(item, amount - 1)
    return amount <= 0
  })
}

export const among = (items: readonly string[], others: readonly string[]): string[] =>
  withoutEach(items, withoutEach(items, others))

export function editsOf(origin: string[], lines: string[]): TextEdit[] {
  const edits: TextEdit[] = []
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

export const overlap = (a: TextEdit, b: TextEdit): boolean =>
  Math.max(a.from, b.from) < Math.min(a.from + a.removed.length, b.from + b.removed.length)

export const shedBy = ({ removed, added }: TextEdit): string[] =>
  withoutEach(codeWordsOf(removed), codeWordsOf(added))
