// The files to learn from: a folder's own, or the default branch's if it is a bare clone.
import { readdir, readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { Clone, requireDirectory } from '../../io/git/clone.js'
import { isRegularFile } from '../../repository/reader.js'
import { defaultBranch } from '../../io/git/default-branch.js'
import { changedLines, type LineChanges, type TreePair } from '../../io/git/tree-diff.js'
import { messageOf, RunError } from '../../run-error.js'

export interface Folder {
  /** With forward slashes. Links are left out, since the action does not follow them. */
  paths: string[]
  /** Without those that git does not know. Outside a clone, all. */
  committedPaths: string[]
  isBare: boolean
  read(path: string): Promise<Uint8Array>
  /** The latest changes to `paths`, newest first. None outside a clone. */
  changesTo(paths: readonly string[]): Promise<LineChanges[]>
}

const DEEPEST_FOLDER = 3
const MOST_CHANGES = 200

async function pathsUnder(directory: string, prefix = '', depth = 0): Promise<string[]> {
  const entries = await readdir(join(directory, prefix), { withFileTypes: true }).catch(() => [])
  const paths = entries.filter((entry) => entry.isFile()).map(({ name }) => prefix + name)
  for (const entry of depth < DEEPEST_FOLDER ? entries : []) {
    if (entry.isDirectory() && !/^(?:\.(?!github$)|node_modules$)/.test(entry.name)) {
      paths.push(...(await pathsUnder(directory, `${prefix}${entry.name}/`, depth + 1)))
    }
  }
  return paths
}

async function changesTo(clone: Clone, tip: string, paths: readonly string[]): Promise<LineChanges[]> {
  const args = ['rev-list', '--first-parent', `--max-count=${MOST_CHANGES + 1}`, '--format=%T', tip]
  const trees =
    (await clone.git([...args, '--', ...paths.map((path) => `:(literal)${path}`)])).match(/^\w+$/gm) ?? []
  const steps = trees.slice(1).map((older, at): TreePair => [older, trees[at] ?? older])
  return changedLines(clone, steps, paths)
}

async function committedFolder(clone: Clone): Promise<Folder> {
  const { tip } = await defaultBranch(clone)
  const paths = (await clone.files(tip)).filter(isRegularFile).map((file) => file.path)
  return {
    paths,
    committedPaths: paths,
    isBare: clone.isBare,
    read: (path) => clone.blob(`${tip}:${path}`),
    changesTo: (some) => changesTo(clone, tip, some),
  }
}

export async function openFolder(directory: string): Promise<Folder> {
  await requireDirectory(directory)
  // History only adds to what the entries show, so a folder that git cannot read will do.
  const clone = await Clone.open(directory).catch(() => undefined)
  if (clone?.isBare) return committedFolder(clone)
  const head = await clone?.commit('HEAD')
  const paths = await pathsUnder(directory)
  const known = new Set(clone && head ? (await clone.files(head)).map((file) => file.path) : [])
  const committedPaths = paths.filter((path) => known.has(path))
  return {
    paths,
    committedPaths: committedPaths.length > 0 ? committedPaths : paths,
    isBare: false,
    read: (path) =>
      readFile(join(directory, path)).catch((error: unknown) => {
        throw new RunError(`${path} cannot be read (${messageOf(error)}). Check its permissions.`)
      }),
    changesTo: async (some) => (clone && head ? changesTo(clone, head, some) : []),
  }
}
