import { divergence, history, readCommit } from '../git/commits.js'
import { diff } from '../git/diff.js'
import { found, Refusal } from '../model/failures.js'
import { accepts, requestedCommit } from './lookups.js'
import { paged } from './paging.js'
import { commitShape, gitCommitShape } from './shapes.js'

const MAX_FILES = 300
const MAX_COMMITS = 250
const MAX_DIFF_LINES = 20_000

export function diffReply({ text, files }) {
  if (files.length > MAX_FILES || text.split('\n').length > MAX_DIFF_LINES) {
    throw new Refusal(406, 'Sorry, the diff exceeded the maximum size.', { errors: [{ code: 'too_large' }] })
  }
  return { body: text }
}

function compare(call) {
  const { store, params, query } = call
  const [base, head] = [params.base, params.head].map((revision) => requestedCommit(call, revision))
  const { mergeBase, ahead, behindBy } = divergence(store, base.oid, head.oid)
  const changes = diff(
    store,
    found(mergeBase, `No common ancestor between ${base.oid} and ${head.oid}.`),
    head.oid,
  )
  if (accepts(call, 'diff')) return diffReply(changes)

  const isPaged = query.page || query.per_page
  const { headers, body: commits } = isPaged ? paged(call, ahead) : { body: ahead.slice(-MAX_COMMITS) }
  const [unlessBehind, ifBehind] = ahead.length > 0 ? ['ahead', 'diverged'] : ['identical', 'behind']
  const body = {
    status: behindBy > 0 ? ifBehind : unlessBehind,
    base_commit: commitShape(base),
    merge_base_commit: commitShape(readCommit(store, mergeBase)),
    ahead_by: ahead.length,
    behind_by: behindBy,
    total_commits: ahead.length,
    commits: commits.map(commitShape),
    files: query.page > 1 ? undefined : changes.files.slice(0, MAX_FILES),
  }
  return { headers, body }
}

const readable = (answer) => ({ needs: 'contents', anyRepository: true, answer })

export const commitRoutes = {
  'GET ~/compare/{+base}...{+head}': readable(compare),

  'GET ~/commits': readable((call) => {
    const { oid } = requestedCommit(call, call.query.sha)
    return paged(call, history(call.store, oid, call.query), commitShape)
  }),

  'GET ~/commits/{revision}': readable((call) => {
    const commit = requestedCommit(call, call.params.revision)
    const changes = diff(call.store, commit.parents[0], commit.oid)
    if (accepts(call, 'diff')) return diffReply(changes)
    return { body: { ...commitShape(commit), files: changes.files.slice(0, MAX_FILES) } }
  }),

  'GET ~/git/commits/{sha}': readable((call) => ({
    body: gitCommitShape(requestedCommit(call, call.params.sha)),
  })),

  'GET ~/git/ref/{+name}': readable((call) => {
    const ref = `refs/${call.params.name}`
    return { body: { ref, object: { type: 'commit', sha: found(call.repository.ref(ref)) } } }
  }),
}
