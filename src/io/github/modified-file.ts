// Two texts of a file, as GitHub's comparison would give them.
import { formatPatch, structuredPatch } from 'diff'
import type { ComparedFile } from './comparisons.js'

/** A larger change is left for GitHub to compare. */
const MOST_CHANGED_LINES = 100

export function modifiedFile(filename: string, before: string, after: string): ComparedFile | undefined {
  const options = { context: 3, maxEditLength: MOST_CHANGED_LINES }
  const diff = structuredPatch('a', 'b', before, after, undefined, undefined, options)
  if (!diff?.hunks.length) return undefined
  const lines = diff.hunks.flatMap((hunk) => hunk.lines)
  const countOf = (sign: string) => lines.filter((line) => line.startsWith(sign)).length
  const text = formatPatch(diff)
  const patch = text.slice(text.indexOf('@@'), -1)
  return { filename, status: 'modified', additions: countOf('+'), deletions: countOf('-'), patch }
}
