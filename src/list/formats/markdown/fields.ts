// Puts new words or addresses into an entry's line. Inline text has no offsets, so each place is found by trial.
import type { MarkdownLine } from '../../../../rules/model/entry.js'
import { htmlOfPart } from '../../../../rules/model/inline-html.js'
import { flatten } from '../../../../rules/model/inline.js'
import type { EntryFields } from '../../format.js'
import { CELL_WALL } from './read-line.js'
import { withUrls } from './relink.js'

/** Reads a line in the entry's place. */
export type ReadLine = (source: string) => MarkdownLine | undefined

const PROBE = 'Probe.'
const MOST_TRIALS = 60
const LABEL = /(?<=\[)(?:[^[\]\\]|\\.|\[[^[\]]*\])*(?=\][([])/g
const FINAL_MARK = /[.!?…。！？]$/

const isAlike = (one: unknown, other: unknown) => JSON.stringify(one) === JSON.stringify(other)

const offsetsOf = (source: string, pattern: RegExp) => [...source.matchAll(pattern)].map(({ index }) => index)

export const asLabel = (name: string): string => name.replace(/[[\]\\]/g, '\\$&')

export const asCell = (text: string): string => text.replace(/(?<!\\)\|/g, '\\|')

const forLineOf = ({ syntax }: MarkdownLine, text: string) => (syntax.cells ? asCell(text) : text)

function withName(entry: MarkdownLine, name: string, read: ReadLine): string | undefined {
  const { source } = entry
  const labelled = [...source.matchAll(LABEL)].slice(0, MOST_TRIALS).map(({ 0: label, index }) => {
    // Emphasis around the whole name is the list's style.
    const marks = /^(\*\*?|__?|`).+\1$/.exec(label)?.[1] ?? ''
    return (text: string) =>
      source.slice(0, index) + marks + text + marks + source.slice(index + label.length)
  })
  const writers = [...labelled, ...(entry.syntax.cells ? cellWriters(entry) : [])]
  const isNamed = (other?: MarkdownLine) => other?.name === PROBE && isAlike(other.urls, entry.urls)
  return writers.find((write) => isNamed(read(write(PROBE))))?.(forLineOf(entry, asLabel(name)))
}

type Write = (description: string) => string

function cellWriters({ source }: MarkdownLine): Write[] {
  const cells = source.split(CELL_WALL)
  return cells.slice(0, MOST_TRIALS).map((cell, at): Write => {
    const [before = ' ', after = ' '] = /^(\s*)\S(?:.*\S)?(\s?)/.exec(cell)?.slice(1) ?? []
    return (text) => cells.with(at, before + text + after).join('|')
  })
}

function itemWriter({ source, syntax }: MarkdownLine, separator: string, read: ReadLine): Write | undefined {
  const joint = syntax.separator.trim() === '' ? separator : ''
  const keeps = (line: string, ...stretches: (keyof typeof syntax)[]) => {
    const other = read(line)
    return other?.description === PROBE && stretches.every((key) => isAlike(other.syntax[key], syntax[key]))
  }
  const start = offsetsOf(source, joint ? /(?<=[\])*])(?=\s|$)/g : /(?<=[\s:|‐‑‒–—―−-])(?=\S|$)/g)
    .slice(0, MOST_TRIALS)
    .map((at) => source.slice(0, at) + joint)
    .find((line) =>
      keeps(line + PROBE, 'afterName', 'tags', 'emoji', ...(joint ? [] : ['separator' as const])),
    )
  if (start === undefined) return undefined
  const end = offsetsOf(source, /(?<=\S)(?=[\s[(]|!\[|$)/g)
    .slice(-MOST_TRIALS)
    .map((at) => source.slice(at))
    .findLast((rest) => keeps(start + PROBE + rest, 'trailing'))
  return end === undefined ? undefined : (text) => start + text + end
}

function withDescription(entry: MarkdownLine, text: string, separator: string, read: ReadLine) {
  const { cells, trailing } = entry.syntax
  if (cells)
    return cellWriters(entry).find((write) => read(write(PROBE))?.description === PROBE)?.(asCell(text))
  // Without the mark, the links behind the description would become a part of it.
  const mark = trailing.length > 0 && !FINAL_MARK.test(text) ? FINAL_MARK.exec(entry.description)?.[0] : ''
  return itemWriter(entry, separator, read)?.(text + (mark ?? ''))
}

/** A label that spells out its link's address follows it. */
function relinked(entry: MarkdownLine, urls: readonly string[]): string | undefined {
  const bare = (url: string) => url.replace(/^https?:\/\/|\/$/g, '')
  let line = withUrls(entry, urls)
  for (const [at, from] of entry.urls.entries()) {
    const to = urls[at] ?? from
    for (const [was, is] of [
      [from, to],
      [bare(from), bare(to)],
    ])
      line = line?.replaceAll(`[${was}](${to})`, () => `[${is}](${to})`)
  }
  return line
}

const htmlOf = ({ syntax }: MarkdownLine) => flatten(syntax.parts).flatMap((part) => htmlOfPart(part) ?? [])

/** New words may hold emphasis and code, but bring no link and no HTML. `separator` is for an entry that has none. */
export function withFields(
  entry: MarkdownLine,
  { name, description, section, urls }: EntryFields,
  separator: string,
  read: ReadLine,
): string | undefined {
  if (section !== undefined) return undefined
  const step = (from: MarkdownLine | undefined, write: (line: MarkdownLine) => string | undefined) => {
    const source = from && write(from)
    return source === undefined ? undefined : read(source)
  }
  const linked = urls ? step(entry, (line) => relinked(line, urls)) : entry
  if (!linked || (urls && !isAlike(linked.urls, urls))) return undefined
  const named = name === undefined ? linked : step(linked, (line) => withName(line, name, read))
  const result =
    description === undefined
      ? named
      : step(named, (line) => withDescription(line, description, separator, read))
  const isConfirmed =
    result?.url === linked.url &&
    result.urls.every((url) => linked.urls.includes(url)) &&
    htmlOf(result).every((html) => htmlOf(entry).includes(html))
  return isConfirmed ? result.source : undefined
}
