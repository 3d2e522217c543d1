// What no entry may hold, whatever its shape.
import type { Entry } from '../model/entry.js'
import { parseUrl } from '../model/identity.js'
import { flatten, isBadge, type InlineLink } from '../model/inline.js'
import { quote } from '../model/phrases.js'
import { firstInvisible } from '../model/visible-text.js'
import type { Shape } from './shape.js'

/** GitHub typesets `$\Huge\color{red}…$`, and turns `[^1]` into a footnote. */
const TYPESETTING = /\$[^$]*\\[a-z]{2,}[^$]*\$|\[\^[^\]\s]+\]/i

function* urlFaults(text: string): Generator<string> {
  const url = parseUrl(text)
  if (!url || !/^https:\/\/[^/\\]/.test(text)) yield `${quote(text)} is not an https:// address`
  else if (url.username || url.password) yield `${quote(text)} hides its host behind a user name`
  else if (/[\s\\]/.test(text)) yield `${quote(text)} holds a space or a backslash`
}

function* linkFaults(link: InlineLink): Generator<string> {
  yield* urlFaults(link.url)
  if (link.title) yield `the link to ${quote(link.url)} has hover text`
  if (!isBadge(link) && link.text.trim() === '') yield `the link to ${quote(link.url)} has no text`
  if (!isBadge(link) && link.children.some((child) => child.kind === 'image')) yield 'a link holds an image'
}

export function* contentFaults(entry: Entry, shape: Shape): Generator<string> {
  const parts = flatten(entry.markdown.parts)
  const length = Array.from(entry.source).length
  if (length > shape['max-length'])
    yield `the line has ${length} characters, over the limit of ${shape['max-length']}`

  const decoded = parts.map((part) => ('url' in part ? `${part.text} ${part.url}` : part.text))
  const invisible = firstInvisible([entry.source.replace(/^[ \t]+/, ''), ...decoded].join(' '))
  if (invisible) yield `the line holds the invisible or direction-changing character ${invisible}`
  if (TYPESETTING.test(entry.source)) yield 'the line holds a formula or a footnote'

  for (const part of parts) {
    if (part.kind === 'html') yield `the line holds HTML: ${quote(part.text)}`
    if (part.kind === 'link') yield* linkFaults(part)
    if (part.kind === 'image') yield* urlFaults(part.url)
    if (part.kind === 'code' && /\bhttp:\/\/\w/i.test(part.text))
      yield `${quote(part.text)} is not an https:// address`
  }
}
