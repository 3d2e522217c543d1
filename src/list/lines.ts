/** Lines with their endings. A lone carriage return ends one too, as it does in Markdown. */
export function splitLines(text: string): string[] {
  const lines: string[] = text.match(/[^\r\n]*(?:\r\n?|\n)|[^\r\n]+/g) ?? []
  const last = lines.at(-1)
  // Whether the file ends in a newline changes nothing, and adding a last entry has to change it.
  if (last !== undefined && !/[\r\n]$/.test(last)) {
    lines[lines.length - 1] = last + (lines.at(-2)?.endsWith('\r\n') ? '\r\n' : '\n')
  }
  return lines
}

export const withoutEnding = (line: string): string => line.replace(/\r?\n$|\r$/, '')

/** How many lines all of `versions` share at their start, and how many more at their end. */
export function sharedEnds(...versions: [string[], ...string[][]]): { start: number; end: number } {
  const [first] = versions
  const shortest = Math.min(...versions.map((lines) => lines.length))
  const agreeAt = (index: number) => versions.every((lines) => lines.at(index) === first.at(index))
  let [start, end] = [0, 0]
  while (start < shortest && agreeAt(start)) start++
  while (start + end < shortest && agreeAt(-1 - end)) end++
  return { start, end }
}

export type LineDiff = { added: number[] } | { firstMissing: number }

/** The indexes that `after` adds, if it holds all of `before` in order; else the first line that it lacks. */
export function diffLines(before: string[], after: string[]): LineDiff {
  const { start, end } = sharedEnds(before, after)
  const added: number[] = []
  let matched = start
  for (let index = start; index < after.length - end; index++) {
    if (matched < before.length - end && after[index] === before[matched]) matched++
    else added.push(index)
  }
  return matched < before.length - end ? { firstMissing: matched } : { added }
}
