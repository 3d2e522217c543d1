// Writing to a Markdown list: turn each edit into lines, read the result again, and confirm that nothing else changed.
import type { ListEdit } from '../../format.js'
import { isBlank } from '../../lines.js'
import type { ParsedMarkdown } from './parsed.js'
import { withFields } from './fields.js'
import { insertionOf, separatorNear } from './insertion.js'
import { hasNested, sameApartFrom } from './isolation.js'
import { withLineEdits, type LineEdit } from './line-edits.js'

function lineEditsOf(list: ParsedMarkdown, edit: ListEdit): LineEdit[] | undefined {
  if (edit.kind === 'insert') return edit.place && insertionOf(list, edit.entry, edit.place)
  const { line } = edit.at
  const item = list.itemAt(line - 1)
  if (!item) return undefined
  if (edit.kind === 'remove') return hasNested(list.tokens, item) ? undefined : [{ kind: 'remove', line }]
  if (edit.kind === 'rewrite') return [{ kind: 'replace', line, text: edit.source }]
  // Only its first line could be rewritten, and the rest of the old description would stay.
  if (edit.fields.description !== undefined && item.content.includes('\n')) return undefined
  const read = (source: string) => (item.form === 'row' ? list.readRow(item, source) : list.readLine(source))
  const entry = read(list.lines[item.line] ?? '')
  const separator = edit.fields.description === undefined ? '' : separatorNear(list, item)
  const text = entry && withFields(entry, edit.fields, separator, read)
  return text === undefined ? undefined : [{ kind: 'replace', line, text }]
}

/** Where entries go from between two blank lines, or between one and the file's end, one blank line goes with them. */
function spareBlankLines({ lines }: ParsedMarkdown, edits: readonly LineEdit[]): LineEdit[] {
  const gone = new Set(edits.flatMap(({ kind, line }) => (kind === 'remove' ? line : [])))
  const isBlankAt = (line: number) => isBlank(lines[line - 1] ?? 'none')
  const spare: number[] = []
  for (const last of [...gone].filter((line) => !gone.has(line + 1)).sort((a, b) => a - b)) {
    let above = last
    while (gone.has(above) || spare.includes(above)) above--
    if (isBlankAt(above) && isBlankAt(last + 1)) spare.push(last + 1)
    else if (isBlankAt(above) && last === lines.length) spare.push(above)
  }
  return spare.map((line) => ({ kind: 'remove', line }))
}

function isSound(edits: readonly LineEdit[]): boolean {
  const rewritten = edits.filter(({ kind }) => kind !== 'insert').map(({ line }) => line)
  const isOneLine = (edit: LineEdit) => edit.kind === 'remove' || !/[\r\n\0]/.test(edit.text)
  return new Set(rewritten).size === rewritten.length && edits.every(isOneLine)
}

/** Gives `undefined` unless every line that goes or comes is an entry or blank, and all the rest renders as it did. */
export function withEdits<Edited extends ParsedMarkdown>(
  list: ParsedMarkdown,
  edits: readonly ListEdit[],
  read: (text: string) => Edited,
): Edited | undefined {
  const each = edits.map((edit) => lineEditsOf(list, edit))
  if (!each.every((lines) => lines !== undefined) || !isSound(each.flat())) return undefined
  const { text, ...touched } = withLineEdits(list.text, [
    ...each.flat(),
    ...spareBlankLines(list, each.flat()),
  ])
  const edited = read(text)
  const filled = ({ lines }: ParsedMarkdown, indexes: number[]) =>
    indexes.filter((index) => !isBlank(lines[index] ?? ''))
  const [removed, added] = [filled(list, touched.removed), filled(edited, touched.added)]
  const areEntries = (document: ParsedMarkdown, indexes: number[]) =>
    indexes.map((index) => document.itemAt(index)).every((item) => item && document.entryOf(item))
  const isConfirmed =
    added.length === edits.filter(({ kind }) => kind !== 'remove').length &&
    areEntries(list, removed) &&
    areEntries(edited, added) &&
    sameApartFrom(list, edited, { removed, added })
  return isConfirmed ? edited : undefined
}
