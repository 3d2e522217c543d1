// Data files -> the list that they hold.
import type { Folder } from '../folder.js'
import type { LearntList } from '../lessons.js'

export interface DataList extends LearntList {
  /** How many of the entries keep `format`. */
  accepted: number
}

export interface DataHints {
  /** The paths and globs that the user has given. */
  named?: readonly string[]
  /** Files that a generator, a notice or the guide names. */
  sources: readonly string[]
  readme?: { path: string; urls: string[]; isGenerated: boolean }
}

export const learnDataList: (folder: Folder, hints: DataHints) => Promise<DataList | undefined> = () =>
  Promise.resolve(undefined)
