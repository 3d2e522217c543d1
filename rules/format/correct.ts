// Mends mechanical faults by trial: an edit is kept only if the line then has fewer faults.
import type { Entry } from '../model/entry.js'
import { LOOSE_SEPARATOR } from '../model/markdown-entry.js'
import { markerOf } from './bullet.js'
import { faultsOf, type Position } from './faults.js'
import { bulletsOf, separatorsOf, type Shape } from './shape.js'

type Repair = (line: string, shape: Shape) => string[]

const LINK_END = /\]\((?:[^()]|\([^()]*\))*\)(?:\*\*|\])?/g
/** Another mark cannot follow these, and to replace one would change what is said. */
const ENDS_A_SENTENCE = /[…?؟？！。．.!]$/
const MOST_ROUNDS = 6

const offsets = (line: string, pattern: RegExp) =>
  [...line.matchAll(pattern)].map((match) => match.index + match[0].length)

const rebullet: Repair = (line, shape) => {
  const text = line.replace(/^\s*(?:(?:[-+•–—]|\*(?!\*)|\d+\.)\s*)*/, '')
  return [markerOf(line).indent, ''].map((indent) => `${indent}${bulletsOf(shape)[0] ?? ''} ${text}`)
}

const reseparate: Repair = (line, shape) => {
  const [separator = ''] = separatorsOf(shape)
  const endsTheName = (at: number) => !/^ ?[[(!]/.test(line.slice(at))
  return offsets(line, LINK_END)
    .filter(endsTheName)
    .map((at) => {
      const rest = line.slice(at).replace(LOOSE_SEPARATOR, '')
      const text = rest.replace(
        /^((?:`[^`]+` )*`[^`]+`)\s+[-–—]+\s+/,
        (_all, tags: string) => tags + separator,
      )
      return line.slice(0, at) + separator + text
    })
}

const repunctuate: Repair = (line, shape) => {
  const mark = shape.punctuation === 'never' ? '' : (shape['punctuation-marks'][0] ?? '')
  const bare = line.replace(/(?<=\))\.$/, '')
  const ends = [bare.length, ...offsets(bare, /\S(?= +(?:[[(]|!\[|\|))/g).reverse()]
  return ends.flatMap((at) => {
    const text = bare.slice(0, at).replace(/[.,;:!。]$/, '')
    return mark && ENDS_A_SENTENCE.test(text) ? [] : text + mark + bare.slice(at)
  })
}

const LOOSE_GITHUB_LINK = /\[\s*github\s*\]\(([^()]*?)(?:\.git)?\/?\)(?=\.?$)/i

const relabel: Repair = (line) => [line.replace(LOOSE_GITHUB_LINK, '[GitHub]($1)')]

const dropEmptyCell: Repair = (line) => [line.replace(/\|\s*\|$/, '|')]

const respellValue: Repair = (line, shape) => {
  const plain = (cell: string) => cell.replaceAll('`', '').trim().toLowerCase()
  const cells = line.split('|')
  return cells.flatMap((cell, at) =>
    shape.columns
      .flatMap((column) => column.values ?? [])
      .filter((value) => plain(value) === plain(cell))
      .map((value) => cells.with(at, ` ${value} `).join('|')),
  )
}

const REPAIRS: Record<Shape['layout'], Repair[]> = {
  bullet: [rebullet, reseparate, relabel, repunctuate],
  table: [dropEmptyCell, respellValue, repunctuate],
}

/** The entry's line with its faults mended, or `undefined` unless every one of them could be. */
export function correct(
  entry: Entry,
  shape: Shape,
  position: Position,
  readLine: (line: string) => Entry | undefined,
): string | undefined {
  if (entry.source.length > 2 * shape['max-length']) return undefined
  const countFaults = (line: string) => {
    const candidate = readLine(line)
    if (candidate?.url !== entry.url) return Infinity
    return faultsOf(candidate, shape, /^\s/.test(line) ? position : { ...position, depth: 0 }).length
  }
  let best = entry.source.trimEnd()
  for (let round = 0; round < MOST_ROUNDS; round++) {
    const faults = countFaults(best)
    if (faults === 0) return best === entry.source ? undefined : best
    const better = REPAIRS[shape.layout]
      .flatMap((repair) => repair(best, shape))
      .find((line) => countFaults(line) < faults)
    if (better === undefined) break
    best = better
  }
  return undefined
}
