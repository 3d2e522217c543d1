// CSV with a header: a list of rows, each a map from its columns to its cells.
import { CsvError, parse as parseRows } from 'csv-parse/sync'
import { afterMark, skip } from '../../data/text.js'
import { assertKeysDiffer, BrokenData } from '../../data/tree.js'
import type { DataSyntax, DataTree, Member, Oddity, ScalarNode } from '../../data/tree.js'

const BLANK_LINES = /[\r\n]*/y
/** The library is slow on each. */
const MOST_RAGGED_ROWS = 5000

/** Spreadsheets in much of Europe save with semicolons. */
function delimiterOf(text: string): string {
  const header = (/[^\r\n]+/.exec(text)?.[0] ?? '').replace(/"[^"]*"/g, '')
  return [',', ';', '\t'].reduce((best, next) =>
    header.split(next).length > header.split(best).length ? next : best,
  )
}

const quoted = (value: string) => `"${value.replaceAll('"', '""')}"`

/** The library gives the values. Each is found in the text by spelling it again. */
class Sheet {
  readonly rows: ScalarNode[][] = []
  readonly oddities: Oddity[] = []
  #ragged = 0
  #at: number

  constructor(private readonly text: string) {
    this.#at = afterMark(text)
  }

  get nextRow(): number {
    return skip(BLANK_LINES, this.text, this.#at)
  }

  add(values: string[]): void {
    const offset = (this.#at = this.nextRow)
    const width = this.rows[0]?.length ?? values.length
    this.rows.push(values.map((value, column) => this.#cell(value, this.#at + (column > 0 ? 1 : 0))))
    if (values.length === width) return
    const remedy = values.length > width ? 'put quotes around a cell with a comma' : 'add empty ones'
    const what = `the header has ${width} cells and the row ${values.length}; ${remedy}`
    if (++this.#ragged > MOST_RAGGED_ROWS) throw new BrokenData(offset, what)
    this.oddities.push({ kind: 'flaw', what, offset })
  }

  #cell(value: string, start: number): ScalarNode {
    const isQuoted = this.text[start] === '"'
    const source = isQuoted ? quoted(value) : value
    if (!this.text.startsWith(source, start))
      throw new BrokenData(start, 'a quote stands inside a quoted cell; write it twice')
    if (!isQuoted && /["\r]/.test(value)) {
      const what = 'a cell holds a quote or a line break; put the cell in quotes, and write its own twice'
      this.oddities.push({ kind: 'flaw', what, offset: start })
    }
    this.#at = start + source.length
    return { kind: 'scalar', value, start, end: this.#at }
  }
}

function sheetOf(text: string): Sheet {
  const sheet = new Sheet(text)
  try {
    parseRows(text.slice(afterMark(text)), {
      delimiter: delimiterOf(text),
      record_delimiter: ['\r\n', '\n'],
      skip_empty_lines: true,
      relax_column_count: true,
      relax_quotes: true,
      on_record(values) {
        sheet.add(values)
        return null
      },
    })
  } catch (error) {
    if (!(error instanceof CsvError)) throw error
    throw new BrokenData(sheet.nextRow, 'a quote is never closed; close it, and write a cell’s own twice')
  }
  return sheet
}

function parse(text: string): DataTree {
  const { rows, oddities } = sheetOf(text)
  const header = rows.shift() ?? []
  // A spreadsheet leaves columns without a name at the right.
  const keys = header.map((key, at) => ({ ...key, value: String(key.value).trim() || `column ${at + 1}` }))
  const fieldsOf = (cells: ScalarNode[]) =>
    cells.map((node, at): Member => ({ key: keys[at], node, start: node.start, end: node.end }))
  assertKeysDiffer(fieldsOf(header))
  const members = rows.map((cells): Member => {
    const [start, end] = [cells[0]?.start ?? 0, cells.at(-1)?.end ?? 0]
    const fields = fieldsOf(cells.slice(0, header.length))
    return { node: { kind: 'map', members: fields, hasCommas: true, isRow: true, start, end }, start, end }
  })
  return {
    root: { kind: 'list', members, hasCommas: false, start: 0, end: text.length },
    oddities,
    header: header.map(({ value }) => value).join(delimiterOf(text)),
  }
}

export const csvSyntax: DataSyntax = {
  parse,
  spell: (value, old) => (old?.source.startsWith('"') || /[",;\t\r\n]/.test(value) ? quoted(value) : value),
  valueSigns: /[,;\t\n]/,
  hasComments: false,
  isSheet: true,
}
