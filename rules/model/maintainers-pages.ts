// Which pages below a repository are the work of those who keep it.
import type { RepositoryPage } from './forges.js'

/** An allow-list, so an issue, a pull request, an attachment, a commit or a run's artifact is on neither. */
const THEIR_OWN = /^\/(?:wikis?|releases|tags|packages|pkgs|graphs|(?:actions\/)?workflows)(?:\/|$)/i
/** The front, and the overviews that badges link to. */
const OVERVIEW = /^(?:\/(?:actions|pipelines|commits|issues|pulls|stargazers|forks|network|pulse))?$/i
const FILES = /^\/(?:tree|raw)\/(?:refs\/(?:heads|tags)\/|branch\/|tag\/)?([^/]+)/i
/** A forge serves the commits of every fork and pull request under the original's address too. */
const ANYONES_REF = /^(?:[\da-f]{4,64}|refs|pull|merge-requests|commit)$|[:%~^@]/i

export function isMaintainersPage({ below }: RepositoryPage): boolean {
  const ref = FILES.exec(below)?.[1]
  return ref === undefined ? THEIR_OWN.test(below) || OVERVIEW.test(below) : !ANYONES_REF.test(ref)
}
