// Where quoted code stands in the text that a model was given, if it stands there at all.
import type { DiffRow } from './rows.js'

const LONGEST_QUOTE = 400

const squeeze = (text: string) => text.replace(/\s+/g, '')

export const isSameCode = (a: string, b: string): boolean => squeeze(a) === squeeze(b)

/** A model may copy the labels and the signs with the code, or wrap it in backticks. */
function readingsOf(quote: string): string[] {
  const bare = quote.trim().replace(/^```\w*\n([^]*)```$|^`([^`]*)`$/, '$1$2')
  const unlabelled = bare.replace(/^[ \t]*\[(?:L\d+|old)\] ?[+-]?/gm, '')
  const readings = [quote, unlabelled, unlabelled.replace(/^[ \t]*[+-]/gm, '')]
  return [...new Set(readings.map(squeeze))].filter((reading) => /[\p{L}\p{N}]/u.test(reading))
}

function* occurrences(needle: string, rows: readonly DiffRow[]): Generator<DiffRow[]> {
  const texts = rows.map(({ text }) => squeeze(text))
  const haystack = texts.join('')
  let offset = 0
  const spans = texts.map(({ length }) => ({ from: offset, to: (offset += length) }))
  let first = 0
  for (let at = haystack.indexOf(needle); at >= 0; at = haystack.indexOf(needle, at + needle.length)) {
    while ((spans[first]?.to ?? Infinity) <= at) first++
    let last = first
    while ((spans[last]?.to ?? Infinity) < at + needle.length) last++
    yield rows.slice(first, last + 1)
  }
}

export interface QuotePlace {
  line: number
  /** The whole lines that the quote touches. */
  quote: string
  isRemoved: boolean
}

/** White space is ignored. Of several places, the one nearest to `line` wins: models miscount, but not by much. */
export function locate(quote: string, rows: readonly DiffRow[], line: number): QuotePlace | undefined {
  const sides = [rows.filter(({ sign }) => sign !== '-'), rows.filter(({ sign }) => sign !== '+'), rows]
  const distance = (row: DiffRow) => Math.abs(row.line - line)
  for (const side of sides) {
    const places = readingsOf(quote)
      .flatMap((reading) => [...occurrences(reading, side)])
      .map((span) => ({ span, row: span.reduce((a, b) => (distance(b) < distance(a) ? b : a)) }))
    const [best] = places.sort((a, b) => distance(a.row) - distance(b.row))
    if (!best) continue
    return {
      line: best.row.line,
      quote: best.span
        .map(({ text }) => text)
        .join('\n')
        .slice(0, LONGEST_QUOTE),
      isRemoved: best.span.some(({ sign }) => sign === '-'),
    }
  }
  return undefined
}
