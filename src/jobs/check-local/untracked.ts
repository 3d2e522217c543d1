// A new entry may be a new file, which its author has not yet told git about.
import type { Clone } from '../../io/git/clone.js'
import { untrackedFiles } from '../../io/git/working-tree.js'
import { companionTestOf, type ListAtCommit } from '../../repository/changed-files.js'
import { listFileAt } from '../../repository/find-list.js'
import type { RepositoryReader } from '../../repository/reader.js'

/** `newFiles` belong to the list, or come with an entry. */
export async function sortUntracked(
  clone: Clone,
  reader: RepositoryReader,
  { commit, policy, files }: ListAtCommit,
) {
  const [untracked, isCompanion] = await Promise.all([untrackedFiles(clone), companionTestOf(policy, files)])
  const belongs = await Promise.all(
    untracked.map(
      async (path) => isCompanion(path) || (await listFileAt(reader, commit, policy, path)) !== undefined,
    ),
  )
  return {
    newFiles: untracked.filter((_, at) => belongs[at]),
    leftOut: untracked.filter((_, at) => !belongs[at]),
  }
}
