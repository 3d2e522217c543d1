import { editTree, entryAt } from './trees.js'

const NOREPLY = '@users.noreply.github.com'
const parsed = new WeakMap()
let serial = 0

export function writeCommit(store, options) {
  const { parents = [], changes = {}, message = 'Update the list', author = 'maintainer' } = options
  const { authoredAt = new Date(), committedAt = authoredAt } = options
  const tree = options.tree ?? editTree(store, parents[0] && readCommit(store, parents[0]).tree, changes)
  const signature = (date) => `${author} <${author}${NOREPLY}> ${Math.floor(new Date(date) / 1000)} +0000`
  const headers = [
    `tree ${tree}`,
    ...parents.map((parent) => `parent ${parent}`),
    `author ${signature(authoredAt)}`,
    `committer ${signature(committedAt)}`,
    // Otherwise twin pull requests opened in the same second would share a head, and with it their checks.
    `serial ${++serial}`,
  ]
  return store.write('commit', Buffer.from(`${headers.join('\n')}\n\n${message}\n`))
}

export function readCommit(store, oid) {
  const object = store.read(oid)
  if (!parsed.has(object)) parsed.set(object, { oid, ...parseCommit(object.content.toString()) })
  return parsed.get(object)
}

function parseCommit(text) {
  const end = text.indexOf('\n\n')
  const lines = text.slice(0, end).split('\n')
  const header = (key) =>
    lines.filter((line) => line.startsWith(`${key} `)).map((line) => line.slice(key.length + 1))
  return {
    tree: header('tree')[0],
    parents: header('parent'),
    author: parseSignature(header('author')[0]),
    committer: parseSignature(header('committer')[0]),
    message: text.slice(end + 2).trimEnd(),
  }
}

function parseSignature(text) {
  const [, name, email, seconds] = /^(.*) <(.*)> (-?\d+)/.exec(text)
  const login = email.endsWith(NOREPLY) ? email.slice(0, -NOREPLY.length).replace(/^\d+\+/, '') : undefined
  return { name, email, login, date: new Date(seconds * 1000) }
}

/** Every commit that `oid` reaches, children before their parents. */
function ancestry(store, oid) {
  const seen = new Set()
  const parentsFirst = []
  const stack = [{ oid }]
  while (stack.length > 0) {
    const step = stack.pop()
    if (step.done) parentsFirst.push(step.done)
    else if (!seen.has(step.oid)) {
      seen.add(step.oid)
      const commit = readCommit(store, step.oid)
      stack.push({ done: commit }, ...commit.parents.map((oid) => ({ oid })))
    }
  }
  return parentsFirst.reverse()
}

export function history(store, oid, { path, since, until } = {}) {
  const versionIn = (id) => id && entryAt(store, readCommit(store, id).tree, path)?.oid
  const touchesPath = ({ oid, parents }) =>
    parents.length > 0 ? parents.every((parent) => versionIn(parent) !== versionIn(oid)) : versionIn(oid)
  return ancestry(store, oid)
    .filter(({ committer }) => !since || committer.date >= new Date(since))
    .filter(({ committer }) => !until || committer.date <= new Date(until))
    .filter((commit) => !path || touchesPath(commit))
}

/** How `head` stands to `base`: where they parted, and the commits that it adds, oldest first. */
export function divergence(store, base, head) {
  const inBase = new Set(ancestry(store, base))
  const inHead = ancestry(store, head)
  const ahead = inHead.filter((commit) => !inBase.has(commit)).reverse()
  const mergeBase = inHead.find((commit) => inBase.has(commit))?.oid
  return { mergeBase, ahead, behindBy: inBase.size - (inHead.length - ahead.length) }
}

/** The tree that merging `head` into `base` gives, or undefined on a conflict. */
export function mergedTree(store, base, head) {
  const { mergeBase } = divergence(store, base, head)
  if (mergeBase === undefined) return undefined
  if (mergeBase === base) return readCommit(store, head).tree
  const { ok, text } = store.ask('merge-tree', '--write-tree', base, head)
  return ok ? text.trim() : undefined
}
