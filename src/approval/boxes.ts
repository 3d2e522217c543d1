// The stored format of the dashboard: its marker, and the lines that a maintainer ticks.
import { forMarkdown } from '../report/escape.js'

export interface Box {
  says: 'merge' | 'decline'
  number: number
  /** The commit that a tick is for. */
  head: string
  isTicked: boolean
  /** Who ticked it. Whoever rewrites the page signs the ticks, since its history does not last. */
  by?: string | undefined
  /** What a maintainer typed behind it, as Markdown. */
  typed?: string | undefined
  /** Why a tick has not been acted on, as Markdown: make it with `noted`. */
  note?: string | undefined
}

/** One box for the `Decline` boxes of these pull requests. */
export interface DeclineAll {
  declineAll: readonly number[]
}

// Version 1. Typed words and `Decline all` came later, and earlier releases pass over both.
const MARKER = '<!-- listkeeper:dashboard v1 -->'
const BOX =
  /^- \[([ xX])\] (Merge|Decline) #(\d{1,9})\b([^\r\n]*?)<!-- at ([\da-f]{40,64})(?: by ([\w.[\]-]+))? -->([^\r\n]*)$/gm
const DECLINE_ALL = /^- \[([ xX])\] Decline all\b([^\r\n]*?)<!-- of ([\d,]+) -->([^\r\n]*)$/gm

const LONGEST_NOTE = 300

const withoutComments = (markdown: string) => markdown.replaceAll('<!--', '&lt;!--')

/** `reason` is plain text. */
export const noted = (box: Box, reason: string): Box => ({
  ...box,
  note: `— ${forMarkdown(reason.length > LONGEST_NOTE ? `${reason.slice(0, LONGEST_NOTE)}…` : reason)}`,
})

export const unticked = (box: Box, reason: string): Box =>
  noted({ ...box, isTicked: false, by: undefined, typed: undefined }, reason)

export const isSameBox = (a: Pick<Box, 'says' | 'number' | 'head'>, b: Box): boolean =>
  a.says === b.says && a.number === b.number && a.head === b.head

function lineOf({ says, number, head, isTicked, by, typed = '', note }: Box): string {
  const label = `${says === 'merge' ? 'Merge' : 'Decline'} #${number}`
  const pin = `<!-- at ${head}${isTicked && by ? ` by ${by}` : ''} -->`
  return [`- [${isTicked ? 'x' : ' '}]`, label, withoutComments(typed), pin, note].filter(Boolean).join(' ')
}

const boxOf = ([, mark, verb, number, typed, head = '', by, note]: readonly (string | undefined)[]): Box => ({
  says: verb === 'Merge' ? 'merge' : 'decline',
  number: Number(number),
  head,
  isTicked: mark !== ' ',
  by: mark === ' ' ? undefined : by,
  typed: typed?.trim() || undefined,
  note: note?.trim() || undefined,
})

/** A block is Markdown, or boxes. Markdown gets no comment through, so none of it can pass for a box. */
export function composeDashboard(blocks: readonly (string | readonly Box[] | DeclineAll)[]): string {
  const textOf = (block: (typeof blocks)[number]) => {
    if (typeof block === 'string') return withoutComments(block)
    return 'declineAll' in block
      ? `- [ ] Decline all <!-- of ${block.declineAll.join()} -->`
      : block.map(lineOf).join('\n')
  }
  return [MARKER, ...blocks.map(textOf)].join('\n\n')
}

/** Says nothing of who wrote `body`. */
export const looksLikeDashboard = (body: string): boolean => body.trimStart().startsWith(MARKER)

/** As they are written, whoever ticked them. `readDashboard` gives the ticks that count. */
export const readBoxes = (body: string): Box[] => Array.from(body.matchAll(BOX), boxOf)

export function readDeclineAll(body: string): (DeclineAll & Pick<Box, 'isTicked' | 'typed'>) | undefined {
  const [found] = body.matchAll(DECLINE_ALL)
  if (!found) return undefined
  const [, mark, before = '', numbers = '', behind = ''] = found
  const typed = `${before} ${behind}`.trim() || undefined
  return { declineAll: numbers.split(',').map(Number), isTicked: mark !== ' ', typed }
}

/** Each of `boxes` takes the place of its line. All else on the page stays as it is. */
export const withBoxes = (body: string, boxes: readonly Box[]): string =>
  body.replace(BOX, (...found: string[]) => {
    const old = boxOf(found)
    return lineOf(boxes.find((box) => isSameBox(old, box)) ?? old)
  })

/** The card that `box` stands in, without its boxes or its spacing: what a tick on it says yes to. */
export function textAround(body: string, box: Box): string {
  const holding = body
    .split(/^(?=\[card-\d+\]:|## |---|<!-- listkeeper:)/m)
    .filter((part) => readBoxes(part).some((other) => isSameBox(box, other)))
  return holding.join().replace(BOX, '').replace(DECLINE_ALL, '').replace(/\s+/g, ' ').trim()
}
