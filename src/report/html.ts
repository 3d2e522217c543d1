// HTML in which every value is text, unless it was itself made here.
import { forLog } from './escape.js'

export class Html {
  /** Only for markup that is spelt out in this project's source. */
  constructor(readonly markup: string) {}
}

type Value = string | number | Html | readonly Value[]

const escape = (text: string) =>
  forLog(text).replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`)

function markupOf(value: Value): string {
  if (value instanceof Html) return value.markup
  return typeof value === 'object' ? value.map(markupOf).join('') : escape(String(value))
}

/** A sentence whose backticks stand for code. */
export const withCodeSpans = (sentence: string): Html[] =>
  sentence
    .split(/`([^`]+)`/)
    .map((piece, at) => (at % 2 === 1 ? html`<code class="span">${piece}</code>` : html`${piece}`))

export function html(strings: TemplateStringsArray, ...values: Value[]): Html {
  const unindented = strings.map((text) => text.replace(/\n\s+/g, '\n'))
  return new Html(unindented.map((text, at) => text + markupOf(values[at] ?? '')).join(''))
}
