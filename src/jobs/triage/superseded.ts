// Whether the default branch holds a pull request's whole change already, and since which commit.
import { fail } from '../../../rules/model/answer.js'
import { defineMessages } from '../../../rules/model/evidence.js'
import { quote } from '../../../rules/model/phrases.js'
import { rowOf, type LedgerRow } from '../../../rules/model/row.js'
import { MOST_FILES, type BranchDiff, type Comparison } from '../../io/github/comparisons.js'
import type { GitObjects } from '../../io/github/objects.js'
import type { Snapshot } from '../../io/github/snapshots.js'
import type { Session } from '../../facts/session.js'
import { LIMITS } from '../../list/limits.js'
import { mergeVersions } from '../../list/merge.js'
import { isRegularFile } from '../../repository/reader.js'
import { pathsOf } from './branch-update.js'

const say = defineMessages({
  superseded: ({ branch, commit, subject }: { branch: string; commit: string; subject: string }) =>
    `${quote(branch)} holds this change already, since commit ${commit} (${quote(subject)})`,
  supersededLongAgo: ({ branch }: { branch: string }) => `${quote(branch)} holds this change already`,
})

type Sides = Record<'base' | 'head' | 'onto', string>

/** Whether merging what `head` does to this file would leave it as `onto` has it. */
async function holdsFile(
  objects: GitObjects,
  sides: Sides,
  path: string,
  diff: BranchDiff,
): Promise<boolean> {
  const known = diff.sides?.find(({ head }) => head.path === path)
  const at = (commit: string) => objects.find(commit, path)
  const [head, onto] = await Promise.all([known?.head ?? at(sides.head), at(sides.onto)])
  if (head?.mode !== onto?.mode) return false
  if (head?.oid === onto?.oid) return true
  const base = known?.base ?? (await at(sides.base))
  if (!base || !head || !onto || base.oid === onto.oid) return false
  if ([base, head, onto].some((file) => !isRegularFile(file) || file.size > LIMITS.listBytes)) return false
  // One character for each byte, since the file may be no text.
  const textOf = async (oid: string) => (await objects.blob(oid)).toString('latin1')
  const texts = await Promise.all([textOf(base.oid), textOf(head.oid), textOf(onto.oid)])
  return mergeVersions({ base: texts[0], head: texts[1], tip: texts[2] }).outcome === 'landed'
}

type Commit = Comparison['commits'][number]

/** The commits that the branch itself has stood at, oldest first. */
function firstParents(commits: readonly Commit[], tip: string | undefined): Commit[] {
  const commit = commits.find(({ sha }) => sha === tip)
  return commit ? [...firstParents(commits, commit.parents[0]?.sha), commit] : []
}

/** By halving. The last of `commits` holds the change. */
async function firstHolding(commits: readonly Commit[], holds: (commit: string) => Promise<boolean>) {
  let [low, high] = [0, commits.length - 1]
  while (low < high) {
    const middle = Math.floor((low + high) / 2)
    if (await holds(commits[middle]?.sha ?? '')) high = middle
    else low = middle + 1
  }
  // GitHub lists only so many commits, so it may be an older one.
  const parent = commits[low]?.parents[0]?.sha
  return parent && !(await holds(parent)) ? commits[low] : undefined
}

export async function supersededRow(
  { objects, comparisons }: Session,
  { home: { branch, tip }, pull: { head } }: Snapshot,
  comparison: BranchDiff,
): Promise<LedgerRow | undefined> {
  const { files, mergeBase: base } = comparison
  if (base === tip || files.length === 0 || files.length >= MOST_FILES) return undefined
  async function holds(onto: string): Promise<boolean> {
    for (const path of pathsOf(comparison))
      if (!(await holdsFile(objects, { base, head, onto }, path, comparison))) return false
    return true
  }
  if (!(await holds(tip))) return undefined
  const found = await firstHolding(firstParents((await comparisons.between(head, tip)).commits, tip), holds)
  const evidence = found
    ? say.superseded({ branch, commit: found.sha, subject: found.commit.message.split('\n', 1).join() })
    : say.supersededLongAgo({ branch })
  const required = 'a change that the default branch lacks'
  return rowOf(
    { kind: 'gate', id: 'superseded', required, otherwise: { remedy: '' } },
    fail('close', evidence),
  )
}
