// The states of the base that a branch has seen. A merge or a rebase moves the merge base past them.
import type { Difference, OwnCommit } from '../source.js'
import type { DeletionHistory } from './history.js'

/** Of 100 commits each. Further back than that, the commit date alone finds the origin. */
const MOST_PAGES = 10
/** Of the commits that a branch merged in between its first and its last merge. */
const MOST_JOINS = 4

async function ownCommits(history: DeletionHistory, change: Pick<Difference, 'commits' | 'commitCount'>) {
  const own = new Map(change.commits.map((commit) => [commit.sha, commit]))
  const firstParents: OwnCommit[] = []
  let root = history.head
  for (;;) {
    const commit = own.get(root)
    if (commit?.parents[0]) {
      firstParents.push(commit)
      root = commit.parents[0]
      continue
    }
    const isCutShort = !commit && own.size < change.commitCount
    const older = isCutShort ? (await history.compare(history.base, root)).commits : []
    if (!older.some(({ sha }) => sha === root)) return { own, firstParents, root }
    for (const each of older) own.set(each.sha, each)
  }
}

/** The tip that `root`'s branch had at `date`. By first parents, since a side branch was not yet merged. */
async function tipAt(history: DeletionHistory, root: string, date: Date): Promise<string> {
  let at = root
  for (let page = 0; page < MOST_PAGES; page++) {
    const newer = new Map((await history.log(at, { since: date })).map((commit) => [commit.sha, commit]))
    if (!newer.has(at)) return at
    for (let commit = newer.get(at); commit; commit = newer.get(at)) {
      if (commit.committedAt <= date || !commit.parents[0]) return at
      at = commit.parents[0]
    }
  }
  return (await history.log(at, { until: date }))[0]?.sha ?? at
}

/** Oldest first: where the branch began, then what it took in, up to the merge base. */
export async function statesSeen(
  history: DeletionHistory,
  change: Pick<Difference, 'commits' | 'commitCount' | 'mergeBase'>,
): Promise<string[]> {
  const { own, firstParents, root } = await ownCommits(history, change)
  if (firstParents.length === 0 || own.has(root)) return [change.mergeBase]
  // A rebase leaves no trace in the parents, but it keeps the author dates.
  const began = Math.min(...firstParents.map(({ authoredAt }) => authoredAt?.getTime() ?? Infinity))
  const origin = Number.isFinite(began) ? await tipAt(history, root, new Date(began)) : root
  const joins = [...own.values()].flatMap(({ parents }) => parents).filter((parent) => !own.has(parent))
  const between = [...new Set(joins)].filter((join) => join !== root && join !== change.mergeBase)
  return [...new Set([origin, root, ...between.slice(-MOST_JOINS), change.mergeBase])]
}
