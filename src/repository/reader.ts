// What is asked of a repository, be it on GitHub or in a clone.
import type { ChangedFile } from '../../rules/model/submission.js'

export interface TreeFile {
  path: string
  /** In octal, as git writes it: `100644`. */
  mode: string
  oid: string
  /** In bytes, where it is known before the file is read. */
  size?: number
}

export const isRegularFile = ({ mode }: Pick<TreeFile, 'mode'>): boolean => mode.startsWith('100')

export interface RepositoryReader {
  /** What `commit` holds at `path`, in any letter case. The result's `path` is as the commit spells it. */
  find(commit: string, path: string): Promise<TreeFile | undefined>
  /** Every file of `commit`. */
  files(commit: string): Promise<TreeFile[]>
  /** Files that are asked for together are read together. */
  bytes(file: TreeFile): Promise<Buffer>
}

export type Sides = Record<'base' | 'head', TreeFile | undefined>

/** What a branch does, from its branch point to its head. */
export interface Diff {
  files: ChangedFile[]
  /** One of `files`, on either side. */
  sidesOf(path: string): Promise<Sides>
  /** Whether git will merge from that branch point alone. */
  hasOneBase(): Promise<boolean>
}

/** Why there is no diff to be had, as a sentence. */
export interface NoDiff {
  reason: string
}
