// A throwaway worktree on a detached HEAD, so that nothing done in it moves a branch.
import { execFileSync, spawnSync } from 'node:child_process'
import { mkdtempSync, realpathSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { basename, join } from 'node:path'
import { Clone } from './clone.js'

export const PATHS_ON_INPUT = ['--pathspec-from-file=-', '--pathspec-file-nul']

export class Worktree extends Clone {
  /** Holds the worktree, and beside it the files that must never be committed. */
  readonly folder: string
  readonly #env: NodeJS.ProcessEnv

  constructor(
    private readonly owner: Clone,
    env: NodeJS.ProcessEnv,
    signal: AbortSignal,
  ) {
    const folder = realpathSync(mkdtempSync(join(tmpdir(), 'listkeeper-')))
    // Git files a worktree under its last name, which is thus unique too.
    super(join(folder, basename(folder)), false, env, signal)
    this.folder = folder
    this.#env = { ...process.env, ...env }
  }

  async add(commit: string): Promise<void> {
    await this.owner.git(['worktree', 'add', '--quiet', '--detach', this.root, commit])
  }

  /** Blocks, so that it can serve on the way out of the process. */
  gitNow(args: readonly string[], directory = this.root): string {
    return execFileSync('git', ['-C', directory, ...args], { env: this.#env, stdio: 'pipe' })
      .toString()
      .trimEnd()
  }

  /** Blocks too. It does not prune, which would also forget the user's worktrees on a disk that is away. */
  remove(): void {
    const removeFiles = () => rmSync(this.folder, { recursive: true, force: true, maxRetries: 3 })
    try {
      removeFiles()
    } catch {
      // Some tools make their caches read-only.
      spawnSync('chmod', ['-R', 'u+rwX', this.folder])
      removeFiles()
    }
    if (this.gitNow(['worktree', 'list', '--porcelain'], this.owner.root).includes(basename(this.root)))
      this.gitNow(['worktree', 'remove', '--force', '--force', this.root], this.owner.root)
  }

  head(): Promise<string> {
    return this.git(['rev-parse', 'HEAD'])
  }

  treeOf(revision: string): Promise<string> {
    return this.git(['rev-parse', `${revision}^{tree}`])
  }

  /** A command may have checked out a branch, which our next commit would move. */
  async detach(): Promise<void> {
    await this.git(['update-ref', '--no-deref', 'HEAD', await this.head()])
  }

  async resetTo(commit: string): Promise<void> {
    await this.detach()
    await this.git(['reset', '--quiet', '--hard', commit])
  }

  /** The paths that `git diff` names with these arguments. A rename gives both of its own. */
  async differing(...args: string[]): Promise<string[]> {
    const listing = await this.git(['diff', '--name-only', '--no-renames', '-z', ...args, '--'])
    return listing.split('\0').filter(Boolean)
  }

  conflicts(): Promise<string[]> {
    return this.differing('--diff-filter=U')
  }

  /** Commits what is staged, if anything is. */
  async commitStaged(message: string): Promise<void> {
    if ((await this.differing('--cached')).length > 0)
      await this.git(['commit', '--quiet', '--file=-'], message)
  }

  /** Runs a merge or a rebase, and gives the paths on which it stopped. Any other failure is thrown. */
  async untilConflict(args: readonly string[]): Promise<string[]> {
    try {
      await this.git(args)
      return []
    } catch (error) {
      const paths = await this.conflicts()
      if (paths.length === 0) throw error
      return paths
    }
  }
}
