// A model's sentences as Markdown. Names in backticks stay code, and everything else is text.
import { forMarkdown } from './escape.js'

/** Nothing that could mention, link, open a tag or end the span, even if the backticks failed to pair. */
const HARMLESS = /^(?!.*(?:\/\/|www\.|\]\())[\p{L}\p{N} _.,:;=+*/%?'"()[\]{}^~-]+$/iu

export const asCode = (text: string): string =>
  HARMLESS.test(text) && text.trim() ? `\`${text}\`` : forMarkdown(text)

/** For a piece of a line. */
export const keepingSpaces = (piece: string): string =>
  piece.trim() === ''
    ? piece && ' '
    : `${/^\s/.test(piece) ? ' ' : ''}${forMarkdown(piece)}${/\s$/.test(piece) ? ' ' : ''}`

export function asProse(text: string): string {
  const pieces = text.trim().split(/(?<!`)`([^`\r\n]+)`(?!`)/)
  return pieces.map((piece, index) => (index % 2 === 1 ? asCode(piece) : keepingSpaces(piece))).join('')
}
