// Objects, branches and pull requests that the token makes.
import { divergence, readCommit, writeCommit } from '../git/commits.js'
import { editTree } from '../git/trees.js'
import { found, Refusal } from '../model/failures.js'
import { openPull } from '../model/pulls.js'
import { requirePostable } from './issues.js'
import { pullShape } from './pulls.js'
import { gitCommitShape } from './shapes.js'

const writing = (answer) => ({ needs: 'contents:write', answer })
const created = (body) => ({ status: 201, body })

function setBranch({ github, store }, ref, sha) {
  store.setRef(ref, sha)
  github.writes.push({ kind: 'branch', ref, sha })
  return { ref, object: { type: 'commit', sha } }
}

function createPull({ github, store, body: { title, body, head: headRef, base } }) {
  if (!github.settings.workflowsMayOpenPulls)
    throw new Refusal(403, 'GitHub Actions is not permitted to create or approve pull requests.')
  const head = store.ref(`refs/heads/${headRef}`)
  const isOpenAlready = github.pulls.some(
    (pull) => !pull.fork && pull.headRef === headRef && pull.state === 'open',
  )
  if (!head || isOpenAlready || divergence(store, github.tip, head).ahead.length === 0)
    throw new Refusal(422, 'Validation Failed')
  requirePostable(body)
  const pull = openPull(github, { title, body, headRef, head, base, fork: false, author: github.viewer })
  github.writes.push({ kind: 'pull', number: pull.number, title, body })
  return created(pullShape(github, pull))
}

export const gitWriteRoutes = {
  'POST ~/git/blobs': writing(({ store, body }) =>
    created({ sha: store.write('blob', Buffer.from(body.content, body.encoding)) }),
  ),

  'POST ~/git/trees': writing(({ store, body }) => {
    const changes = body.tree.map(({ path, mode, sha }) => [
      path,
      sha && { mode, content: store.read(sha).content },
    ])
    return created({ sha: editTree(store, body.base_tree, Object.fromEntries(changes)) })
  }),

  'POST ~/git/commits': writing(({ github, store, body }) =>
    created(gitCommitShape(readCommit(store, writeCommit(store, { ...body, author: github.viewer })))),
  ),

  'POST ~/git/refs': writing((call) => {
    if (call.store.ref(call.body.ref)) throw new Refusal(422, 'Reference already exists')
    return created(setBranch(call, call.body.ref, call.body.sha))
  }),

  'PATCH ~/git/refs/{+name}': writing((call) => {
    const { store, params, body } = call
    const ref = `refs/${params.name}`
    if (!body.force && divergence(store, found(store.ref(ref)), body.sha).behindBy > 0)
      throw new Refusal(422, 'Update is not a fast forward')
    return { body: setBranch(call, ref, body.sha) }
  }),

  'POST ~/pulls': { needs: 'pull-requests:write', answer: createPull },
}
