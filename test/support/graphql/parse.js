import { Gap } from '../model/failures.js'

// Comments, strings, the spread, numbers, names and punctuation. Commas and white space mean nothing.
const TOKEN = /#.*|"(?:[^"\\]|\\.)*"|\.\.\.|-?\d+(?:\.\d+)?|\w+|[^\s,]/g
const CONSTANTS = new Map([
  ['true', true],
  ['false', false],
  ['null', null],
])

/** Parses a query document. Each value becomes a function of the variables. */
export function parse(source) {
  const tokens = (source.match(TOKEN) ?? []).filter((token) => !token.startsWith('#'))
  let position = 0

  const peek = () => tokens[position]
  const skip = (token) => peek() === token && Boolean(++position)

  function take(pattern = /./) {
    if (pattern.test(peek() ?? '')) return tokens[position++]
    throw new Gap(
      `unexpected ${peek() ?? 'end of query'} after ${tokens.slice(0, position).slice(-5).join(' ')}`,
    )
  }

  const name = () => take(/^[_a-z]\w*$/i)

  function between(open, close, item) {
    const items = []
    if (skip(open)) while (!skip(close)) items.push(item())
    return items
  }

  function value() {
    if (peek() === '{') return namedValues('{', '}')
    if (peek() === '[') {
      const items = between('[', ']', value)
      return (variables) => items.map((item) => item(variables))
    }
    if (skip('$')) {
      const variable = name()
      return (variables) => variables[variable]
    }
    const token = take()
    if (/^["\d-]/.test(token)) return () => JSON.parse(token)
    return () => (CONSTANTS.has(token) ? CONSTANTS.get(token) : token)
  }

  function namedValues(open, close) {
    const pairs = between(open, close, () => {
      const key = name()
      take(/^:$/)
      return [key, value()]
    })
    return (variables) => Object.fromEntries(pairs.map(([key, item]) => [key, item(variables)]))
  }

  function directives() {
    const all = []
    while (skip('@')) all.push({ name: name(), args: namedValues('(', ')') })
    return all
  }

  const selections = () => between('{', '}', selection)

  function selection() {
    if (skip('...')) {
      if (!['on', '@', '{'].includes(peek())) return { spread: name(), directives: directives() }
      return { on: skip('on') ? name() : undefined, directives: directives(), selections: selections() }
    }
    const key = name()
    const field = skip(':') ? name() : key
    return { key, field, args: namedValues('(', ')'), directives: directives(), selections: selections() }
  }

  function variableDefault() {
    take(/^\$$/)
    const variable = name()
    // Types are the business of validation.
    while (!['=', '$', ')'].includes(peek())) take()
    return [variable, skip('=') ? value()({}) : undefined]
  }

  const operations = []
  const fragments = new Map()
  while (position < tokens.length) {
    if (skip('fragment')) {
      const fragment = name()
      take(/^on$/)
      fragments.set(fragment, { on: name(), selections: selections() })
    } else {
      if (peek() !== '{') take(/^query$/)
      operations.push({
        name: ['(', '{'].includes(peek()) ? undefined : name(),
        defaults: Object.fromEntries(between('(', ')', variableDefault)),
        selections: selections(),
      })
    }
  }
  return { operations, fragments }
}
