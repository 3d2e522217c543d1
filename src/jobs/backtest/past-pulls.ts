// A clone's pull request refs -> what each proposed, and what became of it.
import type { Clone } from '../../io/git/clone.js'
import { GitHistory } from '../../io/git/history.js'
import type { PullRef } from '../../io/git/pull-refs.js'
import { changedFiles, changedLines, type FileDiff, type TreePair } from '../../io/git/tree-diff.js'
import type { Outcome } from '../../report/backtest.js'
import { Outcomes } from './outcomes.js'

export interface PastPull {
  number: number
  head: string
  /** The branch point; `undefined` where the branch has no single one, and so no diff. */
  base: string | undefined
  /** The subject of its last commit. The pull request's own title is not in git. */
  subject: string
  diff: FileDiff[]
  outcome: Outcome
}

/** In the order of their branch points, so that those of one base follow each other and share its parse. */
export async function pastPulls(
  clone: Clone,
  refs: readonly PullRef[],
  { tip, listPaths }: { tip: string; listPaths: readonly string[] },
): Promise<PastPull[]> {
  const heads = refs.map((ref) => ref.head)
  const history = await GitHistory.read(clone, tip, heads)
  const branches = []
  for (const ref of refs) {
    const base = await history.branchPoint(ref.head)
    const arrival = base === undefined ? undefined : history.arrivalOf(base)
    // A base on a side branch may have reached the mainline together with the head.
    const lastBeforeMerge = (history.arrivalOf(ref.head) ?? history.mainline.length) - 1
    branches.push({ ref, base, branchedAt: Math.max(0, Math.min(arrival ?? Infinity, lastBeforeMerge)) })
  }
  branches.sort((a, b) => a.branchedAt - b.branchedAt)

  const treeOf = (oid: string) => history.commit(oid).tree
  const pairs = branches.map(({ ref, base }): TreePair => [treeOf(base ?? ref.head), treeOf(ref.head)])
  const [diffs, lines, outcomes] = await Promise.all([
    changedFiles(clone, pairs),
    changedLines(clone, pairs, listPaths),
    Outcomes.read(clone, history, listPaths, branches[0]?.branchedAt ?? 0),
  ])
  return branches.map(({ ref, base, branchedAt }, at) => ({
    number: ref.number,
    head: ref.head,
    base,
    subject: history.commit(ref.head).subject,
    diff: diffs[at] ?? [],
    outcome: outcomes.of(ref, lines[at] ?? { added: [], removed: [] }, branchedAt),
  }))
}
