// The repository's past as the deletion check reads it: each thing once, and within a budget.
import { Memo } from '../../../io/net/memo.js'
import { rowsOfPatch, textsOf } from '../rows.js'
import type {
  ReviewedFile,
  ChangeSource,
  Difference,
  FileVersion,
  LogFilter,
  LoggedCommit,
} from '../source.js'
import { definitionsIn, type Definition } from './definitions.js'
import { essenceOf } from './likeness.js'

/** A look-up is one request to GitHub. Files are read up to forty to a request. */
export const BUDGET = { lookUps: 100, files: 4000 }

export class OverBudget extends Error {}

export interface Version extends FileVersion {
  definitions(): Definition[]
}

export interface FileEdit extends ReviewedFile {
  /** Both as their essence. */
  added: Set<string>
  removed: string[]
}

export type Edits = Omit<Difference, 'files'> & { files: FileEdit[] }

function editOf(file: ReviewedFile): FileEdit {
  const rows = rowsOfPatch(file.patch ?? '')
  return { ...file, added: new Set(essenceOf(textsOf(rows, '+'))), removed: essenceOf(textsOf(rows, '-')) }
}

export class DeletionHistory {
  readonly spent = { lookUps: 0, files: 0 }
  readonly base: string
  readonly head: string
  readonly #versions = new Memo<Version | undefined>()
  readonly #edits = new Memo<Edits>()
  readonly #logs = new Memo<LoggedCommit[]>()

  constructor(private readonly source: ChangeSource) {
    this.base = source.base
    this.head = source.head
  }

  #spend(what: keyof typeof BUDGET): void {
    if (this.spent[what] === BUDGET[what]) throw new OverBudget()
    this.spent[what]++
  }

  fileAt(commit: string, path: string): Promise<Version | undefined> {
    return this.#versions.get(`${commit}:${path}`, async () => {
      this.#spend('files')
      const version = await this.source.fileAt(commit, path)
      let definitions: Definition[] | undefined
      return (
        version && {
          ...version,
          definitions: () => (definitions ??= definitionsIn(path, version.text ?? '')),
        }
      )
    })
  }

  compare(from: string, to: string): Promise<Edits> {
    return this.#edits.get(`${from}...${to}`, async () => {
      this.#spend('lookUps')
      const difference = await this.source.compare(from, to)
      return { ...difference, files: difference.files.map(editOf) }
    })
  }

  log(from: string, filter: LogFilter): Promise<LoggedCommit[]> {
    return this.#logs.get(JSON.stringify([from, filter]), async () => {
      this.#spend('lookUps')
      return this.source.log(from, filter)
    })
  }
}
