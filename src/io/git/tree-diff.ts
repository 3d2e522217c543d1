// What differs between trees, for many pairs in one process.
import type { Clone } from './clone.js'

export type TreePair = readonly [before: string, after: string]

export interface FileDiff {
  path: string
  /** Git's letter: `A`, `D`, `M`, `R` or `T`. */
  status: string
  before: { mode: string; oid: string }
  after: { mode: string; oid: string }
}

export interface LineChanges {
  added: string[]
  removed: string[]
}

/** Bounds the output that is held at once, should every pair rewrite the file. */
const PAIRS_AT_ONCE = 200

const diffTrees = (clone: Clone, pairs: readonly TreePair[], options: readonly string[]) =>
  clone.git(['diff-tree', '--stdin', '-r', ...options], pairs.map((pair) => `${pair.join(' ')}\n`).join(''))

// Git echoes each pair, and then gives a record for each file. A rename has the old path before the new one.
const PAIR_OR_RECORD = /\w+ \w+(?:\n|$)|:(\d+) (\d+) (\w+) (\w+) (?:(R)\d*\0[^\0]+|(\w)\d*)\0([^\0]+)\0/gy

/** The files that differ, for each of `pairs` in turn. */
export async function changedFiles(clone: Clone, pairs: readonly TreePair[]): Promise<FileDiff[][]> {
  const output = await diffTrees(clone, pairs, ['--raw', '-z', '--no-abbrev', '--find-renames'])
  const diffs: FileDiff[][] = []
  for (const match of output.matchAll(PAIR_OR_RECORD)) {
    const [, oldMode = '', mode = '', oldOid = '', oid = '', renamed, status = '', path] = match
    const sides = { before: { mode: oldMode, oid: oldOid }, after: { mode, oid } }
    if (path === undefined) diffs.push([])
    else diffs.at(-1)?.push({ path, status: renamed ?? status, ...sides })
  }
  return diffs
}

function readPatches(output: string): LineChanges[] {
  const patches: LineChanges[] = []
  let inHunk = false
  for (const line of output.split('\n')) {
    if (inHunk && /^[-+\\]/.test(line)) {
      if (line.startsWith('+')) patches.at(-1)?.added.push(line.slice(1))
      if (line.startsWith('-')) patches.at(-1)?.removed.push(line.slice(1))
    } else {
      inHunk = line.startsWith('@@')
      if (/^[\da-f]+ [\da-f]+$/.test(line)) patches.push({ added: [], removed: [] })
    }
  }
  return patches
}

/** Lines that only moved, or changed the space around them, are no change. */
function net({ added, removed }: LineChanges): LineChanges {
  const only = (lines: string[], others: string[]) => {
    const excluded = new Set(['', ...others.map((line) => line.trim())])
    return lines.map((line) => line.trim()).filter((line) => !excluded.has(line))
  }
  return { added: only(added, removed), removed: only(removed, added) }
}

/** The lines that `paths`, in any letter case, gain and lose, for each of `pairs` in turn. */
export async function changedLines(
  clone: Clone,
  pairs: readonly TreePair[],
  paths: readonly string[],
): Promise<LineChanges[]> {
  const options = [
    '--patch',
    '--unified=0',
    '--text',
    '--',
    ...paths.map((path) => `:(literal,icase)${path}`),
  ]
  const changes: LineChanges[] = []
  for (let start = 0; start < pairs.length; start += PAIRS_AT_ONCE) {
    const output = await diffTrees(clone, pairs.slice(start, start + PAIRS_AT_ONCE), options)
    changes.push(...readPatches(output).map(net))
  }
  return changes
}
