// Finding one's way in a file's text by offset.
import type { Range } from '../hunks.js'

export interface Splice extends Range {
  text: string
}

export const afterMark = (text: string): number => (text.startsWith('\uFEFF') ? 1 : 0)

/** Where `pattern`, which is sticky, stops when it is tried at `offset`. */
export function skip(pattern: RegExp, text: string, offset: number): number {
  pattern.lastIndex = offset
  return pattern.test(text) ? pattern.lastIndex : offset
}

const SPACE = /[ \t\r\n]*/y
const COMMENT = /#[^\r\n]*/y

/** Past white space and comments. One pattern for both would overflow on a million lines of them. */
export function nextToken(text: string, offset: number): number {
  let at = skip(SPACE, text, offset)
  while (text[at] === '#') at = skip(SPACE, text, skip(COMMENT, text, at))
  return at
}

/** The start of the line if only an indent stands before `offset`, and else `offset`. */
export function withIndent(text: string, offset: number): number {
  let at = offset
  while (text[at - 1] === ' ' || text[at - 1] === '\t') at--
  return at === afterMark(text) || text[at - 1] === '\n' ? at : offset
}

export const indentOf = (source: string): string => /^[ \t]*/.exec(source)?.[0] ?? ''

export const lineEndingIn = (text: string): string => /\r?\n/.exec(text)?.[0] ?? '\n'

/** Gives a function from an offset to its line, counted from 1. */
export function lineFinder(text: string): (offset: number) => number {
  const starts = [0]
  for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) starts.push(at + 1)
  return (offset) => {
    let [low, high] = [0, starts.length]
    while (high - low > 1) {
      const middle = (low + high) >> 1
      if ((starts[middle] ?? 0) <= offset) low = middle
      else high = middle
    }
    return low + 1
  }
}

/** `undefined` where two of them overlap. Those at one offset keep their order. */
export function spliced(text: string, splices: readonly Splice[]): string | undefined {
  let [written, at] = ['', 0]
  for (const splice of splices.toSorted((a, b) => a.start - b.start || a.end - b.end)) {
    if (splice.start < at) return undefined
    written += text.slice(at, splice.start) + splice.text
    at = splice.end
  }
  return written + text.slice(at)
}
