// One YAML scalar: its value, its place with its quotes, and whether every generator reads it alike.
import { CORE_SCHEMA, getScalarValue, SCALAR_STYLE, YAML11_SCHEMA, type ScalarEvent } from 'js-yaml'
import type { ScalarNode } from '../../data/tree.js'

function typed(source: string, start: number, end: number): ScalarNode {
  const value = CORE_SCHEMA.resolveImplicitScalarTag(source).value as ScalarNode['value']
  const isAlike = Object.is(value, YAML11_SCHEMA.resolveImplicitScalarTag(source).value) && source !== '='
  return isAlike
    ? { kind: 'scalar', value, start, end }
    : { kind: 'scalar', value, start, end, doubt: 'typedTwoWays' }
}

/** `start` is where its quote, its `|` or its first character stands. */
export function scalarOf(text: string, event: ScalarEvent, start: number): ScalarNode {
  const { style, valueStart, valueEnd } = event
  const value = getScalarValue(text, event)
  if (style === SCALAR_STYLE.SINGLE_QUOTED || style === SCALAR_STYLE.DOUBLE_QUOTED)
    return { kind: 'scalar', value, start: valueStart - 1, end: valueEnd + 1 }
  if (style !== SCALAR_STYLE.PLAIN)
    return { kind: 'scalar', value, start, end: start + text.slice(start, valueEnd).trimEnd().length }
  if (event.tagStart >= 0 && text.slice(event.tagStart, event.tagEnd) === '!!str')
    return { kind: 'scalar', value, start: valueStart, end: valueEnd }
  const node = typed(value, valueStart, valueEnd)
  return /^ #[^\s#]/.test(text.slice(valueEnd, valueEnd + 3)) ? { ...node, doubt: 'cutShort' } : node
}
