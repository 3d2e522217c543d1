// A data file behind the interface that all formats share.
import { addressesIn } from '../../../rules/model/identity.js'
import type { ListedEntry } from '../../../rules/model/list.js'
import type { Placement } from '../../../rules/model/placement.js'
import type { Unreadable } from '../../../rules/model/submission.js'
import type { ChangedEntry, FileChange, ListDocument, ListEdit } from '../format.js'
import { compareData } from './compare.js'
import { editedText } from './edit.js'
import { DataFile } from './file.js'
import type { DataRules } from './file-of-record.js'
import { misfitOf } from './misfit.js'
import { placementOfRecord } from './placement.js'
import { readTree } from './read-tree.js'
import type { DataRecord } from './record.js'

class DataDocument implements ListDocument {
  #records?: Map<ListedEntry, DataRecord>
  #entries?: ListedEntry[]

  constructor(private readonly file: DataFile) {}

  get path(): string {
    return this.file.path
  }

  get text(): string {
    return this.file.text
  }

  get misfit(): string | undefined {
    return misfitOf(this.file)
  }

  get #byListed(): Map<ListedEntry, DataRecord> {
    const listed = (record: DataRecord): ListedEntry => ({
      name: record.name,
      urls: record.links.map(({ url }) => url),
      file: this.path,
      line: record.line,
      read: () => record.entry,
      headings: () => record.sections,
    })
    return (this.#records ??= new Map(this.file.records.map((record) => [listed(record), record])))
  }

  get entries(): ListedEntry[] {
    return (this.#entries ??= [...this.#byListed.keys()])
  }

  /** What a later document links to may well be listed, so no duplicate hides there. */
  get mentions(): ListDocument['mentions'] {
    const { path: file, text, tree } = this.file
    if (tree.restAt === undefined) return []
    const first = this.file.lineAt(tree.restAt)
    return text
      .slice(tree.restAt)
      .split('\n')
      .flatMap((line, at) => addressesIn(line).map((url) => ({ url, isOwn: true, file, line: first + at })))
  }

  get headings(): ListDocument['headings'] {
    const texts = new Set(this.file.records.flatMap(({ sections }) => sections))
    return [...texts].map((text) => ({ file: this.path, text }))
  }

  placementOf(entry: ListedEntry): Placement {
    const record = this.#byListed.get(entry)
    if (!record) throw new Error(`${entry.name} is no entry of this version of ${this.path}.`)
    return placementOfRecord(this.file, record)
  }

  changesTo(after: this): FileChange {
    const { removed, added, unexplained } = compareData(this.file, after.file)
    return {
      removed: [...removed].map((each) => changedEntryOf(this.file, each)),
      added: [...added].map((each) => changedEntryOf(after.file, each)),
      unexplained,
    }
  }

  edit(edits: readonly ListEdit[]): ListDocument | undefined {
    const edited = editedText(this.file, edits, (listed) => this.#byListed.get(listed))
    const after = edited && readFile(this.path, edited.text, this.file.rules)
    if (!(after instanceof DataFile) || after.records.length !== edited?.expected.length) return undefined
    const isConfirmed =
      after.records.every((record, at) => edited.expected[at]?.isIt(record)) &&
      compareData(this.file, after).unexplained.length === 0
    return isConfirmed ? new DataDocument(after) : undefined
  }
}

function changedEntryOf(file: DataFile, [record, gap]: [DataRecord, number]): ChangedEntry {
  const { entry, slot } = record
  const withoutUrls = ({ syntax }: typeof entry) => syntax.kind === 'data' && syntax.withoutUrls()
  return {
    entry,
    file: file.path,
    placement: placementOfRecord(file, record),
    gap,
    differsInUrlsAlone: (other) =>
      other.urls.length === entry.urls.length &&
      other.urls.join(' ') !== entry.urls.join(' ') &&
      withoutUrls(other) === withoutUrls(entry),
    readLine(source) {
      const read = readFile(
        file.path,
        file.text.slice(0, slot.start) + source + file.text.slice(slot.end),
        file.rules,
      )
      const found = read instanceof DataFile ? read.recordAt(slot.start) : undefined
      return found?.source === source ? found.entry : undefined
    },
  }
}

function readFile(path: string, text: string, rules: DataRules): DataFile | Unreadable {
  const tree = readTree(text, rules.syntax)
  return 'cause' in tree ? tree : new DataFile(path, text, tree, rules)
}

export function readDataDocument(path: string, text: string, rules: DataRules): ListDocument | Unreadable {
  const file = readFile(path, text, rules)
  return file instanceof DataFile ? new DataDocument(file) : file
}
