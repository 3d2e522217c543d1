// What no entry may hold, whatever its shape.
import type { MarkdownLine } from '../model/entry.js'
import { addressesIn, identityOf, parseUrl } from '../model/identity.js'
import { flatten, isBadge, plainText, type InlineLink } from '../model/inline.js'
import { invisiblesIn } from '../model/visible-text.js'
import { htmlFaults } from './html.js'
import { sayOfFormat as say, type Faults } from './messages.js'
import { isIcon, type Shape } from './shape.js'

/** GitHub typesets `$\Huge\color{red}…$`, and turns `[^1]` into a footnote. */
const TYPESETTING = /\$[^$]*\\[a-z]{2,}[^$]*\$|\[\^[^\]\s]+\]/gi
/** More than any script sets on one letter. */
const STACKED_MARKS = /\p{M}{6}/gu

export function* urlFaults(text: string): Faults {
  const url = parseUrl(text)
  if (!url || !/^https:\/\/[^/\\]/.test(text)) yield say.notHttps({ url: text })
  else if (url.username || url.password) yield say.userInUrl({ url: text })
  else if (/[\s\\]/.test(text)) yield say.spaceInUrl({ url: text })
}

/** A label may cut its address short, but not show another. */
export function misleads({ text, url }: Pick<InlineLink, 'text' | 'url'>): boolean {
  const page = `${identityOf(url).page}/`.toLowerCase().replace(/[?#]/, '/')
  return addressesIn(text.replace(/(?<![\w/])www\./gi, 'https://')).some(
    (shown) => !page.startsWith(`${identityOf(shown).page}/`.toLowerCase().replace(/[?#]/, '/')),
  )
}

function* linkFaults(link: InlineLink, shape: Shape): Faults {
  yield* urlFaults(link.url)
  if (isBadge(link)) return
  if (link.text.trim() === '') yield say.emptyLink({ url: link.url })
  if (misleads(link)) yield say.misleadingLabel({ label: link.text, url: link.url })
  for (const child of link.children)
    if (child.kind === 'image' && !isIcon(child.url, shape)) yield say.imageInLink({ url: child.url })
}

export function* invisibleFaults(text: string): Faults {
  const invisible = invisiblesIn(text)
  if (invisible.length > 0)
    yield say.invisible({ characters: [...new Set(invisible)], times: invisible.length })
}

export function* typesettingFaults(shown: string, source = shown): Faults {
  for (const text of new Set([source, shown].flatMap((each) => each.match(TYPESETTING) ?? [])))
    yield say.typesetting({ text })
  for (const [text] of shown.matchAll(STACKED_MARKS)) yield say.stackedMarks({ text })
}

export function* contentFaults(entry: MarkdownLine, shape: Shape): Faults {
  const parts = flatten(entry.syntax.parts)
  const length = Array.from(entry.source).length
  if (length > shape['max-length']) yield say.longLine({ length, limit: shape['max-length'] })

  const decoded = parts.map((part) => ('url' in part ? `${part.text} ${part.url}` : part.text))
  yield* invisibleFaults([entry.source.replace(/^[ \t]+/, ''), ...decoded].join(' '))
  yield* typesettingFaults(plainText(entry.syntax.parts), entry.source)

  for (const { parts: own } of entry.syntax.cells ?? [entry.syntax]) yield* htmlFaults(own, shape.html)
  for (const part of parts) {
    const isOwnIcon = part.kind === 'image' && isIcon(part.url, shape)
    if ('title' in part && part.title && !(isOwnIcon && part.title === part.text))
      yield say.hoverText({ text: part.title })
    if (part.kind === 'link') yield* linkFaults(part, shape)
    if (part.kind === 'image' && !isOwnIcon) yield* urlFaults(part.url)
    if (part.kind === 'code' && /\bhttp:\/\/\w/i.test(part.text)) yield say.notHttps({ url: part.text })
  }
}
