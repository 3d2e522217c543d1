const DIRECTORY = '40000'
const TYPES = { [DIRECTORY]: 'tree', 160000: 'commit' }

export function readTree(store, oid) {
  const { content } = store.read(oid)
  const entries = []
  for (let start = 0; start < content.length;) {
    const space = content.indexOf(' ', start)
    const end = content.indexOf(0, space)
    const mode = content.toString('latin1', start, space)
    const name = content.toString('utf8', space + 1, end)
    start = end + 21
    entries.push({ mode, name, type: TYPES[mode] ?? 'blob', oid: content.toString('hex', end + 1, start) })
  }
  return entries
}

export function entryAt(store, tree, path) {
  let entry = { mode: DIRECTORY, name: '', type: 'tree', oid: tree }
  for (const name of path.split('/').filter(Boolean)) {
    if (entry?.type !== 'tree') return undefined
    entry = readTree(store, entry.oid).find((child) => child.name === name)
  }
  return entry
}

/** The id of `tree` after `changes`, which maps a path to its content, `{ content, mode }`, or null. */
export function editTree(store, tree, changes) {
  const entries = new Map((tree ? readTree(store, tree) : []).map((entry) => [entry.name, entry]))
  const nested = new Map()
  for (const [path, change] of Object.entries(changes)) {
    const [name, ...rest] = path.split('/')
    if (rest.length > 0) nested.set(name, { ...nested.get(name), [rest.join('/')]: change })
    else if (change === null) entries.delete(name)
    else entries.set(name, { name, ...writeFile(store, change, entries.get(name)) })
  }
  for (const [name, inner] of nested) {
    const before = entries.get(name)
    const oid = editTree(store, before?.type === 'tree' ? before.oid : undefined, inner)
    if (store.read(oid).content.length > 0) entries.set(name, { name, mode: DIRECTORY, oid })
    else entries.delete(name)
  }
  const records = [...entries.values()]
    .sort((a, b) => Buffer.compare(sortKey(a), sortKey(b)))
    .flatMap(({ mode, name, oid }) => [Buffer.from(`${mode} ${name}\0`), Buffer.from(oid, 'hex')])
  return store.write('tree', Buffer.concat(records))
}

function writeFile(store, change, before) {
  const { content = change, mode = before?.mode === '100755' ? before.mode : '100644' } = change
  // A submodule's content is the id of a commit that lives elsewhere.
  const oid = TYPES[mode] === 'commit' ? content : store.write('blob', Buffer.from(content))
  return { mode: String(mode), oid }
}

// Git sorts a directory as if its name ended in a slash.
const sortKey = ({ name, mode }) => Buffer.from(mode === DIRECTORY ? `${name}/` : name)
