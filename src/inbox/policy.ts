// The policy that the inbox judges by: the repository's, or else the one that `init` would learn.
import { Memo } from '../io/net/memo.js'
import type { Folder } from '../jobs/init/folder.js'
import type { Policy } from '../policy/policy.js'
import { isRegularFile, type RepositoryReader } from '../repository/reader.js'
import { RunError } from '../run-error.js'

async function folderAt(reader: RepositoryReader, tip: string): Promise<Folder> {
  const files = new Map((await reader.files(tip)).filter(isRegularFile).map((file) => [file.path, file]))
  const paths = [...files.keys()]
  return {
    paths,
    committedPaths: paths,
    isBare: true,
    read(path) {
      const file = files.get(path)
      return file ? reader.bytes(file) : Promise.reject(new RunError(`${path} is not on the default branch.`))
    },
    changesTo: () => Promise.resolve([]),
  }
}

/** A merge with a person's token starts the workflows by itself, so it has none to dispatch. */
async function learntPolicy(reader: RepositoryReader, tip: string): Promise<Policy> {
  const [{ learnPolicy }, folder] = await Promise.all([
    import('../jobs/init/learn-policy.js'),
    folderAt(reader, tip),
  ])
  const { loaded } = await learnPolicy(folder)
  return { ...loaded, merge: { ...loaded.merge, dispatch: [] } }
}

export class InboxPolicy {
  /** Once for each run, so that Apply judges as the cards were judged. */
  readonly #learnt = new Memo<Policy>()
  readonly #adapted = new WeakMap<Policy, Policy>()
  isLearnt = false

  /** Here nothing lands without a yes, and one pull request's CI must not hold up the rest. */
  readonly adapt = async (
    found: Policy | undefined,
    reader: RepositoryReader,
    tip: string,
  ): Promise<Policy> => {
    const policy = found ?? (await this.#learnt.get('', () => learntPolicy(reader, tip)))
    this.isLearnt = !found
    const adapted = this.#adapted.get(policy) ?? {
      ...policy,
      merge: { ...policy.merge, approval: 'required', 'wait-for-checks-seconds': 0 },
    }
    this.#adapted.set(policy, adapted)
    return adapted
  }
}
