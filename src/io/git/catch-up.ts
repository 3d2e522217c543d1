// Puts a branch on top of its base, one conflict at a time.
import { existsSync } from 'node:fs'
import { readFile } from 'node:fs/promises'
import { join, resolve } from 'node:path'
import type { Worktree } from './worktree.js'

/** Edits the conflicting files, and says whether it thinks that it is done. */
export type Resolve = (paths: readonly string[]) => Promise<boolean>

export type CaughtUp = { by: Method; hadConflicts: boolean } | { unresolved: string[] }

type Method = 'rebase' | 'merge'

const MARKER = /^(?:<{7}|>{7}) /m

/** A rebase drops merge commits, and with them whatever was changed in one by hand. */
async function methodFor(tree: Worktree, base: string): Promise<Method> {
  const merges = ['--merges', `${base}..HEAD`]
  if ((await tree.git(['rev-list', ...merges])) === '') return 'rebase'
  // Before 2.36, git cannot tell.
  const byHand = await tree.git(['log', '--remerge-diff', '--format=', ...merges]).catch(() => 'unknown')
  return byHand === '' ? 'rebase' : 'merge'
}

async function isUnderWay(tree: Worktree, method: Method): Promise<boolean> {
  const state = await tree.git([
    'rev-parse',
    '--git-path',
    method === 'rebase' ? 'rebase-merge' : 'MERGE_HEAD',
  ])
  return existsSync(resolve(tree.root, state))
}

/** A file that is binary, or deleted on one side, has no markers. It counts once it is changed or staged. */
async function isResolvedBy(edit: Resolve, tree: Worktree, paths: readonly string[]): Promise<boolean> {
  const read = () =>
    Promise.all(paths.map((path) => readFile(join(tree.root, path), 'latin1').catch(() => null)))
  const before = await read()
  if (!(await edit(paths))) return false
  const [after, unmerged] = [await read(), await tree.conflicts()]
  return paths.every(
    (path, index) =>
      !MARKER.test(after[index] ?? '') && (after[index] !== before[index] || !unmerged.includes(path)),
  )
}

async function goOn(tree: Worktree, method: Method): Promise<string[]> {
  if (!(await isUnderWay(tree, method))) return []
  await tree.git(['add', '--all'])
  // Left to itself, git would take a message's lines that begin with `#` for comments.
  if (method === 'rebase' && (await tree.differing('--cached')).length > 0)
    await tree.git(['commit', '--quiet', '--cleanup=verbatim', '--reuse-message=REBASE_HEAD'])
  return tree.untilConflict([method, '--continue'])
}

/** If a conflict stays unresolved, HEAD is as it was. */
export async function catchUp(
  tree: Worktree,
  base: { branch: string; tip: string },
  edit: Resolve,
): Promise<CaughtUp> {
  const start = await tree.head()
  const method = await methodFor(tree, base.tip)
  const options =
    method === 'rebase' ? ['--merge', '--no-autosquash'] : ['--no-ff', `--message=Merge ${base.branch}`]
  const first = await tree.untilConflict([method, '--quiet', ...options, base.tip])
  let paths = first
  while (paths.length > 0 && (await isResolvedBy(edit, tree, paths))) paths = await goOn(tree, method)
  // `edit` may have given up by aborting.
  if (paths.length === 0 && (await tree.mergeBases(base.tip, 'HEAD')).includes(base.tip)) {
    await tree.detach()
    return { by: method, hadConflicts: first.length > 0 }
  }
  if (await isUnderWay(tree, method)) await tree.git([method, '--quit'])
  await tree.resetTo(start)
  return { unresolved: paths.length > 0 ? paths : first }
}
