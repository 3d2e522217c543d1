import type { MarkdownLine } from '../model/entry.js'
import { asReadUnder } from '../model/markdown-entry.js'
import type { Placement } from '../model/placement.js'
import { afterNameFaults, trailingFaults } from './extras.js'
import { sayOfFormat as say, type Faults } from './messages.js'
import { descriptionFaults, nameFaults } from './prose.js'
import { bulletsOf, separatorsOf, type Shape } from './shape.js'

type Nesting = Pick<Placement, 'depth' | 'indent'>

/** The indent, the bullet as a shape names it, and the space behind it. */
export function markerOf(source: string): { indent: string; bullet: string | undefined; gap: string } {
  const [, indent = '', bullet, gap = ''] = /^([ \t]*)([-*+]|\d+\.)?([ \t]*)/.exec(source) ?? []
  return { indent, bullet: bullet?.replace(/^\d+/, '1'), gap }
}

function* markerFaults(source: string, shape: Shape, nesting: Nesting): Faults {
  const { indent, bullet, gap } = markerOf(source)
  const bullets = bulletsOf(shape)
  if (bullet === undefined || !bullets.includes(bullet) || gap !== ' ') {
    yield say.wrongBullet({ text: (bullet ?? '') + gap, allowed: bullets })
  }
  if (nesting.depth > 0 ? !shape.nested : indent !== '' && indent !== nesting.indent) yield say.indented()
}

export function* bulletFaults(entry: MarkdownLine, shape: Shape, nesting: Nesting): Faults {
  if (entry.syntax.cells) {
    yield say.notItem()
    return
  }
  const markdown = asReadUnder(shape, entry.syntax)
  const { afterName, separator, tags, description } = markdown
  yield* markerFaults(entry.source, shape, nesting)
  yield* nameFaults(entry, shape)
  yield* afterNameFaults(afterName, shape)
  const separators = separatorsOf(shape)
  if ((description.length > 0 || separator.trim() !== '') && !separators.includes(separator)) {
    yield say.wrongSeparator({ text: separator, allowed: separators })
  }
  if (tags.length === 0 && shape.tags === 'required') yield say.noTag()
  if (tags.length > 0 && shape.tags === 'never') yield say.hasTags({ tags })
  yield* descriptionFaults(description, shape)
  yield* trailingFaults(markdown, shape)
}
