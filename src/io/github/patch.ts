import parseDiff from 'parse-diff'
import type { ComparedFile } from './comparisons.js'

const NO_NEWLINE = '\\ No newline at end of file'

export interface Patch {
  added: string[]
  removed: string[]
}

/** Gives `undefined` unless the patch is there, and whole by GitHub's own count. */
export function readPatch({ patch, additions, deletions }: ComparedFile): Patch | undefined {
  if (patch === undefined) return undefined
  const changes = parseDiff(patch)
    .flatMap((file) => file.chunks)
    .flatMap((chunk) => chunk.changes)
    .filter((change) => change.content !== NO_NEWLINE)
  const added = changes.flatMap((change) => (change.type === 'add' ? change.content.slice(1) : []))
  const removed = changes.flatMap((change) => (change.type === 'del' ? change.content.slice(1) : []))
  return added.length === additions && removed.length === deletions ? { added, removed } : undefined
}
