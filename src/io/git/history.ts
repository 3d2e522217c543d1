// The commits of the default branch and of some heads beside it, in memory.
import type { Clone } from './clone.js'

export interface Commit {
  oid: string
  tree: string
  parents: string[]
  subject: string
  author: { name: string; email: string }
}

export class GitHistory {
  /** The default branch by first parents, oldest first. An index into it is a moment in the list's life. */
  readonly mainline: Commit[] = []
  readonly #commits: Map<string, Commit>
  /** For each commit that the default branch holds, the moment at which it came to. */
  readonly #arrivals = new Map<string, number>()
  /** For each commit that was merged in, what it was first merged onto. */
  readonly #mergedOnto = new Map<string, string>()

  static async read(clone: Clone, tip: string, heads: readonly string[]): Promise<GitHistory> {
    const input = [tip, ...heads].map((oid) => `${oid}\n`).join('')
    const log = await clone.git(
      ['rev-list', '--stdin', '--format=%x00%H%x00%T%x00%P%x00%aN%x00%aE%x00%s'],
      input,
    )
    const commits = [...log.matchAll(/\0(\w+)\0(\w+)\0([\w ]*)\0([^\0]*)\0([^\0]*)\0([^\n]*)/g)].map(
      ([, oid = '', tree = '', parents = '', name = '', email = '', subject = '']) => ({
        oid,
        tree,
        parents: parents.split(' ').filter(Boolean),
        subject,
        author: { name, email },
      }),
    )
    return new GitHistory(clone, tip, commits)
  }

  private constructor(
    private readonly clone: Clone,
    tip: string,
    commits: readonly Commit[],
  ) {
    this.#commits = new Map(commits.map((commit) => [commit.oid, commit]))
    for (let at = this.#commits.get(tip); at; at = this.#commits.get(at.parents[0] ?? '')) {
      this.mainline.push(at)
    }
    this.mainline.reverse().forEach(({ oid }, moment) => this.#arrive(oid, moment))
  }

  #arrive(oid: string, moment: number): void {
    // A set visits what is added to it on the way.
    const arriving = new Set([oid])
    for (const next of arriving) {
      if (this.#arrivals.has(next)) continue
      this.#arrivals.set(next, moment)
      const { parents } = this.commit(next)
      const [onto = '', ...mergedIn] = parents
      for (const parent of mergedIn) if (!this.#arrivals.has(parent)) this.#mergedOnto.set(parent, onto)
      for (const parent of parents) arriving.add(parent)
    }
  }

  commit(oid: string): Commit {
    const commit = this.#commits.get(oid)
    if (!commit) throw new Error(`The commit ${oid} is outside the history that was read.`)
    return commit
  }

  /** Every commit that the default branch holds. */
  get held(): Commit[] {
    return [...this.#arrivals.keys()].map((oid) => this.commit(oid))
  }

  arrivalOf(oid: string): number | undefined {
    return this.#arrivals.get(oid)
  }

  /** The commits that lead from `base` to `head`, oldest first, without the merges by which the branch caught up. */
  commitsOfBranch(head: string, base: string): Commit[] {
    const since = this.#arrivals.get(base) ?? -1
    const commits: Commit[] = []
    for (let at = this.#commits.get(head); at; at = this.#commits.get(at.parents[0] ?? '')) {
      if (at.oid === base || (this.#arrivals.get(at.oid) ?? Infinity) <= since) break
      if (at.parents.length === 1) commits.push(at)
    }
    return commits.reverse()
  }

  #momentOnMainline(oid: string): number | undefined {
    const moment = this.#arrivals.get(oid)
    return moment !== undefined && this.mainline[moment]?.oid === oid ? moment : undefined
  }

  /**
   * Where `head` left the default branch. Once a head is merged, its merge base with the tip is the head itself,
   * so it is held against the branch as it stood just before. `undefined` where there is no single such commit.
   */
  async branchPoint(head: string): Promise<string | undefined> {
    // A fast-forward leaves no trace of where the branch began, so its last commit stands for it.
    if (this.#momentOnMainline(head) !== undefined) return this.commit(head).parents[0]
    const before = this.mainline[(this.#arrivals.get(head) ?? this.mainline.length) - 1]
    const onto = this.#mergedOnto.get(head) ?? before?.oid
    if (onto === undefined) return undefined
    const plain = this.#plainMergeBase(onto, head)
    const bases = plain ? [plain] : await this.clone.mergeBases(onto, head)
    return bases.length === 1 ? bases[0] : undefined
  }

  /** The usual case needs no process: the newest commit that the two share is on the mainline, and holds the others. */
  #plainMergeBase(onto: string, head: string): string | undefined {
    const horizon = this.#momentOnMainline(onto)
    if (horizon === undefined) return undefined
    const reached = new Set([head])
    let newest = -1
    for (const oid of reached) {
      const arrival = this.#arrivals.get(oid) ?? Infinity
      if (arrival <= horizon) newest = Math.max(newest, arrival)
      else for (const parent of this.commit(oid).parents) reached.add(parent)
    }
    const base = this.mainline[newest]?.oid
    return base !== undefined && reached.has(base) ? base : undefined
  }
}
