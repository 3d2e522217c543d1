// Which pages below a repository are the work of those who keep it.
import type { RepositoryPage } from './forges.js'

/** Left out are issues, pull requests, discussions, attachments, commits, comparisons, and all that comes later. */
const THEIR_OWN = /^(?:\/(?:wikis?|releases|tags|packages|pkgs|actions|pipelines)(?:\/.*)?)?$/i
const FILES = /^\/(?:tree|raw)\/(?:refs\/(?:heads|tags)\/|branch\/|tag\/)?([^/]+)/i
/** A forge serves the commits of every fork and pull request under the original's address too. */
const ANYONES_REF = /^(?:[\da-f]{4,64}|refs|pull|merge-requests|commit)$|[:%~^@]/i

export function isMaintainersPage({ below }: RepositoryPage): boolean {
  const ref = FILES.exec(below)?.[1]
  return ref === undefined ? THEIR_OWN.test(below) : !ANYONES_REF.test(ref)
}
