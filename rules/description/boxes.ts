// The boxes of a pull request's description, and of the template that it was written from.
import { withoutComments } from '../model/visible-text.js'
import { BOX, wordingOf } from './words.js'

export interface TemplateBox {
  /** Without emphasis and the addresses of links. */
  text: string
  isTicked: boolean
}

const LONGEST_TEXT = 1000

const unmarked = (markdown: string) =>
  markdown
    .slice(0, LONGEST_TEXT)
    .replace(/\]\([^()]*\)|[[\]*`]/g, '')
    .trim()

/** Those in comments too, which only a program sees. */
export function allBoxesIn(markdown: string): TemplateBox[] {
  return markdown.split(/[\r\n]+/).flatMap((line) =>
    [...line.matchAll(BOX)].map(([opening, mark]) => ({
      text: unmarked(line.slice(opening.length)),
      isTicked: mark !== undefined,
    })),
  )
}

export const boxesIn = (markdown: string): TemplateBox[] =>
  allBoxesIn(withoutComments(markdown)).filter(({ text }) => wordingOf(text) !== '')

/** Gives the boxes that a policy means by a part of their text. */
export function searchAmong(boxes: readonly TemplateBox[]): (part: string) => TemplateBox[] {
  const wordings = boxes.map(({ text }) => wordingOf(text))
  return (part) => {
    const wanted = wordingOf(unmarked(part))
    return boxes.filter((_box, at) => wordings[at]?.includes(wanted))
  }
}
