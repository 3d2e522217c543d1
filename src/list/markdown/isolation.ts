// Whether a new line leaves the rest of the list as it rendered.
import type { Token } from 'markdown-it'
import type { ListDocument } from './document.js'
import type { Item } from './outline.js'

const WRAPPER = /^(?:bullet_list|ordered_list|tbody)_open$/
const OPENING = /^ *[-*+] \[/
/** An item's opening, its paragraph's three tokens and its closing. */
const TOKENS_IN_PLAIN_ITEM = 5

/** The tokens of a one-line item, with the list around it if the item is all that it holds. */
function span(tokens: readonly Token[], item: Item): [first: number, last: number] | undefined {
  const first = item.opensAt
  const last = tokens.findIndex((token, at) => at > first && token.level === tokens[first]?.level)
  const isOneLine = last - first + 1 === TOKENS_IN_PLAIN_ITEM && !item.content.includes('\n')
  if (item.form === 'item' && !isOneLine) return undefined
  const isAlone = WRAPPER.test(tokens[first - 1]?.type ?? '') && tokens[last + 1]?.nesting === -1
  return isAlone ? [first - 1, last + 1] : [first, last]
}

type Attributes = NonNullable<Token['attrs']>

const sameAttributes = (a: Attributes, b: Attributes) =>
  a.length === b.length && a.every(([name, value], at) => name === b[at]?.[0] && value === b[at][1])

/** `hidden` is set on the paragraphs of a tight list, so a blank line that loosens a list shows here. */
const rendersAlike = (a: Token, b: Token | undefined) =>
  a.type === b?.type &&
  a.tag === b.tag &&
  a.content === b.content &&
  a.info === b.info &&
  a.hidden === b.hidden &&
  (a.attrs === b.attrs || sameAttributes(a.attrs ?? [], b.attrs ?? []))

/**
 * Whether `line` is a one-line item right behind another that opens the same way, with a third or a blank
 * line behind it. It leaves the parser as it found it, so it is isolated, and that takes no second parse.
 */
export function continuesPlainList(after: ListDocument, line: number): boolean {
  const [above, own, below = ''] = [-1, 0, 1].map((step) => after.lines[line + step])
  const opening = OPENING.exec(own ?? '')?.[0]
  const isOneLineItem = (at: number) => {
    const item = after.itemAt(at)
    return item?.form === 'item' && span(after.tokens, item) !== undefined
  }
  return (
    opening !== undefined &&
    above?.startsWith(opening) === true &&
    (below === '' || below.startsWith(opening)) &&
    [line - 1, line].every(isOneLineItem)
  )
}

export function isIsolated(before: ListDocument, after: ListDocument, line: number): boolean {
  const item = after.itemAt(line)
  const range = item && span(after.tokens, item)
  if (!range) return false
  const rest = after.tokens.filter((_token, at) => at < range[0] || at > range[1])
  return (
    rest.length === before.tokens.length &&
    rest.every((token, at) => rendersAlike(token, before.tokens[at])) &&
    JSON.stringify(after.references) === JSON.stringify(before.references)
  )
}
