import { posix } from 'node:path'
import { entryAt, readTree } from '../git/trees.js'
import { found } from '../model/failures.js'
import { accepts, requestedCommit } from './lookups.js'

const MAX_INLINE_BYTES = 1024 * 1024
const SYMLINK = '120000'
const CONTENT_TYPES = { blob: 'file', tree: 'dir', commit: 'submodule' }

const base64 = (content) => ({
  encoding: 'base64',
  content: content.toString('base64').replace(/.{1,60}/g, '$&\n'),
})

const sizeOf = (store, { type, oid }) => (type === 'blob' ? store.read(oid).content.length : undefined)

function listTree(store, oid, recursive, folder = '') {
  return readTree(store, oid).flatMap((entry) => {
    const { type, oid: sha } = entry
    const path = posix.join(folder, entry.name)
    const item = { path, mode: entry.mode.padStart(6, '0'), type, sha, size: sizeOf(store, entry) }
    return recursive && type === 'tree' ? [item, ...listTree(store, sha, recursive, path)] : [item]
  })
}

function contents(call, path) {
  const { store } = call
  const { tree } = requestedCommit(call, call.query.ref)
  const describe = (entry, path) => ({
    type: entry.mode === SYMLINK ? 'symlink' : CONTENT_TYPES[entry.type],
    name: entry.name,
    path,
    sha: entry.oid,
    size: sizeOf(store, entry) ?? 0,
  })

  let entry = found(entryAt(store, tree, path))
  if (entry.type === 'tree') {
    return { body: readTree(store, entry.oid).map((child) => describe(child, posix.join(path, child.name))) }
  }
  // Unlike the git routes, this one follows a symlink to a file.
  if (entry.mode === SYMLINK) {
    const target = entryAt(store, tree, posix.join(path, '..', store.read(entry.oid).content.toString()))
    if (target?.type === 'blob') entry = target
  }
  const description = describe(entry, path)
  if (description.type !== 'file') return { body: description }
  const { content } = store.read(entry.oid)
  if (accepts(call, 'raw')) return { body: content }
  const inline = content.length > MAX_INLINE_BYTES ? { encoding: 'none', content: '' } : base64(content)
  return { body: { ...description, ...inline } }
}

const readable = (answer) => ({ needs: 'contents', anyRepository: true, answer })

export const fileRoutes = {
  'GET ~/git/blobs/{sha}': readable((call) => {
    const { sha } = call.params
    const object = call.store.read(sha)
    const content = found(object?.type === 'blob' ? object.content : undefined)
    return { body: accepts(call, 'raw') ? content : { sha, size: content.length, ...base64(content) } }
  }),

  'GET ~/git/trees/{+revision}': readable((call) => {
    const { store, params, query } = call
    const isTree = /^[0-9a-f]{40}$/.test(params.revision) && store.read(params.revision)?.type === 'tree'
    const sha = isTree ? params.revision : requestedCommit(call, params.revision).tree
    return { body: { sha, truncated: false, tree: listTree(store, sha, 'recursive' in query) } }
  }),

  'GET ~/contents': readable((call) => contents(call, '')),

  'GET ~/contents/{+path}': readable((call) => contents(call, call.params.path)),

  'GET ~/readme': readable((call) => {
    const files = listTree(call.store, requestedCommit(call, call.query.ref).tree, true)
    const readme = ['.github', '.', 'docs']
      .flatMap((folder) => files.filter(({ path }) => posix.dirname(path) === folder))
      .find(({ path }) => /^readme(\.|$)/i.test(posix.basename(path)))
    return contents(call, found(readme).path)
  }),
}
