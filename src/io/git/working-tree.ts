import { cp, mkdir, mkdtemp, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join, resolve } from 'node:path'
import { Clone } from './clone.js'

/**
 * Gives `work` the tree that `git commit --all` would record with `newFiles` added, line endings converted as git would, and a view of
 * the clone that can read it. The index and the objects are scratch copies, so the clone stays as it is.
 */
export async function withWorkingTree<T>(
  clone: Clone,
  work: (view: Clone, tree: string) => Promise<T>,
  newFiles: readonly string[] = [],
): Promise<T> {
  const pathOf = async (name: string) =>
    resolve(clone.root, await clone.git(['rev-parse', '--git-path', name]))
  const scratch = await mkdtemp(join(tmpdir(), 'listkeeper-'))
  try {
    const [index, objects] = [join(scratch, 'index'), join(scratch, 'objects')]
    await mkdir(objects)
    // Git rereads the files that are as new as the index, so the copy must be no newer.
    await cp(await pathOf('index'), index, { preserveTimestamps: true })
    const view = new Clone(clone.root, false, {
      GIT_INDEX_FILE: index,
      GIT_OBJECT_DIRECTORY: objects,
      // In quotes, since a colon would end the path.
      GIT_ALTERNATE_OBJECT_DIRECTORIES: JSON.stringify(await pathOf('objects')),
    })
    await view.git(['add', '--update'])
    if (newFiles.length > 0)
      await view.git(['update-index', '--add', '-z', '--stdin'], `${newFiles.join('\0')}\0`)
    return await work(view, await view.git(['write-tree']))
  } finally {
    await rm(scratch, { recursive: true, force: true })
  }
}

export async function untrackedFiles(clone: Clone): Promise<string[]> {
  const listing = await clone.git(['ls-files', '--others', '--exclude-standard', '-z'])
  return listing.split('\0').filter(Boolean)
}
