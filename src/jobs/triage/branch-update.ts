// Whether a branch needs its base merged in. Being behind is no reason: each update costs a CI run.
import { allOf, quote } from '../../../rules/model/phrases.js'
import { mustBeUpToDate } from '../../io/github/branch-updates.js'
import type { BranchDiff } from '../../io/github/comparisons.js'
import type { Snapshot } from '../../io/github/snapshots.js'
import type { Session } from '../../facts/session.js'

const MOST_COMMITS_BEHIND = 20
const MOST_PATHS_SHOWN = 3

export const pathsOf = ({ files }: BranchDiff): string[] =>
  files.flatMap((file) => [file.filename, ...(file.previous_filename ? [file.previous_filename] : [])])

export async function reasonToUpdate(
  session: Session,
  { home, pull }: Snapshot,
): Promise<string | undefined> {
  const ours = await session.comparisons.between(home.tip, pull.head)
  if (ours.behindBy === 0) return undefined
  if (ours.behindBy > MOST_COMMITS_BEHIND) return `the base has gained ${ours.behindBy} commits`
  const theirs = new Set(pathsOf(await session.comparisons.between(pull.head, home.tip)))
  const shared = pathsOf(ours).filter((path) => theirs.has(path))
  if (shared.length > 0) return `the base changed ${allOf(shared.slice(0, MOST_PATHS_SHOWN).map(quote))} too`
  return (await mustBeUpToDate(session.github, pull)) ? 'branch protection demands it' : undefined
}
