// Inline Markdown -> the parts of an entry.
import type { Token } from 'markdown-it'
import { readTag } from '../../../../rules/model/inline-html.js'
import { plainText, type Inline, type InlineLink } from '../../../../rules/model/inline.js'
import { parseInline, type References } from './parser.js'

/** What GitHub links on its own, and CommonMark does not. */
const BARE_ADDRESS =
  /(?:(?<![a-z])(?:https?|ftp):\/\/|(?<![^\s*_~(])www\.)[^\s<]*[^\s<?!.,:;*_~'")\]]|(?<![\w.+-])[\w.+-]+@(?:[\w-]+\.)+[a-z]+\b/gi
const MAY_HOLD_ADDRESS = /:\/\/|www\.|@/i

function bareLink(text: string): InlineLink {
  const scheme = text.includes('://') ? '' : /^www\./i.test(text) ? 'http://' : 'mailto:'
  return { kind: 'link', url: scheme + text, text, title: '', children: [{ kind: 'text', text }], bare: true }
}

function withBareLinks(part: Inline): Inline[] {
  if (part.kind !== 'text' || !MAY_HOLD_ADDRESS.test(part.text)) return [part]
  const addresses = part.text.match(BARE_ADDRESS) ?? []
  return part.text
    .split(BARE_ADDRESS)
    .flatMap((text, at): Inline[] => [{ kind: 'text', text }, ...addresses.slice(at, at + 1).map(bareLink)])
    .filter(({ text }) => text !== '')
}

const attribute = (token: Token, name: string) => String(token.attrGet(name) ?? '')

/** Hover text that the list's own definition gives an address is no part of the line. */
function titleOf(token: Token, url: string, references: References): string {
  const title = attribute(token, 'title')
  const isDefined = () =>
    Object.values(references ?? {}).some((each) => each.href === url && each.title === title)
  return title && isDefined() ? '' : title
}

/** An `<img>` is an image to every rule. An entity in its address would leave a doubt where it leads. */
function pieceOfHtml(html: string): Inline {
  const tag = readTag(html)
  const attributes = new Map(tag?.name === 'img' ? tag.attributes.toReversed() : [])
  const url = attributes.get('src')
  if (!url || /&(?!amp;|[\w-]+=)/.test(url)) return { kind: 'html', text: html }
  return {
    kind: 'image',
    url: url.replaceAll('&amp;', '&'),
    text: attributes.get('alt') ?? '',
    title: '',
    html,
  }
}

function leaf(token: Token, references: References): Inline {
  switch (token.type) {
    case 'text':
    case 'text_special':
      return { kind: 'text', text: token.content }
    case 'softbreak':
    case 'hardbreak':
      return { kind: 'text', text: ' ' }
    case 'code_inline':
      return { kind: 'code', text: token.content }
    case 'html_inline':
      return pieceOfHtml(token.content)
    case 'image': {
      const url = attribute(token, 'src')
      return { kind: 'image', url, title: titleOf(token, url, references), text: token.content }
    }
    default:
      return { kind: 'mark', text: token.markup }
  }
}

function append(parts: Inline[], part: Inline): void {
  const last = parts.at(-1)
  if (part.kind === 'text' && last?.kind === 'text') last.text += part.text
  else if (part.kind !== 'text' || part.text !== '') parts.push(part)
}

/** Markup is what takes time to parse. Past several times what any real entry has, the rest is text. */
const PARSED = /^(?:[^[*_~]*[[*_~]){150}/

export function inlinesOf(markdown: string, references: References): Inline[] {
  const parsed = PARSED.exec(markdown)?.[0] ?? markdown
  const parts: Inline[] = []
  const open: InlineLink[] = []
  for (const token of parseInline(parsed, references)) {
    const siblings = open.at(-1)?.children ?? parts
    if (token.type === 'link_open') {
      const url = attribute(token, 'href')
      const link: InlineLink = {
        kind: 'link',
        url,
        title: titleOf(token, url, references),
        text: '',
        children: [],
        bare: token.markup === 'autolink',
      }
      siblings.push(link)
      open.push(link)
    } else if (token.type === 'link_close') {
      const link = open.pop()
      if (link) link.text = plainText(link.children)
    } else {
      append(siblings, leaf(token, references))
    }
  }
  append(parts, { kind: 'text', text: markdown.slice(parsed.length) })
  return parts.flatMap(withBareLinks)
}
