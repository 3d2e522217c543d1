// GitHub's comparison of two commits -> a diff.
import { applyPatch } from 'diff'
import type { ChangedFile } from '../../../rules/model/submission.js'
import { LIMITS } from '../../list/limits.js'
import { isRegularFile, type Diff, type NoDiff, type Sides, type TreeFile } from '../../repository/reader.js'
import { Memo } from '../net/memo.js'
import type { BranchDiff, Comparison, Comparisons } from './comparisons.js'
import { isGitHubError } from './errors.js'
import type { KnownDiff } from './known-diff.js'
import type { GitObjects } from './objects.js'

const STATUSES: Partial<Record<string, ChangedFile['status']>> = {
  modified: 'modified',
  added: 'added',
  copied: 'added',
  removed: 'removed',
  renamed: 'renamed',
}

/** The patch saves fetching the head's file, but only if the result hashes to the head's blob. */
async function learnHead(
  objects: GitObjects,
  { base, head }: Sides,
  patch: string | undefined,
): Promise<void> {
  if (!patch || !head || (base && (!isRegularFile(base) || (base.size ?? 0) > LIMITS.dataBytes))) return
  const text = base ? (await objects.bytes(base)).toString() : ''
  try {
    objects.rememberBlob(head.oid, applyPatch(text, patch, { autoConvertLineEndings: false }) || '')
  } catch {
    // GitHub cuts long patches short. The blob is fetched instead.
  }
}

function diffOf(
  objects: GitObjects,
  { tip, head }: { tip: string; head: string },
  comparison: BranchDiff,
  hasOneBase: Diff['hasOneBase'],
): Diff & { comparison: BranchDiff } {
  const listings = new Memo<TreeFile[]>()
  async function fileAt(commit: string, path: string): Promise<TreeFile | undefined> {
    // A repository that could be listed whole takes one request, where each folder on the way would take its own.
    const files =
      path.includes('/') && objects.hasListed(tip)
        ? await listings.get(commit, () => objects.filesOnce(commit))
        : [await objects.find(commit, path)]
    return files.find((file) => file?.path === path)
  }
  async function findSides(path: string): Promise<Sides> {
    const status = comparison.files.find(({ filename }) => filename === path)?.status
    const [atBase, atHead] = await Promise.all([
      status === 'added' ? undefined : fileAt(comparison.mergeBase, path),
      status === 'removed' ? undefined : fileAt(head, path),
    ])
    return { base: atBase, head: atHead }
  }
  return {
    comparison,
    files: comparison.files.map(({ filename, status }) => ({
      path: filename,
      status: STATUSES[status] ?? 'retyped',
    })),
    async sidesOf(path) {
      const known = comparison.sides?.find((each) => each.head.path === path)
      const sides = known ? { base: known.base, head: known.head } : await findSides(path)
      await learnHead(objects, sides, comparison.files.find(({ filename }) => filename === path)?.patch)
      return sides
    },
    hasOneBase,
  }
}

export async function diffOnGitHub(
  { objects, comparisons }: { objects: GitObjects; comparisons: Comparisons },
  tip: string,
  head: string,
  known?: KnownDiff,
): Promise<(Diff & { comparison: BranchDiff }) | NoDiff> {
  if (known) return diffOf(objects, { tip, head }, known, () => Promise.resolve(known.hasOneBase))
  let comparison: Comparison
  try {
    comparison = await comparisons.between(tip, head)
  } catch (error) {
    const isUnrelated = isGitHubError(error, 'missing') && /common ancestor/i.test(error.detail)
    if (isUnrelated || isGitHubError(error, 'refused'))
      return { reason: `GitHub cannot give the diff (${error.detail})` }
    throw error
  }
  return diffOf(objects, { tip, head }, comparison, () => comparisons.hasOneMergeBase(comparison))
}
