import type { Entry } from '../model/entry.js'
import { oneOf, quote } from '../model/phrases.js'
import type { Placement } from '../model/placement.js'
import { afterNameFaults, trailingFaults } from './extras.js'
import { descriptionFaults, nameFaults } from './prose.js'
import { bulletsOf, separatorsOf, type Shape } from './shape.js'

type Nesting = Pick<Placement, 'depth' | 'indent'>

/** The indent, the bullet as a shape names it, and the space behind it. */
export function markerOf(source: string): { indent: string; bullet: string | undefined; gap: string } {
  const [, indent = '', bullet, gap = ''] = /^([ \t]*)([-*+]|\d+\.)?([ \t]*)/.exec(source) ?? []
  return { indent, bullet: bullet?.replace(/^\d+/, '1'), gap }
}

function* markerFaults(source: string, shape: Shape, nesting: Nesting): Generator<string> {
  const { indent, bullet, gap } = markerOf(source)
  const bullets = bulletsOf(shape)
  if (bullet === undefined || !bullets.includes(bullet) || gap !== ' ') {
    yield `the line does not start with ${oneOf(bullets.map((allowed) => quote(`${allowed} `)))}`
  }
  if (nesting.depth > 0 ? !shape.nested : indent !== '' && indent !== nesting.indent)
    yield 'the line is indented'
}

export function* bulletFaults(entry: Entry, shape: Shape, nesting: Nesting): Generator<string> {
  if (entry.markdown.cells) {
    yield 'the line is a table row, not a list item'
    return
  }
  const anatomy = entry.markdown
  const { separator, tags, description } = anatomy
  yield* markerFaults(entry.source, shape, nesting)
  yield* nameFaults(entry, anatomy, shape)
  yield* afterNameFaults(anatomy.afterName, shape)
  const separators = separatorsOf(shape)
  if ((description.length > 0 || separator.trim() !== '') && !separators.includes(separator)) {
    yield `the separator is ${quote(separator)}, not ${oneOf(separators.map(quote))}`
  }
  if (tags.length === 0 && shape.tags === 'required') yield 'the entry has no tag'
  if (tags.length > 0 && shape.tags === 'never') yield 'the entry has tags'
  yield* descriptionFaults(description, shape)
  yield* trailingFaults(anatomy.trailing, shape)
}
