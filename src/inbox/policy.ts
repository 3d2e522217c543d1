// The policy that the inbox judges by: the repository's, or else the one that `init` would learn.
import type { SessionOptions } from '../facts/session.js'
import { Memo } from '../io/net/memo.js'
import type { Folder } from '../jobs/init/folder.js'
import type { MergeSettings } from '../policy/merge-settings.js'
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

type Adapt = NonNullable<SessionOptions['adaptPolicy']>

/** The same policy gives the same object, since what is derived from one is remembered by it. */
function overriding(merge: Partial<MergeSettings>): (policy: Policy) => Policy {
  const known = new WeakMap<Policy, Policy>()
  return (policy) => {
    const adapted = known.get(policy) ?? { ...policy, merge: { ...policy.merge, ...merge } }
    known.set(policy, adapted)
    return adapted
  }
}

const withoutWaiting = overriding({ 'wait-for-checks-seconds': 0 })
const awaitingApproval = overriding({ approval: 'required' })

export class InboxPolicy {
  /** Once for each run, so that Apply judges as the cards were judged. */
  readonly #learnt = new Memo<Policy>()
  isLearnt = false
  /** Under `merge.approval: off`, a yes lands only what keeps every rule. */
  settlesHolds = true

  /** One pull request's CI must not hold up the rest. */
  readonly forApply: Adapt = async (found, reader, tip) => {
    const policy = found ?? (await this.#learnt.get('', () => learntPolicy(reader, tip)))
    this.isLearnt = !found
    this.settlesHolds = policy.merge.approval !== 'off'
    return withoutWaiting(policy)
  }

  /** Here even one that keeps every rule waits for a yes. */
  readonly forCards: Adapt = async (...given) => awaitingApproval(await this.forApply(...given))
}
