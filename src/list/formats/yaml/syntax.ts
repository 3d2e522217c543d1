// YAML 1.2. Read from events, which takes a tenth of the time and memory that a syntax tree does.
import { EVENT_ID, parseEvents, SCALAR_STYLE, YAMLException, type Event } from 'js-yaml'
import { spliced } from '../../data/text.js'
import { BrokenData, ExcessiveData, fieldOf } from '../../data/tree.js'
import type { DataSyntax, DataTree, Oddity } from '../../data/tree.js'
import { LIMITS } from '../../limits.js'
import { Composer } from './composer.js'

/** YAML 1.1 ends a line at each of these, so a comment could hide a field. Git ends none at a lone return. */
const OTHER_BREAKS = /[\x85\u2028\u2029]|\r(?!\n)/g

function eventsOf(text: string): Event[] {
  try {
    return parseEvents(text, { maxDepth: 2 * LIMITS.dataDepth })
  } catch (error) {
    if (!(error instanceof YAMLException)) throw error
    if (error.reason.includes('maxDepth')) throw new ExcessiveData('dataDepth')
    const remedy = 'check the indent, and put quotes around a text that holds `: ` or starts with a sign'
    throw new BrokenData(error.mark?.position ?? 0, `${error.reason}; ${remedy}`)
  }
}

/** YAML 1.2 allows a tab between words, but Python's parsers take one only in quotes, a block or a comment. */
function bareTabsIn(text: string, events: readonly Event[]): Oddity[] {
  if (!text.includes('\t')) return []
  const quoted = events.flatMap((event) =>
    event.type === EVENT_ID.SCALAR && event.style !== SCALAR_STYLE.PLAIN && event.valueStart >= 0
      ? { start: event.valueStart, end: event.valueEnd, text: 'x'.repeat(event.valueEnd - event.valueStart) }
      : [],
  )
  const what = 'some parsers refuse a tab here; write spaces'
  return [...(spliced(text, quoted) ?? text).matchAll(/(?:(?<!\S)#|(\t))[^\r\n]*/g)].flatMap(
    ({ 1: tab, index }) => (tab ? { kind: 'flaw', what, offset: index } : []),
  )
}

function parse(text: string): DataTree {
  const events = eventsOf(text)
  const tree = new Composer(text, events).tree()
  const what = 'only some parsers end a line at this character; take it out'
  const breaks = Array.from(text.matchAll(OTHER_BREAKS), ({ index }): Oddity => ({
    kind: 'flaw',
    what,
    offset: index,
  }))
  return { ...tree, oddities: [...tree.oddities, ...breaks, ...bareTabsIn(text, events)] }
}

/** Every parser takes `source` for the text `value`. */
function readsAs(source: string, value: string): boolean {
  try {
    const { root, oddities } = parse(`key: ${source}\n`)
    const node = fieldOf(root, 'key')?.node
    return oddities.length === 0 && node?.kind === 'scalar' && node.value === value && !node.doubt
  } catch (error) {
    if (error instanceof BrokenData || error instanceof ExcessiveData) return false
    throw error
  }
}

const doubleQuoted = (value: string) =>
  JSON.stringify(value).replace(
    /[\x7F-\x9F\u2028\u2029\uFEFF\uFFFE\uFFFF]/g,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  )

const spell: DataSyntax['spell'] = (value, old) => {
  const source = old?.source ?? ''
  const [was, line] = [String(old?.node.value).trimEnd(), value.trimEnd()]
  const blockHeader = /^[|>].*\r?\n\s*/.exec(source)?.[0]
  const isPlainSafe = !/[\t\r\n]/.test(value) && !(old?.node.isInFlow && /[,?[\]{}]/.test(value))
  const spellings = [
    // A text over several lines keeps them, where it only grows at its end.
    source.includes('\n') && !old?.node.isInFlow && line.startsWith(was) && source + line.slice(was.length),
    blockHeader && blockHeader + line,
    source.startsWith("'") && `'${value.replaceAll("'", "''")}'`,
    !source.startsWith('"') && isPlainSafe && value,
  ]
  const spelling = spellings.find((each) => each && readsAs(each, value)) || doubleQuoted(value)
  // A value that was left out stands right behind its colon.
  return old?.source === '' ? ` ${spelling}` : spelling
}

export const yamlSyntax: DataSyntax = {
  parse,
  spell,
  spellField: (key, value, map) => `${spell(key)}: ${map.hasCommas ? doubleQuoted(value) : spell(value)}`,
  valueSigns: /[,[{\n\x85\u2028\u2029]|\r(?!\n)|[-?][ \t]/,
  hasComments: true,
}
