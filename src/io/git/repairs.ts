// What a command did to a worktree -> commits, and those folded into the commits that they mend.
import { GitError } from './command.js'
import { PATHS_ON_INPUT, type Worktree } from './worktree.js'

async function stageAll(tree: Worktree): Promise<string> {
  await tree.git(['add', '--all'])
  return tree.git(['write-tree'])
}

/** Commits what `edit` changes, on top of any commits that it makes. What lay about before it is left out. */
export async function commitEdits<T>(tree: Worktree, message: string, edit: () => Promise<T>): Promise<T> {
  const start = await tree.head()
  const before = await stageAll(tree)
  await tree.git(['reset', '--quiet'])
  const result = await edit()
  await tree.detach()
  const edited = new Set(await tree.differing(before, await stageAll(tree)))
  const litter = (await tree.differing(start, before)).filter((path) => !edited.has(path))
  if (litter.length > 0) await tree.git(['reset', '--quiet', start, ...PATHS_ON_INPUT], litter.join('\0'))
  await tree.commitStaged(message)
  await tree.resetTo('HEAD')
  return result
}

/** The branch's commits since its last merge, newest first. Rewriting the older ones would redo that merge. */
async function plainCommits(tree: Worktree, base: string, head: string): Promise<string[]> {
  const listing = await tree.git(['rev-list', '--first-parent', '--parents', `${base}..${head}`])
  const commits = listing.split('\n').map((line) => line.split(' '))
  const end = commits.findIndex((ids) => ids.length !== 2)
  return commits.slice(0, end < 0 ? undefined : end).flatMap(([commit]) => commit ?? [])
}

/** Each path goes to the last commit that touched it, so that no later commit can conflict with its fixup. */
async function fixupsOf(tree: Worktree, commits: readonly string[], paths: readonly string[]) {
  const left = new Set(paths)
  const fixups: { commit: string; paths: string[] }[] = []
  for (const commit of commits) {
    const touched = await tree.differing(`${commit}^`, commit)
    fixups.push({ commit, paths: touched.filter((path) => left.delete(path)) })
  }
  fixups[0]?.paths.push(...left)
  return fixups.filter((fixup) => fixup.paths.length > 0)
}

/**
 * Folds all that came after `start` into the commits of `base..start`, and says whether it could.
 * Where it cannot, as when a repair undoes a whole commit, the repairs stay commits of their own.
 */
export async function foldAsFixups(tree: Worktree, base: string, start: string): Promise<boolean> {
  const repaired = await tree.head()
  const fixups = await fixupsOf(
    tree,
    await plainCommits(tree, base, start),
    await tree.differing(start, repaired),
  )
  const oldest = fixups.at(-1)
  if (!oldest) return false
  try {
    await tree.resetTo(start)
    for (const { commit, paths } of fixups) {
      await tree.git(
        ['restore', '--source', repaired, '--staged', '--worktree', ...PATHS_ON_INPUT],
        paths.join('\0'),
      )
      // By id, since two commits may share a subject.
      await tree.commitStaged(`fixup! ${commit}`)
    }
    await tree.git(['rebase', '--quiet', '--interactive', '--autosquash', `${oldest.commit}^`])
    if ((await tree.treeOf('HEAD')) === (await tree.treeOf(repaired))) return true
  } catch (error) {
    if (!(error instanceof GitError)) throw error
    await tree.git(['rebase', '--quit']).catch(() => undefined)
  }
  await tree.resetTo(repaired)
  return false
}

export async function addTrailer(tree: Worktree, trailer: string): Promise<void> {
  const message = await tree.git(['log', '-1', '--no-show-signature', '--format=%B'])
  const extended = await tree.git(
    ['interpret-trailers', '--no-divider', '--trailer', trailer],
    `${message}\n`,
  )
  await tree.git(
    ['commit', '--quiet', '--amend', '--allow-empty', '--cleanup=whitespace', '--file=-'],
    extended,
  )
}
