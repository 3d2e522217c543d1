// Entries that go and come -> the ranges to replace, with the commas, indents and line endings around them.
import type { Range } from '../hunks.js'
import type { DataFile } from './file.js'
import type { DataRecord } from './record.js'
import { indentOf, lineEndingIn, skip, type Splice } from './text.js'

/** What may follow an entry on its last line. */
const REST_OF_LINE = /[ \t]*(?:,[ \t]*)?(?:#[^\r\n]*)?(?=\r?\n|$)/y
const COMMA = /[ \t]*,/y

const startsLine = ({ file, slot }: DataRecord) =>
  slot.start === 0 || /[\n\uFEFF]/.test(file.text[slot.start - 1] ?? '')

/** What parts two entries of one array or map, if that is only white space and a comma. */
function plainGap(first: DataRecord | undefined, second: DataRecord | undefined): string | undefined {
  if (!first || !second || first.slot.container !== second.slot.container) return undefined
  const gap = first.file.text.slice(first.slot.end, second.slot.start)
  return /^[\s,]*$/.test(gap) ? gap : undefined
}

/** The commonest one nearby, since a blank line may part groups of entries. */
function separatorNear({ records, text }: DataFile, index: number): string {
  const nearby = records.slice(Math.max(0, index - 3), index + 4)
  const anchor = records[index]
  const gaps = nearby.flatMap((record, at) =>
    record.slot.container === anchor?.slot.container ? (plainGap(record, nearby[at + 1]) ?? []) : [],
  )
  const times = (gap: string) => gaps.filter((other) => other === gap).length
  const [usual] = gaps.toSorted((a, b) => times(b) - times(a) || a.length - b.length)
  if (usual !== undefined || !anchor) return usual ?? ''
  const ending = lineEndingIn(text)
  if (anchor.slot.container?.hasCommas) return startsLine(anchor) ? `,${ending}` : ', '
  // Tables of TOML stand a blank line apart.
  return /^\s*\[.*\]\s*\n/.test(anchor.source) ? ending + ending : ending
}

/** `source` with the indent and the line endings of `model`. */
export function fitted(source: string, model: DataRecord): string {
  const [own, wanted] = [indentOf(source), indentOf(model.source)]
  const lines = source.split(/\r?\n/)
  if (model.file.rules.syntax.isSheet) return source
  const keepsIndent = !startsLine(model) || own === wanted
  const shifted = lines.map((line, at) => {
    if (at === 0) return wanted + line.slice(own.length)
    return keepsIndent || line === '' || !line.startsWith(own) ? line : wanted + line.slice(own.length)
  })
  return shifted.join(lineEndingIn(model.file.text))
}

export class Rearrangement {
  /** `sources` gives what takes the place of each entry that is touched: new ones beside it, itself, or none. */
  constructor(
    private readonly file: DataFile,
    private readonly sources: ReadonlyMap<DataRecord, readonly string[]>,
  ) {}

  get splices(): Splice[] {
    return this.file.records.flatMap((record, index) => {
      const sources = this.sources.get(record)
      if (!sources) return []
      return sources.length > 0
        ? this.#replace(record, index, sources)
        : { ...this.#cut(record, index), text: '' }
    })
  }

  #isGone = (record: DataRecord | undefined) => record !== undefined && this.sources.get(record)?.length === 0

  /** A comment behind an entry's comma stays with that entry. */
  #replace(record: DataRecord, index: number, sources: readonly string[]): Splice {
    const { text } = this.file
    const { start, end } = record.slot
    const separator = separatorNear(this.file, index)
    const rest = text.slice(end, skip(REST_OF_LINE, text, end))
    const own = sources.indexOf(record.source)
    if (!rest.includes('#') || own < 0 || own === sources.length - 1)
      return { start, end, text: sources.join(separator) }
    const comma = /^[ \t]*,/.test(rest) ? ',' : ''
    const [upper, lower] = [sources.slice(0, own + 1).join(separator), sources.slice(own + 1).join(separator)]
    const indent = startsLine(record) ? '' : '  '
    const written = `${upper}${comma ? '' : ','}${rest}${lineEndingIn(text)}${indent}${lower}${comma}`
    return { start, end: end + rest.length, text: written }
  }

  /** The gap between the entries that go with this one and the next that stays, on one side. */
  #gapBeyond(index: number, step: 1 | -1): string | undefined {
    const { records } = this.file
    for (let at = index; ; at += step) {
      const gap = plainGap(records[Math.min(at, at + step)], records[Math.max(at, at + step)])
      if (gap === undefined || !this.#isGone(records[at + step])) return gap
    }
  }

  /** The gap before it goes too, or the one behind it where no entry stays before, or a group begins. */
  #cut(record: DataRecord, index: number): Range {
    const { records, text } = this.file
    const { start, end } = record.slot
    const [above, below] = [this.#gapBeyond(index, -1), this.#gapBeyond(index, 1)]
    const [previous, next] = [records[index - 1], records[index + 1]]
    const lineEnd = skip(REST_OF_LINE, text, end)
    const hasComment = text.slice(end, lineEnd).includes('#')
    if (previous && !hasComment && above !== undefined && above.length <= (below ?? above).length)
      return { start: previous.slot.end, end }
    if (next && plainGap(record, next) !== undefined) return { start, end: next.slot.start }
    const nextLine = skip(/\r?\n/y, text, lineEnd)
    return { start, end: startsLine(record) && nextLine > lineEnd ? nextLine : skip(COMMA, text, end) }
  }
}
