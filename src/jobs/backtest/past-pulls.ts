// A clone's pull request refs -> what each proposed, and what became of it.
import type { Clone } from '../../io/git/clone.js'
import { GitHistory } from '../../io/git/history.js'
import type { PullRef } from '../../io/git/pull-refs.js'
import { changedFiles, changedLines, type FileDiff, type TreePair } from '../../io/git/tree-diff.js'
import { isTaken, type PastOutcome } from '../../report/backtest.js'
import { PastOutcomes } from './outcomes.js'
import { commitsBeforeRewording } from './rewordings.js'

export interface PastPull {
  number: number
  /** Its last commit, or the last before a maintainer reworded what was then taken. */
  head: string
  /** The branch point; `undefined` where the branch has no single one, and so no diff. */
  base: string | undefined
  /** The subject of its last commit. The pull request's own title is not in git. */
  subject: string
  diff: FileDiff[]
  outcome: PastOutcome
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
    branches.push({ ...ref, base, branchedAt: Math.max(0, Math.min(arrival ?? Infinity, lastBeforeMerge)) })
  }
  branches.sort((a, b) => a.branchedAt - b.branchedAt)

  const pairOf = ({ base, head }: { base: string | undefined; head: string }): TreePair => [
    history.commit(base ?? head).tree,
    history.commit(head).tree,
  ]
  const [lines, outcomes, beforeRewording] = await Promise.all([
    changedLines(clone, branches.map(pairOf), listPaths),
    PastOutcomes.read(clone, history, listPaths, branches[0]?.branchedAt ?? 0),
    commitsBeforeRewording(clone, history, branches, listPaths),
  ])
  const pulls = []
  for (const [at, branch] of branches.entries()) {
    const outcome = outcomes.of(branch, lines[at] ?? { added: [], removed: [] }, branch.branchedAt)
    // To replay the maintainer's own words would flatter the policy.
    const sent = isTaken({ outcome }) ? beforeRewording.get(branch.head) : undefined
    const { number, head, base } = branch
    pulls.push(
      sent === undefined
        ? { number, head, base, outcome }
        : { number, head: sent, base: await history.branchPoint(sent), outcome: 'taken-edited' as const },
    )
  }
  const diffs = await changedFiles(clone, pulls.map(pairOf))
  return pulls.map((pull, at) => ({
    ...pull,
    subject: history.commit(pull.head).subject,
    diff: diffs[at] ?? [],
  }))
}
