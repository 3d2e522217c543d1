// What a range of commits would take to a remote: every commit of it, not only what its last one holds.
import type { Clone } from './clone.js'

export interface WrittenFile {
  path: string
  oid: string
}

export interface NewCommit {
  id: string
  /** Its author, its committer and its message. */
  text: string
  /** What it adds or changes, against any of its parents. */
  files: WrittenFile[]
}

const WRITTEN = /:\d+ \d+ \w+ (\w+) \w\0([^\0]+)\0/g

async function readCommit(clone: Clone, id: string): Promise<NewCommit> {
  const options = ['-r', '-m', '-z', '--root', '--no-commit-id', '--no-renames', '--diff-filter=d']
  const listing = await clone.git(['diff-tree', ...options, id])
  return {
    id,
    text: (await clone.git(['cat-file', 'commit', id])).replace(/^(?:(?:tree|parent) \w+\n)+/, ''),
    files: [...listing.matchAll(WRITTEN)].map(([, oid = '', path = '']) => ({ oid, path })),
  }
}

/** The commits of `head` that none of `known` has, oldest first. */
export async function newCommits(clone: Clone, head: string, known: readonly string[]): Promise<NewCommit[]> {
  const ids = await clone.git(['rev-list', '--reverse', '--topo-order', head, '--not', ...known])
  const commits: NewCommit[] = []
  for (const id of ids.split('\n').filter(Boolean)) commits.push(await readCommit(clone, id))
  return commits
}

/** The ids of the files' contents that `head` brings and none of `known` has. */
export async function newBlobs(clone: Clone, head: string, known: readonly string[]): Promise<Set<string>> {
  const ids = await clone.git(['rev-list', '--objects', '--no-object-names', head, '--not', ...known])
  const types = await clone.git(['cat-file', '--batch-check=%(objecttype) %(objectname)'], ids && `${ids}\n`)
  return new Set(types.match(/(?<=^blob )\w+/gm))
}
