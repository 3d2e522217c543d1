// The little HTML that entries are decorated with, and what a reader sees of a line that has it.
import { isBadge, isTextLink, plainText, type Inline } from './inline.js'

export interface HtmlTag {
  name: string
  closes: boolean
  attributes: [name: string, value: string][]
}

const TAG = /^<(\/?)([a-z]+)((?: +[a-z]+=(?:"[^"<>]*"|'[^'<>]*'|[\w%.-]+(?!\/)))*) *\/?>$/i
const ATTRIBUTE = /([a-z]+)=(?:"([^"]*)"|'([^']*)'|(\S+))/gi

/** `undefined` for a comment, and for any tag that is not written in the plainest way. */
export function readTag(source: string): HtmlTag | undefined {
  const [, slash, name, rest = ''] = TAG.exec(source) ?? []
  const attributes = [...rest.matchAll(ATTRIBUTE)].map(([, key = '', ...values]): [string, string] => [
    key.toLowerCase(),
    values.join(''),
  ])
  return name ? { name: name.toLowerCase(), closes: slash === '/', attributes } : undefined
}

/** As it is written. An `<img>` is an image as well. */
export const htmlOfPart = (part: Inline): string | undefined =>
  part.kind === 'html' ? part.text : part.kind === 'image' ? part.html : undefined

const AS_MARKDOWN: Partial<Record<string, Inline>> = {
  br: { kind: 'text', text: ' ' },
  b: { kind: 'mark', text: '**' },
  strong: { kind: 'mark', text: '**' },
  i: { kind: 'mark', text: '*' },
  em: { kind: 'mark', text: '*' },
}
const LONGEST_SUPERSCRIPT = 30

const nameOfTag = (part: Inline) => (part.kind === 'html' ? readTag(part.text)?.name : undefined)

/** A few raised words are a label, and no part of a sentence. Their links and images stay, to be judged. */
function withoutSuperscripts(parts: readonly Inline[]): readonly Inline[] {
  const [start = -1, end = -1] = parts.flatMap((part, at) => (nameOfTag(part) === 'sup' ? at : []))
  if (end < 0) return parts
  const [before, raised] = [parts[start - 1], parts.slice(start + 1, end)]
  const isExtra = (part: Inline) => isTextLink(part) || isBadge(part)
  const isLabel =
    !(before?.kind === 'text' && /[\p{L}\p{N}]$/u.test(before.text)) &&
    plainText(raised.filter((part) => !isExtra(part))).length <= LONGEST_SUPERSCRIPT
  return [
    ...parts.slice(0, start),
    ...(isLabel ? raised.filter(isExtra) : raised),
    ...withoutSuperscripts(parts.slice(end + 1)),
  ]
}

/** Without tags and comments, and with one space where they stood between two. */
export function shownParts(parts: readonly Inline[]): readonly Inline[] {
  if (!parts.some(({ kind }) => kind === 'html')) return parts
  const shown: Inline[] = []
  for (const each of withoutSuperscripts(parts)) {
    const [last, part] = [shown.at(-1), each.kind === 'html' ? AS_MARKDOWN[nameOfTag(each) ?? ''] : each]
    if (part?.kind === 'text' && last?.kind === 'text') {
      const text = last.text.endsWith(' ') ? part.text.replace(/^ /, '') : part.text
      shown[shown.length - 1] = { kind: 'text', text: last.text + text }
    } else if (part) shown.push(part)
  }
  const last = shown.at(-1)
  return last?.kind === 'text'
    ? shown
        .with(-1, { ...last, text: last.text.trimEnd() })
        .filter((part) => part.kind !== 'text' || part.text)
    : shown
}
