// A file's diff as rows, each with its line number in the new file.
import { diffIndices } from 'node-diff3'
import parseDiff from 'parse-diff'

export interface DiffRow {
  sign: '+' | '-' | ' '
  /** A removed row has the number of the line that now follows it. */
  line: number
  text: string
}

const SIGNS = { add: '+', del: '-', normal: ' ' } as const
const CONTEXT_LINES = 3
/** Pairs of equal lines, which is what the matching takes time and memory for. */
const MOST_PAIRS = 2_000_000

export const linesOf = (text: string): string[] => (text ? text.replace(/\r?\n$/, '').split(/\r?\n/) : [])

export function rowsOfPatch(patch: string): DiffRow[] {
  return parseDiff(patch)
    .flatMap((file) => file.chunks)
    .flatMap(({ newStart, newLines, changes }) => {
      let line = newLines === 0 ? newStart + 1 : newStart
      return changes
        .filter(({ content }) => !content.startsWith('\\'))
        .map(({ type, content }) => ({
          sign: SIGNS[type],
          line: type === 'del' ? line : line++,
          text: content.slice(1).replace(/\r$/, ''),
        }))
    })
}

/** A line that repeats too often to be worth matching is made to match nothing. */
function withoutCommonLines(before: readonly string[], after: readonly string[]): string[] {
  const counts = new Map<string, number>()
  for (const line of [...before, ...after]) counts.set(line, (counts.get(line) ?? 0) + 1)
  const most = MOST_PAIRS / (before.length + 1)
  return before.map((line) => ((counts.get(line) ?? 0) > most ? '\n' : line))
}

/** The rows that a patch between the two texts would have. */
export function rowsBetween(oldText: string, newText: string): DiffRow[] {
  const [before, after] = [linesOf(oldText), linesOf(newText)]
  const kept = withoutCommonLines(before, after)
  const rows: DiffRow[] = []
  for (const { buffer1, buffer2 } of diffIndices(kept, after)) {
    let [[from, removed], [to, added]] = [buffer1, buffer2]
    for (; removed > 0 && added > 0 && before[from] === after[to]; removed--, added--)
      [from, to] = [from + 1, to + 1]
    while (removed > 0 && added > 0 && before[from + removed - 1] === after[to + added - 1]) {
      ;[removed, added] = [removed - 1, added - 1]
    }
    for (const text of before.slice(from, from + removed)) rows.push({ sign: '-', line: to + 1, text })
    after.slice(to, to + added).forEach((text, index) => rows.push({ sign: '+', line: to + index + 1, text }))
  }
  const near = new Set<number>()
  for (const { line } of rows)
    for (let step = -CONTEXT_LINES; step <= CONTEXT_LINES; step++) near.add(line + step)
  return inWholeFile(rows, newText).filter(({ line }) => near.has(line))
}

/** `rows`, with every other line of the new file around them. */
export function inWholeFile(rows: readonly DiffRow[], newText: string): DiffRow[] {
  const changed = rows.filter(({ sign }) => sign !== ' ')
  const added = new Set(changed.filter(({ sign }) => sign === '+').map(({ line }) => line))
  const others = linesOf(newText)
    .map((text, index): DiffRow => ({ sign: ' ', line: index + 1, text }))
    .filter(({ line }) => !added.has(line))
  return [...changed, ...others].sort((a, b) => a.line - b.line)
}

export const textsOf = (rows: readonly DiffRow[], sign: DiffRow['sign']): string[] =>
  rows.filter((row) => row.sign === sign).map(({ text }) => text)
