// An entry as it would render. It is built again from its parts, so that a stranger's markup stays behind.
import type { Entry } from '../../../../rules/model/entry.js'
import { isBadge, type Inline, type InlineLink } from '../../../../rules/model/inline.js'
import { forMarkdown } from '../../../report/escape.js'
import { asCode, keepingSpaces } from '../../../report/prose.js'

const LONGEST_ENTRY = 600
const EMPHASIS = /^(?:\*\*?|__?|~~)$/

function linkAsMarkdown(link: InlineLink): string {
  const label = isBadge(link)
    ? forMarkdown(link.children[0]?.text || 'badge')
    : partsAsMarkdown(link.children)
  const url = URL.parse(link.url)
  if (url?.protocol !== 'https:' && url?.protocol !== 'http:') return label
  // In angle brackets, only these could end the address or be read as something else.
  const address = url.href.replace(/[<>\\`\s]/g, encodeURIComponent).replaceAll('&', '&amp;')
  return `[${label || forMarkdown(link.text)}](<${address}>)`
}

/** An image is left out: showing it would let its host count the maintainer's visits. */
function partAsMarkdown(part: Inline): string {
  if (part.kind === 'link') return linkAsMarkdown(part)
  if (part.kind === 'code') return asCode(part.text)
  if (part.kind === 'image') return `\\[${forMarkdown(part.text || 'image')}\\]`
  return part.kind === 'mark' && EMPHASIS.test(part.text) ? part.text : keepingSpaces(part.text)
}

const partsAsMarkdown = (parts: readonly Inline[]): string => parts.map(partAsMarkdown).join('')

/** One line. */
export function entryAsMarkdown({ source, markdown: { cells, parts } }: Entry): string {
  if (source.length > LONGEST_ENTRY) return forMarkdown(`${source.slice(0, LONGEST_ENTRY)}…`)
  const stretches = cells?.map((cell) => cell.parts) ?? [parts]
  return stretches.map(partsAsMarkdown).filter(Boolean).join(' · ').trim()
}
