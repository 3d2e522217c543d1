// The entries that other pull requests add to the list and take out of it, remembered by head and policy.
import { createHash } from 'node:crypto'
import DataLoader from 'dataloader'
import type { OtherPull, ProposedChange } from '../../rules/model/other-pull.js'
import { BudgetLow } from '../io/github/budget.js'
import type { BranchDiff } from '../io/github/comparisons.js'
import { KnownDiffs, type DiffReaders } from '../io/github/known-diffs.js'
import { Memo } from '../io/net/memo.js'
import { proposedByLine } from '../list/proposed.js'
import type { Policy } from '../policy/policy.js'
import { searchList, type ListFile } from '../repository/find-list.js'
import { readProposal } from './read-proposal.js'

/** From this many on, reading their diffs together takes far fewer requests than one for each. */
const MANY = 30

type Branch = Pick<OtherPull, 'number' | 'head'>

/** A cheaper way to a diff, which may have none. */
export type DiffOf = (pull: Branch) => Promise<BranchDiff | undefined>

/** All that decides which entries a commit proposes. The files that the list has today do not. */
const readingKeyOf = ({ list, translations, data, ownScopes }: Policy) =>
  createHash('sha1')
    .update(JSON.stringify([list, translations, data, ownScopes.flatMap((scope) => scope.data ?? [])]))
    .digest('hex')
    .slice(0, 12)

export class Proposals {
  readonly #reading = new Memo<ProposedChange>()
  readonly #together = new DataLoader((pulls: readonly Branch[]) => this.#diffsOf(pulls), { cache: false })
  readonly #key: string
  #files: Promise<ListFile[]> | undefined

  constructor(
    private readonly readers: DiffReaders,
    private readonly list: { tip: string; policy: Policy },
    private readonly diffOf: DiffOf = (pull) => this.#together.load(pull),
  ) {
    this.#key = readingKeyOf(list.policy)
  }

  of(pull: Branch): Promise<ProposedChange> {
    return this.#remembering(pull.head, async () =>
      this.#read(this.list.tip, pull.head, await this.diffOf(pull)),
    )
  }

  /** What one commit of the default branch did. */
  ofCommit(commit: string, parent: string): Promise<ProposedChange> {
    return this.#reading.get(commit, () => this.#read(parent, commit))
  }

  /** An older cache has the lines that a pull request adds to a list of one file, and not those that it removes. */
  async addedBy(pull: Branch): Promise<ProposedChange['added']> {
    const [file, ...others] = await this.#listFiles()
    const lines = others.length === 0 && this.readers.remembered.additions[`${pull.head}:${file?.path ?? ''}`]
    return file && lines
      ? lines.map((line) => proposedByLine(file.format, line))
      : (await this.of(pull)).added
  }

  #remembering(head: string, read: () => Promise<ProposedChange>): Promise<ProposedChange> {
    const key = `${head}:${this.#key}`
    return this.#reading.get(key, async () => (this.readers.remembered.proposals[key] ??= await read()))
  }

  #listFiles() {
    return (this.#files ??= searchList(this.readers.objects, this.list.tip, this.list.policy).then(
      ({ files }) => files,
    ))
  }

  async #read(base: string, head: string, diff?: BranchDiff): Promise<ProposedChange> {
    return readProposal(this.readers, { ...this.list, files: await this.#listFiles() }, { base, head, diff })
  }

  async #diffsOf(pulls: readonly Branch[]): Promise<(BranchDiff | undefined)[]> {
    if (pulls.length < MANY) return pulls.map(({ head }) => this.readers.remembered.diffs[head])
    const known = new KnownDiffs(this.readers, this.list)
    // A pull request that is named is judged whatever is left of the budget.
    const unlessBudgetIsLow = (error: unknown) => {
      if (error instanceof BudgetLow) return undefined
      throw error
    }
    return Promise.all(pulls.map((pull) => known.of(pull).catch(unlessBudgetIsLow)))
  }
}
