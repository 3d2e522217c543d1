// An entry as it would render. It is built again from its parts, so that a stranger's markup stays behind.
import type { Inline, InlineLink } from '../../../rules/model/inline.js'
import { forMarkdown } from '../escape.js'
import { asCode, keepingSpaces } from '../prose.js'
import type { CardEntry } from './card.js'

const EMPHASIS = /^(?:\*\*?|__?|~~)$/

/** `label` is Markdown. Only a web address becomes a link. */
function linked(label: string, address: string): string {
  const url = URL.parse(address)
  if (url?.protocol !== 'https:' && url?.protocol !== 'http:') return label
  // In angle brackets, only these could end the address or be read as something else.
  return `[${label}](<${url.href.replace(/[<>\\`\s]/g, encodeURIComponent).replaceAll('&', '&amp;')}>)`
}

/** The list would show it only under the pointer. */
const titleOf = ({ title }: { title: string }) => (title ? ` “${forMarkdown(title)}”` : '')

const linkAsMarkdown = (link: InlineLink) =>
  linked(partsAsMarkdown(link.children) || forMarkdown(link.text), link.url) + titleOf(link)

/** An image is left out: showing it would let its host count the maintainer's visits. */
function partAsMarkdown(part: Inline): string {
  if (part.kind === 'link') return linkAsMarkdown(part)
  if (part.kind === 'code') return asCode(part.text)
  if (part.kind === 'image') return `\\[${forMarkdown(part.text || 'image')}\\]${titleOf(part)}`
  return part.kind === 'mark' && EMPHASIS.test(part.text) ? part.text : keepingSpaces(part.text)
}

const partsAsMarkdown = (parts: readonly Inline[]): string => parts.map(partAsMarkdown).join('')

/** One line. Of an entry that is kept as data, it gives the name and the description alone. */
export function entryAsMarkdown({ cells, name, url, description }: CardEntry): string {
  if (cells) return cells.map(partsAsMarkdown).filter(Boolean).join(' · ').trim()
  return [linked(forMarkdown(name), url), forMarkdown(description)].filter(Boolean).join(' - ')
}
