import { history, readCommit } from '../git/commits.js'
import { entryAt, readTree } from '../git/trees.js'
import { found } from '../model/failures.js'
import { idOfName } from '../model/identity.js'
import { timestamp } from '../model/time.js'
import { checkSuites, rollupNode } from './checks.js'
import { connection } from './connection.js'

const MAX_TEXT_BYTES = 512_000
// Git calls a file binary if there is a zero byte this early in it.
const SNIFFED_BYTES = 8000

export function objectNode(github, oid) {
  const toNode = { commit: commitNode, tree: treeNode, blob: blobNode }[github.store.read(oid)?.type]
  return toNode?.(github, oid)
}

const signatureNode = ({ name, email, date, login }) => ({
  __typename: 'GitActor',
  name,
  email,
  date: timestamp(date),
  user: login ? { __typename: 'User', login, databaseId: idOfName(login) } : null,
})

function commitNode(github, oid) {
  const { message, author, committer, parents, tree } = readCommit(github.store, oid)
  return {
    __typename: 'Commit',
    oid,
    message,
    messageHeadline: message.split('\n')[0],
    authoredDate: timestamp(author.date),
    committedDate: timestamp(committer.date),
    author: signatureNode(author),
    committer: signatureNode(committer),
    parents: (args) => connection(parents, args, (parent) => commitNode(github, parent)),
    history: (args) =>
      connection(history(github.store, oid, args), args, (commit) => commitNode(github, commit.oid)),
    tree: () => treeNode(github, tree),
    file: ({ path }) =>
      entryNode(
        github,
        found(entryAt(github.store, tree, path), `Could not resolve file for path '${path}'.`),
      ),
    statusCheckRollup: () => rollupNode(github, oid),
    checkSuites: (args) => connection(checkSuites(github, oid), args),
  }
}

const entryNode = (github, { name, type, mode, oid }) => ({
  __typename: 'TreeEntry',
  name,
  type,
  oid,
  mode: parseInt(mode, 8),
  size: () => (type === 'blob' ? github.store.read(oid).content.length : 0),
  object: () => (type === 'commit' ? null : objectNode(github, oid)),
})

function treeNode(github, oid) {
  const entries = () => readTree(github.store, oid).map((entry) => entryNode(github, entry))
  return { __typename: 'Tree', oid, entries }
}

function blobNode({ store }, oid) {
  const { content } = store.read(oid)
  const isBinary = content.subarray(0, SNIFFED_BYTES).includes(0)
  return {
    __typename: 'Blob',
    oid,
    byteSize: content.length,
    isBinary,
    isTruncated: !isBinary && content.length > MAX_TEXT_BYTES,
    text: () => (isBinary ? null : content.toString('utf8', 0, MAX_TEXT_BYTES)),
  }
}
