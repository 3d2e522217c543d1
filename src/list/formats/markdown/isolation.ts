// Whether some entries come and go, and leave the rest of the list as it rendered.
import type { Token } from 'markdown-it'
import type { Item } from './outline.js'
import type { References } from './parser.js'

export interface Parsed {
  lines: readonly string[]
  tokens: readonly Token[]
  references: References
  itemAt(line: number): Item | undefined
}

type Block = Pick<Token, 'type' | 'tag' | 'content' | 'info' | 'hidden' | 'attrs' | 'nesting'>

const WRAPPER = /^(?:bullet_list|ordered_list|tbody)_open$/
const OPENING = /^ *[-*+] \[/
/** An item's opening, and its paragraph's three tokens. */
const OWN_TOKENS = 4

function closingOf(tokens: readonly Token[], { opensAt }: Item): number {
  let at = opensAt + 1
  while (at < tokens.length && tokens[at]?.level !== tokens[opensAt]?.level) at++
  return at
}

/** More lines than its first belong to the item. */
export const hasNested = (tokens: readonly Token[], item: Item): boolean =>
  item.form === 'item' &&
  (item.content.includes('\n') || closingOf(tokens, item) !== item.opensAt + OWN_TOKENS)

/** The blocks without the first lines of `items`. What runs on from such a line, or is nested under it, stays. */
function without(tokens: readonly Token[], items: readonly Item[]): Block[] {
  const blocks: (Block | undefined)[] = [...tokens]
  for (const item of items) {
    const [closing, inline] = [closingOf(tokens, item), tokens[item.opensAt + 2]]
    blocks.fill(undefined, item.opensAt, item.form === 'row' ? closing : item.opensAt + OWN_TOKENS)
    blocks[closing] = undefined
    const runsOn = item.content.indexOf('\n')
    if (inline && runsOn >= 0) {
      const { type, tag, info, hidden, attrs, nesting } = inline
      blocks[item.opensAt] = { type, tag, info, hidden, attrs, nesting, content: item.content.slice(runsOn) }
    }
  }
  const rest: Block[] = []
  for (const block of blocks) {
    // A list goes with the last of its items.
    if (block?.nesting === -1 && WRAPPER.test(rest.at(-1)?.type ?? '')) rest.pop()
    else if (block) rest.push(block)
  }
  return rest
}

/** `hidden` is set on the paragraphs of a tight list, so a blank line that loosens a list shows here. */
const rendersAlike = (a: Block, b: Block | undefined) =>
  a.type === b?.type &&
  a.tag === b.tag &&
  a.content === b.content &&
  a.info === b.info &&
  a.hidden === b.hidden &&
  (a.attrs === b.attrs || JSON.stringify(a.attrs) === JSON.stringify(b.attrs))

/** The lines, counted from 0, of the entries that go from one version and come to the other. */
export interface Touched {
  removed: readonly number[]
  added: readonly number[]
}

export function sameApartFrom(before: Parsed, after: Parsed, { removed, added }: Touched): boolean {
  const restOf = (list: Parsed, lines: readonly number[]) => {
    const items = lines.flatMap((line) => list.itemAt(line) ?? [])
    return items.length === lines.length ? without(list.tokens, items) : undefined
  }
  const [was, is] = [restOf(before, removed), restOf(after, added)]
  return (
    was !== undefined &&
    was.length === is?.length &&
    is.every((block, at) => rendersAlike(block, was[at])) &&
    JSON.stringify(after.references) === JSON.stringify(before.references)
  )
}

/**
 * Whether `line` is a one-line item right behind another that opens the same way, with a third or a blank
 * line behind it. It leaves the parser as it found it, so the rest is the same, and that takes no second parse.
 */
export function continuesPlainList(after: Parsed, line: number): boolean {
  const [above, own, below = ''] = [-1, 0, 1].map((step) => after.lines[line + step])
  const opening = OPENING.exec(own ?? '')?.[0]
  const isOneLineItem = (at: number) => {
    const item = after.itemAt(at)
    return item?.form === 'item' && !hasNested(after.tokens, item)
  }
  return (
    opening !== undefined &&
    above?.startsWith(opening) === true &&
    (below === '' || below.startsWith(opening)) &&
    [line - 1, line].every(isOneLineItem)
  )
}
