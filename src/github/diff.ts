// GitHub's comparison of two commits -> a diff.
import { applyPatch } from 'diff'
import type { ChangedFile } from '../../rules/model/submission.js'
import { LIMITS } from '../list/limits.js'
import { isRegularFile, type Diff, type NoDiff, type Sides } from '../repository/reader.js'
import type { Comparison, Comparisons } from './comparisons.js'
import { isGitHubError } from './errors.js'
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
  if (!patch || !base || !head || !isRegularFile(base) || (base.size ?? 0) > LIMITS.listBytes) return
  const text = (await objects.bytes(base)).toString()
  try {
    objects.rememberBlob(head.oid, applyPatch(text, patch, { autoConvertLineEndings: false }) || '')
  } catch {
    // GitHub cuts long patches short. The blob is fetched instead.
  }
}

export async function diffOnGitHub(
  { objects, comparisons }: { objects: GitObjects; comparisons: Comparisons },
  tip: string,
  head: string,
): Promise<(Diff & { comparison: Comparison }) | NoDiff> {
  let comparison: Comparison
  try {
    comparison = await comparisons.between(tip, head)
  } catch (error) {
    const isUnrelated = isGitHubError(error, 'missing') && /common ancestor/i.test(error.detail)
    if (isUnrelated || isGitHubError(error, 'refused'))
      return { reason: `GitHub cannot give the diff (${error.detail})` }
    throw error
  }
  return {
    comparison,
    files: comparison.files.map(({ filename, status }) => ({
      path: filename,
      status: STATUSES[status] ?? 'retyped',
    })),
    async sidesOf(path) {
      const [atBase, atHead] = await Promise.all(
        [comparison.mergeBase, head].map((commit) => objects.find(commit, path)),
      )
      const sides = {
        base: atBase?.path === path ? atBase : undefined,
        head: atHead?.path === path ? atHead : undefined,
      }
      await learnHead(objects, sides, comparison.files.find(({ filename }) => filename === path)?.patch)
      return sides
    },
    hasOneBase: () => comparisons.hasOneMergeBase(comparison),
  }
}
