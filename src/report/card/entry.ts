// An entry as it would render. It is built again from its parts, so that a stranger's markup stays behind.
import type { Inline, InlineLink } from '../../../rules/model/inline.js'
import { forMarkdown } from '../escape.js'
import { asCode, keepingSpaces } from '../prose.js'
import type { CardEntry } from './card.js'

const EMPHASIS = /^(?:\*\*?|__?|~~)$/
const NOTED = /^(?:\/+[^/]+){2}\/+(?:issues|pull|discussions|commit)\//i

/** `label` is Markdown. Only a web address becomes a link. */
function linked(label: string, address: string): string {
  const url = URL.parse(address)
  if (url?.protocol !== 'https:' && url?.protocol !== 'http:') return label
  // A link to a thread or a commit would leave a note there, unless it goes by way of GitHub's own redirect.
  if (/^(?:www\.)?github\.com\.?$/.test(url.hostname) && NOTED.test(url.pathname))
    url.hostname = 'redirect.github.com'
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

/** Two parts that both come out as plain text could make one reference, as `#` and `12` do. */
const keptApart = (before: string, next: string) =>
  /[a-z\d#-]$/i.test(before) && /^(?:[a-z\d]|\\-)/i.test(next) ? `${before}&#8203;${next}` : before + next

const partsAsMarkdown = (parts: readonly Inline[]): string => parts.map(partAsMarkdown).reduce(keptApart, '')

/** One line. Of an entry that is kept as data, it gives the name and the description alone. */
export function entryAsMarkdown({ cells, name, url, description }: CardEntry): string {
  if (cells) return cells.map(partsAsMarkdown).filter(Boolean).join(' · ').trim()
  return [linked(forMarkdown(name), url), forMarkdown(description)].filter(Boolean).join(' - ')
}
