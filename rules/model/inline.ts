// The pieces that a line of Markdown is made of.
export interface InlineLink {
  kind: 'link'
  url: string
  /** The label without its markup. */
  text: string
  title: string
  children: Inline[]
  /** An address in running text, which GitHub turns into a link. */
  bare: boolean
}

export interface InlineImage {
  kind: 'image'
  url: string
  text: string
  title: string
  /** The tag, where it is written as `<img>`. */
  html?: string
}

/** One piece of inline Markdown, with entities and escapes resolved. A `mark` opens or closes emphasis. */
export type Inline = InlineLink | InlineImage | { kind: 'text' | 'code' | 'html' | 'mark'; text: string }

const isImage = (part: Inline) => part.kind === 'image'

export const isBlankPart = (part: Inline): boolean => part.kind === 'text' && part.text.trim() === ''

/** An image, or a link that shows nothing but images. */
export const isBadge = (part: Inline): boolean =>
  isImage(part) ||
  (part.kind === 'link' &&
    part.children.some(isImage) &&
    part.children.every((child) => isImage(child) || isBlankPart(child)))

/** A link that a reader sees as words. */
export const isTextLink = (part: Inline): part is InlineLink => part.kind === 'link' && !isBadge(part)

export const flatten = (parts: readonly Inline[]): Inline[] =>
  parts.flatMap((part) => (part.kind === 'link' ? [part, ...flatten(part.children)] : [part]))

const READABLE = new Set<Inline['kind']>(['text', 'code', 'link'])

export const plainText = (parts: readonly Inline[]): string =>
  parts.map((part) => (READABLE.has(part.kind) ? part.text : '')).join('')
