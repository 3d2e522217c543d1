// Files as a model reads them: numbered, and split to fit.
import type { FileWithRows } from './files.js'
import type { DiffRow } from './rows.js'

export type Excerpt = Pick<FileWithRows, 'path' | 'previousPath' | 'status' | 'rows'>

/** What one call is shown. */
export type Part = Excerpt[]

/** In characters. A longer line is wrapped, so that any row fits in any part. */
const LONGEST_ROW = 500

/** Nothing that a stranger wrote can start a line, and so pose as a heading or as the end of the diff. */
const oneLine = (text: string) => text.replace(/[\n\v\f\r\u0085\u2028\u2029]/g, ' ')

function heading({ path, previousPath, status }: Excerpt): string {
  return oneLine(`File: ${path} (${path === previousPath ? status : `renamed from ${previousPath}`})`)
}

const printRow = ({ sign, line, text }: DiffRow) =>
  `${sign === '-' ? '[old]' : `[L${line}]`} ${sign}${oneLine(text)}`

function printExcerpt(excerpt: Excerpt): string {
  const lines = excerpt.rows.flatMap((row, index) => {
    const isAfterGap = row.line > (excerpt.rows[index - 1]?.line ?? Infinity) + 1
    return isAfterGap ? ['...', printRow(row)] : printRow(row)
  })
  return [heading(excerpt), ...lines].join('\n')
}

export const printPart = (part: Part): string => part.map(printExcerpt).join('\n\n')

function wrap(row: DiffRow): DiffRow[] {
  if (row.text.length <= LONGEST_ROW) return [row]
  return (row.text.match(new RegExp(`.{1,${LONGEST_ROW}}`, 'gsu')) ?? []).map((text) => ({ ...row, text }))
}

const bytesOf = (excerpt: Excerpt) => Buffer.byteLength(printExcerpt(excerpt)) + 2

/** Consecutive runs of `items`, each within `room` unless one item alone is larger. */
function pack<T>(items: readonly T[], room: number, sizeOf: (item: T) => number): T[][] {
  const runs: T[][] = []
  let used = Infinity
  for (const item of items) {
    const size = sizeOf(item)
    if (used + size > room) {
      runs.push([])
      used = 0
    }
    runs.at(-1)?.push(item)
    used += size
  }
  return runs
}

/** `room` is in bytes. A file is cut only if it is larger than a part. */
export function splitToFit(files: readonly Excerpt[], room: number): Part[] {
  const excerpts = files.flatMap((file) => {
    if (file.rows.length === 0) return file
    const roomForRows = room - bytesOf({ ...file, rows: [] })
    const runs = pack(file.rows.flatMap(wrap), roomForRows, (row) => Buffer.byteLength(printRow(row)) + 2)
    return runs.map((rows) => ({ ...file, rows }))
  })
  return pack(excerpts, room, bytesOf)
}
