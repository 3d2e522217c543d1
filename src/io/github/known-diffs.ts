// The diffs of a long queue: remembered by head commit, and otherwise read many at a time.
import DataLoader from 'dataloader'
import pLimit from 'p-limit'
import { Memo } from '../net/memo.js'
import { isRegularFile } from '../../repository/reader.js'
import { LONGEST_TEXT } from './blob-texts.js'
import type { CacheContent } from './cache.js'
import type { GitHub } from './client.js'
import type { ComparedFile, Comparisons } from './comparisons.js'
import { mayBeItsOwn } from './errors.js'
import type { KnownDiff } from './known-diff.js'
import type { GitObjects } from './objects.js'
import { modifiedFile } from './modified-file.js'
import { findFiles, readPlainBranches, type PlainBranch } from './plain-branches.js'
import { PULLS_PER_QUERY } from './pull-batches.js'

/** A larger diff is read each time, so that no pull request can swell the cache. */
const MOST_CHARACTERS = 20_000
const COMPARISONS_AT_ONCE = 10

export interface DiffReaders {
  github: GitHub
  objects: GitObjects
  comparisons: Comparisons
  remembered: CacheContent
}

interface Branch {
  number: number
  head: string
}

type Sides = KnownDiff['sides']

/** A fault of one pull request is met again, and told of, when that one is judged. */
function unlessItsOwn(error: unknown): undefined {
  if (!mayBeItsOwn(error)) throw error
}

export class KnownDiffs {
  readonly #reading = new Memo<KnownDiff | undefined>()
  /** One batch at a time, since each holds the texts of its lists in memory. */
  readonly #inTurn = pLimit(1)
  readonly #comparing = pLimit(COMPARISONS_AT_ONCE)
  readonly #loader = new DataLoader<Branch, KnownDiff | undefined>(
    (branches) => this.#inTurn(() => this.#readTogether(branches)),
    { cache: false, maxBatchSize: PULLS_PER_QUERY },
  )

  constructor(
    private readonly readers: DiffReaders,
    private readonly list: { tip: string; paths: readonly string[] },
  ) {}

  /** Gives `undefined` for a diff that has to be read by itself. */
  async of({ number, head }: Branch, commitCount?: number): Promise<KnownDiff | undefined> {
    const known = this.readers.remembered.diffs[head]
    if (known && (commitCount === undefined || commitCount === known.commitCount)) return known
    return this.#reading.get(head, async () => {
      const diff = await this.#loader.load({ number, head })
      if (!diff || JSON.stringify(diff).length > MOST_CHARACTERS) return undefined
      return (this.readers.remembered.diffs[head] = diff)
    })
  }

  async #sidesOf(branches: readonly (PlainBranch | undefined)[]): Promise<Sides[]> {
    const wanted = branches.flatMap((branch, owner) =>
      (branch?.paths ?? []).map((path) => ({
        owner,
        path,
        commits: [branch?.mergeBase ?? '', branch?.head ?? ''],
      })),
    )
    const found = await findFiles(
      this.readers.github,
      wanted.flatMap(({ path, commits }) => commits.map((commit) => ({ commit, path }))),
    )
    return branches.map((_, index) =>
      wanted.flatMap(({ owner }, at) => {
        const [base, head] = found.slice(2 * at)
        return owner === index && base && head ? { base, head } : []
      }),
    )
  }

  async #patch({ base, head }: Sides[number]): Promise<ComparedFile | undefined> {
    if (![base, head].every((file) => isRegularFile(file) && file.size < LONGEST_TEXT)) return undefined
    const { objects } = this.readers
    const [before, after] = await Promise.all([objects.bytes(base), objects.bytes(head)])
    objects.forgetBlob(head.oid)
    return modifiedFile(head.path, before.toString(), after.toString())
  }

  async #byTexts(
    { mergeBase, commitCount, paths }: PlainBranch,
    sides: Sides,
  ): Promise<KnownDiff | undefined> {
    const files = (await Promise.all(sides.map((each) => this.#patch(each)))).flatMap((file) => file ?? [])
    return files.length === paths.length
      ? { mergeBase, commitCount, hasOneBase: true, files, sides }
      : undefined
  }

  async #byComparison(head: string): Promise<KnownDiff | undefined> {
    const { github, comparisons } = this.readers
    github.budget.demand('starting')
    try {
      const comparison = await comparisons.between(this.list.tip, head)
      const { mergeBase, aheadBy: commitCount, files } = comparison
      return {
        mergeBase,
        commitCount,
        hasOneBase: await comparisons.hasOneMergeBase(comparison),
        files,
        sides: [],
      }
    } catch (error) {
      unlessItsOwn(error)
      return undefined
    }
  }

  async #readTogether(branches: readonly Branch[]): Promise<(KnownDiff | undefined)[]> {
    const { github } = this.readers
    const isListed = (path: string) => this.list.paths.includes(path)
    github.budget.demand('starting')
    const numbers = branches.map(({ number }) => number)
    const plain = ((await readPlainBranches(github, numbers).catch(unlessItsOwn)) ?? []).map((branch, at) =>
      branch && branch.head === branches[at]?.head && branch.paths.every(isListed) ? branch : undefined,
    )
    const plainSides = await this.#sidesOf(plain)
    const diffs = await Promise.all(
      branches.map(async ({ head }, at) => {
        const [branch, sides = []] = [plain[at], plainSides[at]]
        return (
          (branch && (await this.#byTexts(branch, sides))) ?? this.#comparing(() => this.#byComparison(head))
        )
      }),
    )
    const compared = branches.map(({ head }, at) => {
      const diff = diffs[at]
      const modified = diff?.files.filter(({ status }) => status === 'modified') ?? []
      return diff?.sides.length === 0
        ? { ...diff, head, paths: modified.map(({ filename }) => filename).filter(isListed) }
        : undefined
    })
    const sides = await this.#sidesOf(compared)
    return diffs.map((diff, at) => (diff && compared[at] ? { ...diff, sides: sides[at] ?? [] } : diff))
  }
}
