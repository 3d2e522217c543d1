// The diffs of a long queue: remembered by head commit, and otherwise read many at a time.
import DataLoader from 'dataloader'
import pLimit from 'p-limit'
import { Memo } from '../net/memo.js'
import type { Policy } from '../../policy/policy.js'
import { listFileAt, searchList } from '../../repository/find-list.js'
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
  #paths: Promise<Set<string>> | undefined

  constructor(
    private readonly readers: DiffReaders,
    private readonly list: { tip: string; policy: Policy },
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

  async #ofTheList(files: PlainBranch['files']): Promise<PlainBranch['files']> {
    const [{ objects }, { tip, policy }] = [this.readers, this.list]
    const listed = await (this.#paths ??= searchList(objects, tip, policy).then(
      (list) => new Set(list.files.map(({ path }) => path)),
    ))
    const fit = await Promise.all(
      files.map(async ({ path }) => listed.has(path) || listFileAt(objects, tip, policy, path)),
    )
    return files.filter((_file, at) => fit[at])
  }

  async #sidesOf(branches: readonly (PlainBranch | undefined)[]): Promise<Sides[]> {
    const wanted = branches.flatMap((branch, owner) =>
      (branch?.files ?? []).map((file) => ({
        ...file,
        owner,
        commits: [branch?.mergeBase ?? '', branch?.head ?? ''],
      })),
    )
    const found = await findFiles(
      this.readers.github,
      wanted.flatMap(({ path, commits }) => commits.map((commit) => ({ commit, path }))),
    )
    return branches.map((_, index) =>
      wanted.flatMap(({ owner, isNew }, at) => {
        const [base, head] = found.slice(2 * at)
        return owner === index && head && isNew === !base ? { base, head } : []
      }),
    )
  }

  async #patch({ base, head }: Sides[number]): Promise<ComparedFile | undefined> {
    if (![base, head].every((file) => !file || (isRegularFile(file) && file.size < LONGEST_TEXT)))
      return undefined
    const { objects } = this.readers
    const [before, after] = await Promise.all([base && objects.bytes(base), objects.bytes(head)])
    objects.forgetBlob(head.oid)
    const file = modifiedFile(head.path, before?.toString() ?? '', after.toString())
    return file && !base ? { ...file, status: 'added' } : file
  }

  async #byTexts(
    { mergeBase, commitCount, files: changed }: PlainBranch,
    sides: Sides,
  ): Promise<KnownDiff | undefined> {
    const files = (await Promise.all(sides.map((each) => this.#patch(each)))).flatMap((file) => file ?? [])
    return files.length === changed.length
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
    github.budget.demand('starting')
    const numbers = branches.map(({ number }) => number)
    const plain = await Promise.all(
      ((await readPlainBranches(github, numbers).catch(unlessItsOwn)) ?? []).map(async (branch, at) => {
        if (!branch || branch.head !== branches[at]?.head) return undefined
        return (await this.#ofTheList(branch.files)).length === branch.files.length ? branch : undefined
      }),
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
    const compared = await Promise.all(
      branches.map(async ({ head }, at) => {
        const diff = diffs[at]
        if (diff?.sides.length !== 0) return undefined
        const files = diff.files
          .filter(({ status }) => ['modified', 'added'].includes(status))
          .map(({ filename, status }) => ({ path: filename, isNew: status === 'added' }))
        return { ...diff, head, files: await this.#ofTheList(files) }
      }),
    )
    const sides = await this.#sidesOf(compared)
    return diffs.map((diff, at) => (diff && compared[at] ? { ...diff, sides: sides[at] ?? [] } : diff))
  }
}
