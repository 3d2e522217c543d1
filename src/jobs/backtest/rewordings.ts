// Where somebody else changed a contributor's lines on the contributor's own branch.
import type { Clone } from '../../io/git/clone.js'
import type { Commit, GitHistory } from '../../io/git/history.js'
import { changedLines, type TreePair } from '../../io/git/tree-diff.js'

interface Branch {
  head: string
  base: string | undefined
}

/** One person may commit from a laptop and from the web, under two names or two addresses. */
const isSamePerson = ({ author: one }: Commit, { author: other }: Commit) =>
  one.name.toLowerCase() === other.name.toLowerCase() || one.email.toLowerCase() === other.email.toLowerCase()

/** For the head of each reworded branch, the commit that its author had left. */
export async function commitsBeforeRewording(
  clone: Clone,
  history: GitHistory,
  branches: readonly Branch[],
  listPaths: readonly string[],
): Promise<Map<string, string>> {
  const byOthers = branches.flatMap(({ head, base }) => {
    const [first, ...later] = base === undefined ? [] : history.commitsOfBranch(head, base)
    return later
      .filter((commit) => first && !isSamePerson(commit, first))
      .map(({ tree, parents: [parent = ''] }) => ({ head, tree, parent }))
  })
  const steps = byOthers.map(({ parent, tree }): TreePair => [history.commit(parent).tree, tree])
  const lines = await changedLines(clone, steps, listPaths)
  const rewordings = byOthers.filter((_commit, at) => lines[at]?.removed.length)
  return new Map(rewordings.reverse().map(({ head, parent }) => [head, parent]))
}
