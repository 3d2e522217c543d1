// The files to learn from: a folder's own, or the default branch's if it is a bare clone.
import { readdir, readFile } from 'node:fs/promises'
import { join } from 'node:path'
import pLimit from 'p-limit'
import { Clone, requireDirectory } from '../../io/git/clone.js'
import { defaultBranch } from '../../io/git/default-branch.js'
import { CloneReader } from '../../io/git/reader.js'
import { changedLines, type LineChanges, type TreePair } from '../../io/git/tree-diff.js'
import { isRegularFile } from '../../repository/reader.js'
import { messageOf, RunError } from '../../run-error.js'

export interface PastChange extends LineChanges {
  /** Its commit is titled as GitHub titles a merge or a squash. */
  isPull?: boolean
}

export interface Folder {
  /** With forward slashes. Links are left out, since the action does not follow them. */
  paths: string[]
  /** Without those that git does not know. Outside a clone, all. */
  committedPaths: string[]
  isBare: boolean
  /** Any number may be asked for at once. */
  read(path: string): Promise<Uint8Array>
  /** The latest changes to `paths`, newest first. None outside a clone. */
  changesTo(paths: readonly string[]): Promise<PastChange[]>
}

const DEEPEST_FOLDER = 6
const MOST_CHANGES = 200
const MOST_OPEN_FILES = 32
/** Past this many, the files' folders are asked for, since a command line has an end. */
const MOST_PATHS_NAMED = 300

async function pathsUnder(directory: string, prefix = '', depth = 0): Promise<string[]> {
  const entries = await readdir(join(directory, prefix), { withFileTypes: true }).catch(() => [])
  const paths = entries.filter((entry) => entry.isFile()).map(({ name }) => prefix + name)
  for (const entry of depth < DEEPEST_FOLDER ? entries : []) {
    if (entry.isDirectory() && !/^(?:\.(?!github$)|node_modules$)/.test(entry.name)) {
      for (const path of await pathsUnder(directory, `${prefix}${entry.name}/`, depth + 1)) paths.push(path)
    }
  }
  return paths
}

async function changesTo(clone: Clone, tip: string, all: readonly string[]): Promise<PastChange[]> {
  const paths =
    all.length > MOST_PATHS_NAMED ? [...new Set(all.map((path) => path.replace(/\/.*/, '')))] : all
  const args = ['rev-list', '--first-parent', `--max-count=${MOST_CHANGES + 1}`, '--format=%x00%T %s', tip]
  const log = await clone.git([...args, '--', ...paths.map((path) => `:(literal)${path}`)])
  const commits = [...log.matchAll(/\0(\w+)(.*)/g)].map(([, tree = '', subject = '']) => ({ tree, subject }))
  const steps = commits.slice(1).map(({ tree }, at): TreePair => [tree, commits[at]?.tree ?? tree])
  return (await changedLines(clone, steps, paths)).map((lines, at) => ({
    ...lines,
    isPull: /^ Merge pull request #\d|\(#\d+\)$/.test(commits[at]?.subject ?? ''),
  }))
}

async function committedFolder(clone: Clone): Promise<Folder> {
  const [{ tip }, reader] = [await defaultBranch(clone), new CloneReader(clone)]
  const files = new Map((await reader.files(tip)).filter(isRegularFile).map((file) => [file.path, file]))
  const paths = [...files.keys()]
  return {
    paths,
    committedPaths: paths,
    isBare: clone.isBare,
    read(path) {
      const file = files.get(path)
      return file ? reader.bytes(file) : Promise.reject(new RunError(`${path} is not on the default branch.`))
    },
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
  const inTurn = pLimit(MOST_OPEN_FILES)
  return {
    paths,
    committedPaths: committedPaths.length > 0 ? committedPaths : paths,
    isBare: false,
    read: (path) =>
      inTurn(() => readFile(join(directory, path))).catch((error: unknown) => {
        throw new RunError(`${path} cannot be read (${messageOf(error)}). Check its permissions.`)
      }),
    changesTo: async (some) => (clone && head ? changesTo(clone, head, some) : []),
  }
}
