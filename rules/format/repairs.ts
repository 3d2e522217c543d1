// Each repair offers lines that might be the entry with one kind of fault mended.
import type { Entry } from '../model/entry.js'
import { LOOSE_SEPARATOR } from '../model/markdown-entry.js'
import { markerOf } from './bullet.js'
import { isOrdinaryWord } from './ordinary-words.js'
import { abbreviationAtEnd, NAME_ABBREVIATIONS } from './prose.js'
import { bulletsOf, separatorsOf, type Shape } from './shape.js'

type Repair = (entry: Entry, shape: Shape) => string[]

/** Of a link, a badge or a note. */
const CLOSING = /[\])](?![\])(])(?:\*\*)?/g
/** "[Pump](url)-based", "[Pump](url)'s", "[Pump](url) --fast", "[Pump](url) −5%" and "[Pump](url) :star:" have no separator. */
const RUNS_ON = /^(?:[^\s:|：｜－‐‑‒–—―−-]|-\p{Ll}| +-[-\d]\S*(?<!-)| *[,;.!?]| *−\S| +[‐‑‒–]\d| *:[\w+-]+:)/u
/** Another mark cannot follow these, and to replace one would change what is said. */
const ENDS_A_SENTENCE = /[…\p{Sentence_Terminal}។][*_"”'’»」]*$/u
const LOOSE_GITHUB_LINK = /\[\s*github\s*\]\(([^()]*?)(?:\.git)?\/?\)(?=\.?$)/i
/** Most other words with a hyphen, such as `open-webui`, are names. */
const COMPOUND = /^[a-z]+-(?:source|platform|time|hosted|line|based|in|to|performance|level|featured)(?:-|$)/
const BEFORE_EMOJI =
  /[\p{L}\p{N})](?=(?: *(?:[\p{Extended_Pictographic}\p{Emoji_Modifier}\p{Regional_Indicator}\uFE0F\u200D]|:[\w+-]+:))+(?:$| +[[(!|]))/gu
const MOST_PLACES = 12

const offsets = (line: string, pattern: RegExp) =>
  [...line.matchAll(pattern)].map((match) => match.index + match[0].length)

const rebullet: Repair = ({ source }, shape) => {
  const text = source.replace(/^\s*(?:(?:[-+•–—]|\*(?!\*)|\d+\.)\s*)*/, '')
  return [markerOf(source).indent, ''].map((indent) => `${indent}${bulletsOf(shape)[0] ?? ''} ${text}`)
}

const respace: Repair = ({ source }) => [
  source.replace(/(?<=\S)[ \t]*\t[ \t]*/g, ' '),
  source.replace(/\] +\((?=https:)/, ']('),
  ...offsets(source, /[.!?…](?=!?\[|\(\[|`)/g)
    .slice(-MOST_PLACES)
    .map((at) => `${source.slice(0, at)} ${source.slice(at)}`),
]

const reseparate: Repair = ({ source }, shape) => {
  const [separator = ''] = separatorsOf(shape)
  const endsTheName = (at: number) => !/^ ?[[(!]/.test(source.slice(at)) && !RUNS_ON.test(source.slice(at))
  return offsets(source, CLOSING)
    .filter(endsTheName)
    .slice(0, MOST_PLACES)
    .map((at) => {
      const rest = source.slice(at).replace(LOOSE_SEPARATOR, '')
      const text = rest.replace(
        /^((?:`[^`]+` )*`[^`]+`)\s+[-–—]+\s+/,
        (_all, tags: string) => tags + separator,
      )
      return source.slice(0, at) + (text && separator + text)
    })
}

/** `prose` with the list's final mark, or without one, where that changes nothing that it says. */
export function withFinalMark(prose: string, shape: Shape): string | undefined {
  if (abbreviationAtEnd(prose, NAME_ABBREVIATIONS)) return undefined
  // An exclamation mark may belong to a name, as in osu! or Joomla!
  const word = / ([a-z]+)!$/.exec(prose)?.[1] ?? ''
  const isPlainWord = isOrdinaryWord(word) || /^.{3,}(?:ly|ing|ed|s)$/.test(word)
  const text = isPlainWord ? prose.slice(0, -1) : prose.replace(/(?<!&#?\w+);$|(?<!:\w+):$|[.,。，；]$/, '')
  const mark = shape.punctuation === 'never' ? '' : (shape['punctuation-marks'][0] ?? '')
  return ENDS_A_SENTENCE.test(text) ? undefined : text + mark
}

const repunctuate: Repair = ({ source }, shape) => {
  const bare = source.replace(/(?<=\))\.$/, '')
  const ends = [bare.length, ...offsets(bare, /\S(?= +(?:[[(]|!\[)| *\|)/g).reverse()]
  // Where notes are the list's way, the mark goes before them.
  const beforeNotes = shape.notes ? offsets(bare, /\S(?=(?: +(?:\[[^[\]]+\]|\([^()]+\)))+$)/g) : []
  const beforeEmoji = shape['trailing-emoji'] ? offsets(bare, BEFORE_EMOJI).reverse() : []
  return [...beforeEmoji, ...beforeNotes, ...ends].slice(0, MOST_PLACES).flatMap((at) => {
    const text = withFinalMark(bare.slice(0, at), shape)
    return text === undefined ? [] : text + bare.slice(at)
  })
}

/** The description's first word, unless it may be a name that is meant to be in lower case. */
export function wordToCapitalize({ name, description }: Entry): string | undefined {
  const [word = ''] = /^[a-z]+/.exec(description) ?? []
  const [phrase = ''] = description.toLowerCase().split(/[\s,]/)
  const isName = name.toLowerCase().split(/[\s/]/).includes(phrase)
  return isName || !isOrdinaryWord(COMPOUND.test(phrase) ? word : phrase) ? undefined : word
}

const capitalize: Repair = (entry) => {
  const [{ source }, word] = [entry, wordToCapitalize(entry)]
  if (word === undefined) return []
  return offsets(source, new RegExp(`[ |](?=${word}\\b)`, 'g'))
    .slice(0, MOST_PLACES)
    .map((at) => source.slice(0, at) + source.charAt(at).toUpperCase() + source.slice(at + 1))
}

const relabel: Repair = ({ source }) => [source.replace(LOOSE_GITHUB_LINK, '[GitHub]($1)')]

const dropEmptyCell: Repair = ({ source }) => [source.replace(/\|\s*\|$/, '|')]

const respellValue: Repair = ({ source }, shape) => {
  const plain = (cell: string) => cell.replaceAll('`', '').trim().toLowerCase()
  const cells = source.split('|')
  return cells.flatMap((cell, at) =>
    shape.columns
      .flatMap((column) => column.values ?? [])
      .filter((value) => plain(value) === plain(cell))
      .map((value) => cells.with(at, ` ${value} `).join('|')),
  )
}

export const REPAIRS: Record<Shape['layout'], Repair[]> = {
  bullet: [rebullet, respace, reseparate, relabel, repunctuate, capitalize],
  table: [respace, dropEmptyCell, respellValue, repunctuate, capitalize],
}
