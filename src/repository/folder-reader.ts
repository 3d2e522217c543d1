// A plain folder, read as a repository that has one commit: what is on the disk now.
import { lstat, readdir, readFile } from 'node:fs/promises'
import { join, posix } from 'node:path'
import { findName } from '../list/locate.js'
import { messageOf, RunError } from '../run-error.js'
import type { RepositoryReader, TreeFile } from './reader.js'

const NOT_COMMITTED = ['.git', 'node_modules']

/** It takes any `commit`. A file's path serves as its `oid`, and links are not followed. */
export function folderReader(directory: string): RepositoryReader {
  const entriesIn = (folder: string) =>
    readdir(join(directory, folder), { withFileTypes: true }).catch(() => [])

  async function fileAt(path: string): Promise<TreeFile> {
    const found = await lstat(join(directory, path))
    const mode = found.isFile() ? '100644' : found.isDirectory() ? '040000' : '120000'
    return { path, mode, oid: path, size: found.size }
  }

  async function filesUnder(folder: string): Promise<TreeFile[]> {
    const entries = (await entriesIn(folder)).filter(({ name }) => !NOT_COMMITTED.includes(name))
    const files = entries.map(async (entry) => {
      const path = posix.join(folder, entry.name)
      return entry.isDirectory() ? filesUnder(path) : fileAt(path)
    })
    return (await Promise.all(files)).flat()
  }

  return {
    async find(_commit, path) {
      let found: TreeFile | undefined
      for (const step of path.split('/').filter((name) => name !== '' && name !== '.')) {
        const folder = found?.path ?? ''
        const entries = found && found.mode !== '040000' ? [] : await entriesIn(folder)
        const names = entries.map(({ name }) => name)
        const name = findName(names, step)
        if (name === undefined) return undefined
        found = await fileAt(posix.join(folder, name))
      }
      return found
    },
    files: () => filesUnder(''),
    bytes: ({ path }) =>
      readFile(join(directory, path)).catch((error: unknown) => {
        throw new RunError(`${path} cannot be read (${messageOf(error)}). Check its permissions.`)
      }),
  }
}
