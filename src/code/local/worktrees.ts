// The user's clone as a place for throwaway worktrees, none of which outlives the run.
import { setMaxListeners } from 'node:events'
import pLimit from 'p-limit'
import { Clone } from '../../io/git/clone.js'
import { fallbackIdentity, guardedEnvironment, requireGuards } from '../../io/git/environment.js'
import { leadsTo, pushUrlOf, remotesOn, type Remote } from '../../io/git/remotes.js'
import { fetchCommits, pushWithLease, type Lease } from '../../io/git/transfer.js'
import { Worktree } from '../../io/git/worktree.js'
import { serverHost } from '../../io/github/target.js'
import { messageOf, RunError } from '../../run-error.js'
import { withCleanUp } from '../../io/shell/exit.js'
import { Secrets } from '../../io/shell/secrets.js'
import { Shell } from '../../io/shell/shell.js'

export interface WorktreePlace {
  /** Somewhere in the user's clone. */
  directory: string
  /** `owner/name` */
  repository: string
  /** The GitHub token, which may have come from elsewhere than the environment. */
  token: string
  /** Gets a line of plain text about what is going on. */
  say: (line: string) => void
}

/** Called just before a worktree is removed, on the way out of the process too. */
type Rescue = (tree: Worktree) => void

async function remoteOf(clone: Clone, repository: string): Promise<Remote> {
  const remote = (await remotesOn(clone.root, serverHost())).find((known) => leadsTo(known, repository))
  if (remote) return remote
  throw new RunError(
    `${clone.root} has no GitHub remote for ${repository}. Run in a clone of it, or add one: git remote add upstream https://${serverHost()}/${repository}.git`,
  )
}

export class Worktrees {
  readonly clone: Clone
  readonly shell = new Shell()
  readonly secrets: Secrets
  readonly say: WorktreePlace['say']
  readonly #env: NodeJS.ProcessEnv
  readonly #closing = new AbortController()
  readonly #open = new Map<Worktree, Rescue | undefined>()
  /** Fetching, and adding or removing a worktree, each trip over the other's locks and half-made files. */
  readonly #inTurn = pLimit(1)

  static async during<T>(place: WorktreePlace, work: (worktrees: Worktrees) => Promise<T>): Promise<T> {
    const clone = await Clone.open(place.directory)
    const remote = await remoteOf(clone, place.repository)
    if ((await clone.git(['rev-parse', '--is-shallow-repository'])) === 'true')
      throw new RunError(
        `${clone.root} is a shallow clone, in which git cannot merge. Run: git fetch --unshallow`,
      )
    const worktrees = new Worktrees(place, clone, remote, await fallbackIdentity(clone))
    await requireGuards(worktrees.clone)
    return withCleanUp(
      () => worktrees.#close(),
      () => work(worktrees),
    )
  }

  private constructor(
    { token, say }: WorktreePlace,
    { root, isBare }: Clone,
    private readonly remote: Remote,
    /** For whatever makes commits. */
    readonly identity: NodeJS.ProcessEnv,
  ) {
    setMaxListeners(0, this.#closing.signal)
    this.#env = { ...guardedEnvironment(), ...identity }
    this.clone = new Clone(root, isBare, this.#env, this.#closing.signal)
    this.secrets = new Secrets(process.env, token)
    this.say = say
  }

  #remove(tree: Worktree): void {
    try {
      // If the rescue fails, the worktree is all that holds its commits, and stays.
      this.#open.get(tree)?.(tree)
      tree.remove()
    } catch (error) {
      this.say(`The worktree ${tree.root} is left (${messageOf(error)}). Remove it with git worktree remove.`)
    }
    this.#open.delete(tree)
  }

  #close(): void {
    this.#closing.abort()
    this.shell.killAll()
    for (const tree of this.#open.keys()) this.#remove(tree)
  }

  async requireCleanTree(): Promise<void> {
    const { clone } = this
    if (clone.isBare || (await clone.git(['status', '--porcelain'])) === '') return
    throw new RunError(
      `${clone.root} has changes that are not committed. Commit or stash them, and run again.`,
    )
  }

  fetch(...commits: string[]): Promise<void> {
    return this.#inTurn(() => fetchCommits(this.clone, this.remote.name, commits))
  }

  async push(lease: Lease): Promise<void> {
    await pushWithLease(this.clone, await pushUrlOf(this.clone.root, serverHost(), this.remote), lease)
  }

  async inWorktree<T>(commit: string, work: (tree: Worktree) => Promise<T>, rescue?: Rescue): Promise<T> {
    const tree = new Worktree(this.clone, this.#env, this.#closing.signal)
    this.#open.set(tree, undefined)
    try {
      await this.#inTurn(() => tree.add(commit))
      this.#open.set(tree, rescue)
      return await work(tree)
    } finally {
      await this.#inTurn(() => this.#remove(tree))
    }
  }
}
