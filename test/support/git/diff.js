const EMPTY_TREE = '4b825dc642cb6eb9a060e54bf8d69288fbee4904'
const STATUSES = { A: 'added', D: 'removed', M: 'modified', R: 'renamed', T: 'changed' }

/** The unified diff between two commits, and its files in the shape that REST gives them. */
export function diff(store, from, to) {
  const { text: output } = store.ask('diff-tree', '-r', '-M', '-z', '--raw', '-p', from ?? EMPTY_TREE, to)
  if (output === '') return { text: '', files: [] }
  const end = output.indexOf('\0\0')
  const fields = output.slice(0, end).split('\0')
  const text = output.slice(end + 2)
  const sections = text.split(/^(?=diff --git )/m)
  const files = []
  while (fields.length > 0) {
    const [, , before, after, [letter]] = fields.shift().split(' ')
    const previous = letter === 'R' ? fields.shift() : undefined
    // Git prints a change of type, such as a file turned symlink, as a removal and an addition.
    const patch = sections
      .splice(0, letter === 'T' ? 2 : 1)
      .map((section) => /(?<=\n)@@ .*/s.exec(section)?.[0] ?? '')
      .join('')
    const count = (sign) => patch.split('\n').filter((line) => line.startsWith(sign)).length
    files.push({
      sha: letter === 'D' ? before : after,
      filename: fields.shift(),
      previous_filename: previous,
      status: STATUSES[letter],
      additions: count('+'),
      deletions: count('-'),
      changes: count('+') + count('-'),
      patch: patch.slice(0, -1) || undefined,
    })
  }
  return { text, files }
}

export function isInHunk(patch, line, side) {
  return [...patch.matchAll(/^@@ -(\S+) \+(\S+) @@/gm)].some(([, left, right]) => {
    const [start, length = 1] = (side === 'LEFT' ? left : right).split(',').map(Number)
    return line >= start && line < start + length
  })
}
