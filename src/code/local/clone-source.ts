// A change, read from a clone: so a review can see commits that have not been pushed.
import pLimit from 'p-limit'
import { isBinary, SUBMODULE, type Clone } from '../../io/git/clone.js'
import { isRegularFile, type TreeFile } from '../../repository/reader.js'
import { listCommits } from '../../io/git/log.js'
import { patchesBetween } from '../../io/git/patches.js'
import { findName } from '../../list/locate.js'
import { Memo } from '../../io/net/memo.js'
import type { ReviewedFile, ChangeSource, Difference, FileVersion, LogFilter } from '../review/source.js'
import { RunError } from '../../run-error.js'

const STATUSES: Partial<Record<string, ReviewedFile['status']>> = { A: 'added', D: 'removed' }
const MOST_LOGGED = 100
const LARGEST_TEXT_BYTES = 2_000_000
const READS_AT_ONCE = 8

export async function mergeBaseOf(clone: Clone, one: string, other: string): Promise<string> {
  const [mergeBase] = await clone.mergeBases(one, other)
  if (mergeBase) return mergeBase
  throw new RunError(`The commits ${one} and ${other} share no history. Start the branch from its base.`)
}

async function compare(clone: Clone, from: string, to: string): Promise<Difference> {
  const mergeBase = await mergeBaseOf(clone, from, to)
  const [commits, patches] = await Promise.all([
    listCommits(clone, ['--reverse', '--topo-order', `${from}..${to}`]),
    patchesBetween(clone, mergeBase, to),
  ])
  const files = patches.map(({ path, previousPath, status, patch }) => ({
    path,
    previousPath,
    status: STATUSES[status] ?? 'modified',
    patch,
  }))
  return { mergeBase, commits, commitCount: commits.length, files, hasAllFiles: true }
}

const logOptions = (from: string, { path, since, until }: LogFilter) => [
  `--max-count=${MOST_LOGGED}`,
  ...(since ? [`--since=${since.toISOString()}`] : []),
  ...(until ? [`--until=${until.toISOString()}`] : []),
  from,
  '--',
  ...(path === undefined ? [] : [path]),
]

function versionOf(id: string, bytes: Buffer): FileVersion {
  if (isBinary(bytes)) return { id, isBinary: true, text: undefined }
  return { id, isBinary: false, text: bytes.length > LARGEST_TEXT_BYTES ? undefined : bytes.toString() }
}

/** `base` is the default branch's tip, and the standards are read from it. */
export function cloneSource(
  clone: Clone,
  change: Pick<ChangeSource, 'base' | 'head' | 'title' | 'description'>,
): ChangeSource {
  const inTurn = pLimit(READS_AT_ONCE)
  const listings = new Memo<Map<string, TreeFile>>()
  const filesOf = (commit: string) =>
    listings.get(commit, async () => new Map((await clone.files(commit)).map((file) => [file.path, file])))
  return {
    ...change,
    change: () => compare(clone, change.base, change.head),
    compare: (from, to) => compare(clone, from, to),
    log: (from, filter) => listCommits(clone, logOptions(from, filter)),
    async fileAt(commit, path) {
      const file = (await filesOf(commit)).get(path)
      if (!file || file.mode === SUBMODULE) return undefined
      return versionOf(file.oid, await inTurn(() => clone.blob(file.oid)))
    },
    async standards(paths) {
      const files = await filesOf(change.base)
      const names = [...files.keys()]
      return Promise.all(
        paths
          .flatMap((path) => files.get(findName(names, path) ?? path) ?? [])
          .filter(isRegularFile)
          .map(async ({ path, oid }) => ({ path, text: (await clone.blob(oid)).toString() })),
      )
    },
  }
}
