import { readCommit } from '../git/commits.js'
import { found, Refusal } from '../model/failures.js'
import { allIssues } from '../model/pulls.js'
import { resolveRevision } from '../model/repositories.js'
import { inOrderOf } from '../model/time.js'

const numbered = (threads, { number }) => found(threads.find((thread) => thread.number === Number(number)))

export const requestedPull = ({ github, params }) => numbered(github.pulls, params)

/** The issue routes serve pull requests too. */
export const requestedThread = ({ github, params }) =>
  numbered([...github.pulls, ...allIssues(github)], params)

export function requestedThreads({ query: { state = 'open', sort, direction = 'desc' } }, threads) {
  const matching = threads.filter((thread) => state === 'all' || thread.state === state)
  return inOrderOf(sort === 'updated' ? 'updatedAt' : 'createdAt', matching, {
    descending: direction === 'desc',
  })
}

export function requestedCommit({ store, repository }, revision) {
  if (repository.isEmpty) throw new Refusal(409, 'Git Repository is empty.')
  const oid = found(resolveRevision(store, repository, revision))
  return found(store.read(oid).type === 'commit' ? readCommit(store, oid) : undefined)
}

export const accepts = ({ request }, format) =>
  new RegExp(`\\.${format}\\b`).test(request.headers.accept ?? '')
