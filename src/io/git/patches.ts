import type { Clone } from './clone.js'
import { changedFiles, type FileDiff } from './tree-diff.js'

export interface FilePatch extends FileDiff {
  previousPath: string
  /** Unified hunks without a file header. Absent for a binary file, a bare rename or a change of type. */
  patch: string | undefined
}

function hunksOf(section = ''): string | undefined {
  const start = section.indexOf('\n@@ ')
  return start < 0 ? undefined : section.slice(start + 1)
}

/** The new path of each renamed file, by its old one. */
export async function renamesBetween(clone: Clone, from: string, to: string): Promise<Map<string, string>> {
  const options = ['-r', '--find-renames', '--name-status', '-z', '--diff-filter=R']
  const listing = await clone.git(['diff-tree', ...options, from, to])
  return new Map(
    [...listing.matchAll(/R\d*\0([^\0]+)\0([^\0]+)\0/gy)].map(([, old = '', path = '']) => [old, path]),
  )
}

/** The files that differ between two commits, each with its patch. */
export async function patchesBetween(clone: Clone, from: string, to: string): Promise<FilePatch[]> {
  const [before = '', after = ''] = (await clone.git(['rev-parse', `${from}^{tree}`, `${to}^{tree}`])).split(
    '\n',
  )
  const [[files = []], renames, patches] = await Promise.all([
    changedFiles(clone, [[before, after]]),
    renamesBetween(clone, before, after),
    clone.git(['diff-tree', '-r', '--find-renames', '--patch', before, after]),
  ])
  const previous = new Map([...renames].map(([old, path]) => [path, old]))
  // They come in the order of the files. One that changes its type has two.
  const sections = patches.split('\ndiff --git ')
  return files.map((file) => {
    const [section] = sections.splice(0, file.status === 'T' ? 2 : 1)
    const patch = file.status === 'T' ? undefined : hunksOf(section)
    return { ...file, previousPath: previous.get(file.path) ?? file.path, patch }
  })
}
