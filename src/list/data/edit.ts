// Edits -> the new text of a data file, and what must be found in it when it is read again.
import { isMarkdown, type Entry } from '../../../rules/model/entry.js'
import type { ListedEntry } from '../../../rules/model/list.js'
import type { EntryFields, ListEdit } from '../format.js'
import type { DataFile } from './file.js'
import { fitted, Rearrangement } from './rearrange.js'
import type { DataRecord } from './record.js'
import { splicesToSet } from './set-fields.js'
import { lineEndingIn, spliced } from './text.js'

/** An entry that is to stand in the new text. */
interface Expected {
  source: string
  isIt(record: DataRecord): boolean
}

export interface EditedText {
  text: string
  expected: Expected[]
}

const valuesOf = ({ syntax }: Entry) => JSON.stringify(syntax.kind === 'data' && syntax.values())

const unchanged = (old: DataRecord): Expected => ({
  source: old.source,
  isIt: (record) => record.source === old.source && record.content === old.content,
})

const inserted = (entry: Entry, source: string): Expected => ({
  source,
  isIt: (record) => record.entry.url === entry.url && valuesOf(record.entry) === valuesOf(entry),
})

const rewritten = (source: string): Expected => ({ source, isIt: (record) => record.source === source })

function withFields(old: DataRecord, fields: EntryFields): Expected | undefined {
  const source = old.sourceWith(splicesToSet(old, fields))
  const hasFields = ({ entry, sections }: DataRecord) =>
    (fields.name ?? entry.name) === entry.name &&
    (fields.description ?? entry.description) === entry.description &&
    (fields.section === undefined || sections.join('\n') === fields.section) &&
    (fields.description !== undefined || (fields.urls ?? old.entry.urls).join(' ') === entry.urls.join(' '))
  return source === undefined
    ? undefined
    : { source, isIt: (record) => record.source === source && hasFields(record) }
}

/** A file that is not there yet is written as the first entry's own was. */
function newFile(entries: readonly Entry[]): EditedText | undefined {
  const [first, second] = entries
  const frame = first?.syntax.kind === 'data' ? first.syntax.frame() : undefined
  if (!frame) return undefined
  const ending = lineEndingIn(frame.join('') + (first?.source ?? ''))
  const separator = second && /^\s*[\]}]/.test(frame[1]) ? `,${ending}` : ending
  return {
    text: frame[0] + entries.map(({ source }) => source).join(separator) + frame[1],
    expected: entries.map((entry) => inserted(entry, entry.source)),
  }
}

/** `undefined` where an edit cannot be made, or two of them rewrite one entry. */
export function editedText(
  file: DataFile,
  edits: readonly ListEdit[],
  recordOf: (listed: ListedEntry) => DataRecord | undefined,
): EditedText | undefined {
  const placeless = edits.flatMap((edit) => (edit.kind === 'insert' && !edit.place ? edit.entry : []))
  if (placeless.length > 0)
    return file.text === '' && placeless.length === edits.length ? newFile(placeless) : undefined
  const touched = new Map<DataRecord, Record<'before' | 'after', Expected[]> & { own?: Expected[] }>()
  for (const edit of edits) {
    const listed = edit.kind === 'insert' ? edit.place?.neighbour : edit.at
    const record = listed && recordOf(listed)
    if (!record) return undefined
    const there = touched.get(record) ?? { before: [], after: [] }
    touched.set(record, there)
    if (edit.kind === 'insert') {
      if (isMarkdown(edit.entry) || !record.slot.container) return undefined
      there[edit.place?.side ?? 'after'].push(inserted(edit.entry, fitted(edit.entry.source, record)))
      continue
    }
    const own =
      edit.kind === 'set'
        ? withFields(record, edit.fields)
        : edit.kind === 'rewrite' && rewritten(edit.source)
    if (own === undefined || there.own) return undefined
    there.own = own ? [own] : []
  }
  const inPlaceOf = (record: DataRecord) => {
    const { before = [], own = [unchanged(record)], after = [] } = touched.get(record) ?? {}
    return [...before, ...own, ...after]
  }
  const expected = file.records.flatMap(inPlaceOf)
  // A file for one entry goes with it. A list's only file stays, though it is empty.
  const isOwnFile =
    file.records.length === 1 && file.frame && file.records[0]?.slot.container?.kind !== 'list'
  if (expected.length === 0 && isOwnFile) return { text: '', expected }
  const sources = new Map(
    [...touched.keys()].map((record) => [record, inPlaceOf(record).map(({ source }) => source)]),
  )
  const text = spliced(file.text, new Rearrangement(file, sources).splices)
  return text === undefined ? undefined : { text, expected }
}
