// Refs in the user's clone for every commit that would otherwise go with the worktree, or with a push.
import type { Worktree } from '../../../io/git/worktree.js'
import type { TriagedPull } from '../../../jobs/triage/triaged-pull.js'

const ID_LENGTH = 12

/** It blocks throughout, so that an interrupt never falls between a commit and its ref. */
export class BackupRefs {
  /** Each holds work that is not on GitHub. */
  readonly #work = new Map<string, string>()
  readonly #published: string[]

  constructor(private readonly subject: TriagedPull) {
    this.#published = [subject.pull.head, subject.home.tip]
  }

  get refs(): string[] {
    return [...this.#work.values()]
  }

  #save(tree: Worktree, kind: 'backup' | 'work', commit: string): string {
    const ref = `refs/listkeeper/${kind}/${this.subject.pull.number}/${commit.slice(0, ID_LENGTH)}`
    tree.gitNow(['update-ref', ref, commit])
    return ref
  }

  /** Drops the refs of this run whose commits `commit` holds too. */
  #dropWithin(tree: Worktree, commit: string): void {
    for (const [saved, ref] of this.#work) {
      if (tree.gitNow(['rev-list', '-1', saved, '--not', commit]) !== '') continue
      tree.gitNow(['update-ref', '-d', ref])
      this.#work.delete(saved)
    }
  }

  keepHead(tree: Worktree): void {
    const head = tree.gitNow(['rev-parse', 'HEAD'])
    if (tree.gitNow(['rev-list', '-1', head, '--not', ...this.#published, ...this.#work.keys()]) === '')
      return
    const ref = this.#save(tree, 'work', head)
    this.#dropWithin(tree, head)
    this.#work.set(head, ref)
  }

  /** Gives the ref of what a push is about to replace. */
  backUp(tree: Worktree): string {
    return this.#save(tree, 'backup', this.subject.pull.head)
  }

  pushed(tree: Worktree, commit: string): void {
    this.#published.push(commit)
    this.#dropWithin(tree, commit)
  }
}
