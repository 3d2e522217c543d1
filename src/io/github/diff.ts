// GitHub's comparison of two commits -> a diff.
import { applyPatch } from 'diff'
import type { ChangedFile } from '../../../rules/model/submission.js'
import { LIMITS } from '../../list/limits.js'
import { isRegularFile, type Diff, type NoDiff, type Sides } from '../../repository/reader.js'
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
  if (!patch || !head || (base && (!isRegularFile(base) || (base.size ?? 0) > LIMITS.listBytes))) return
  const text = base ? (await objects.bytes(base)).toString() : ''
  try {
    objects.rememberBlob(head.oid, applyPatch(text, patch, { autoConvertLineEndings: false }) || '')
  } catch {
    // GitHub cuts long patches short. The blob is fetched instead.
  }
}

function diffOf(
  objects: GitObjects,
  head: string,
  comparison: BranchDiff,
  hasOneBase: Diff['hasOneBase'],
): Diff & { comparison: BranchDiff } {
  async function findSides(path: string): Promise<Sides> {
    const [atBase, atHead] = await Promise.all(
      [comparison.mergeBase, head].map((commit) => objects.find(commit, path)),
    )
    return {
      base: atBase?.path === path ? atBase : undefined,
      head: atHead?.path === path ? atHead : undefined,
    }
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
  if (known) return diffOf(objects, head, known, () => Promise.resolve(known.hasOneBase))
  let comparison: Comparison
  try {
    comparison = await comparisons.between(tip, head)
  } catch (error) {
    const isUnrelated = isGitHubError(error, 'missing') && /common ancestor/i.test(error.detail)
    if (isUnrelated || isGitHubError(error, 'refused'))
      return { reason: `GitHub cannot give the diff (${error.detail})` }
    throw error
  }
  return diffOf(objects, head, comparison, () => comparisons.hasOneMergeBase(comparison))
}
