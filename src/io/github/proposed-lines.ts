// The lines that another pull request adds to the list, and those that it takes out.
import { createHash } from 'node:crypto'
import { Unavailable } from '../../../rules/model/facts.js'
import { LIMITS } from '../../list/limits.js'
import { Memo } from '../net/memo.js'
import { isRegularFile } from '../../repository/reader.js'
import type { CacheContent } from './cache.js'
import { MOST_FILES, type BranchDiff, type Comparisons } from './comparisons.js'
import { isGitHubError } from './errors.js'
import type { GitObjects } from './objects.js'
import { readPatch } from './patch.js'

const MAY_LINK = /\][([]|:\/\/|www\./

/** Lines that only moved, or changed their ending, are not new. */
function newLines(before: readonly string[], after: readonly string[]): string[] {
  const split = (lines: readonly string[]) =>
    lines.flatMap((line) => line.split('\r')).map((line) => line.trim())
  const old = new Set(split(before))
  return split(after)
    .filter((line) => !old.has(line) && MAY_LINK.test(line))
    .map((line) => line.slice(0, LIMITS.lineLength))
}

/** Another way to its diff, which may have none. */
type Known = () => Promise<BranchDiff | undefined>

type Side = 'added' | 'removed'

const linesOn = (side: Side, before: readonly string[], after: readonly string[]) =>
  side === 'added' ? newLines(before, after) : newLines(after, before)

export class ProposedLines {
  readonly #reading = new Memo<string[]>()

  constructor(
    private readonly comparisons: Comparisons,
    private readonly objects: GitObjects,
    private readonly remembered: CacheContent,
  ) {}

  added(head: string, tip: string, listPaths: readonly string[], known?: Known): Promise<string[]> {
    const names = listPaths.join('\n')
    const key = `${head}:${listPaths.length > 1 ? createHash('sha1').update(names).digest('hex') : names}`
    return this.#reading.get(
      key,
      async () => (this.remembered.additions[key] ??= await this.#read('added', head, tip, listPaths, known)),
    )
  }

  /** Few pull requests ask for these, so the cache does not keep them. */
  removed(head: string, tip: string, listPaths: readonly string[]): Promise<string[]> {
    return this.#read('removed', head, tip, listPaths)
  }

  async #read(
    side: Side,
    head: string,
    tip: string,
    listPaths: readonly string[],
    known?: Known,
  ): Promise<string[]> {
    const comparison =
      (await known?.()) ??
      (await this.comparisons.between(tip, head).catch((error: unknown) => {
        if (!isGitHubError(error, 'refused', 'missing')) throw error
      }))
    const isWhole = comparison !== undefined && comparison.files.length < MOST_FILES
    // With no diff to be had, whatever its list has and ours lacks counts as added.
    const base = comparison?.mergeBase ?? tip
    const lines = listPaths.map(async (path) => {
      const file = comparison?.files.find(({ filename }) => filename === path)
      if (!file && isWhole) return []
      const patch = file && readPatch(file)
      if (patch) return linesOn(side, patch.removed, patch.added)
      return linesOn(side, ...(await Promise.all([this.#linesAt(base, path), this.#linesAt(head, path)])))
    })
    return (await Promise.all(lines)).flat()
  }

  async #linesAt(commit: string, listPath: string): Promise<string[]> {
    const file = await this.objects.find(commit, listPath)
    if (!file || !isRegularFile(file)) return []
    if (file.size > LIMITS.listBytes)
      throw new Unavailable('its list is over the size limit; close it to let the others through', true)
    return (await this.objects.bytes(file)).toString().split('\n')
  }
}
