import parseDiff from 'parse-diff'
import type { ComparedFile } from './comparisons.js'

const NO_NEWLINE = '\\ No newline at end of file'

export interface Patch {
  /** `number` is the line's place in the new file, from 1. */
  added: { number: number; text: string }[]
  removed: string[]
}

/** Gives `undefined` unless the patch is there, and whole by GitHub's own count. */
export function readPatch({ patch, additions, deletions }: ComparedFile): Patch | undefined {
  if (patch === undefined) return undefined
  const changes = parseDiff(patch)
    .flatMap((file) => file.chunks)
    .flatMap((chunk) => chunk.changes)
    .filter((change) => change.content !== NO_NEWLINE)
  const added = changes.flatMap((change) =>
    change.type === 'add' ? { number: change.ln, text: change.content.slice(1) } : [],
  )
  const removed = changes.flatMap((change) => (change.type === 'del' ? change.content.slice(1) : []))
  return added.length === additions && removed.length === deletions ? { added, removed } : undefined
}

/** `text` with the patch's lines put in, for a patch that removes none. The caller checks the result's id. */
export function withInsertions(text: string, { added }: Patch): string {
  const lines = text.split('\n')
  for (const { number, text } of added) lines.splice(number - 1, 0, text)
  return lines.join('\n')
}
