// A clone, read as a repository on GitHub is.
import DataLoader from 'dataloader'
import type { ChangedFile } from '../../../rules/model/submission.js'
import { findName } from '../../list/locate.js'
import { Memo } from '../net/memo.js'
import type { Diff, RepositoryReader, TreeFile } from '../../repository/reader.js'
import type { Clone } from './clone.js'
import type { FileDiff } from './tree-diff.js'

export class CloneReader implements RepositoryReader {
  readonly #files = new Memo<TreeFile[]>()
  readonly #blobs = new DataLoader<string, Buffer | undefined>(async (oids) => {
    const blobs = await this.clone.blobs(oids)
    return oids.map((oid) => blobs.get(oid))
  })

  constructor(private readonly clone: Clone) {}

  files(commit: string): Promise<TreeFile[]> {
    return this.#files.get(commit, () => this.clone.files(commit))
  }

  async find(commit: string, wanted: string): Promise<TreeFile | undefined> {
    const files = await this.files(commit)
    const path = findName(
      files.map((file) => file.path),
      wanted,
    )
    return files.find((file) => file.path === path)
  }

  async bytes({ oid }: TreeFile): Promise<Buffer> {
    return (await this.#blobs.load(oid)) ?? Buffer.alloc(0)
  }
}

const STATUSES: Partial<Record<string, ChangedFile['status']>> = {
  M: 'modified',
  A: 'added',
  D: 'removed',
  R: 'renamed',
}

/** The caller has found the one branch point that `changed` starts from. */
export const diffOfClone = (changed: readonly FileDiff[]): Diff => ({
  files: changed.map(({ path, status }) => ({ path, status: STATUSES[status] ?? 'retyped' })),
  sidesOf(path) {
    const file = changed.find((each) => each.path === path)
    const side = (version: FileDiff['before'] | undefined) =>
      version && Number(version.mode) ? { path, ...version } : undefined
    return Promise.resolve({
      base: file?.status === 'R' ? undefined : side(file?.before),
      head: side(file?.after),
    })
  },
  hasOneBase: () => Promise.resolve(true),
})
