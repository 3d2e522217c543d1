// The stored format of the dashboard: its marker, and the lines that a maintainer ticks.
import { forMarkdown } from '../report/escape.js'

export interface Box {
  says: 'merge' | 'decline'
  number: number
  /** The commit that a tick is for. */
  head: string
  isTicked: boolean
  /** Who ticked it. GitHub names the last editor alone, so whoever rewrites the page signs the ticks. */
  by?: string | undefined
  /** Why a tick has not been acted on, as Markdown: make it with `noted`. */
  note?: string | undefined
}

// Version 1.
const MARKER = '<!-- listkeeper:dashboard v1 -->'
const BOX =
  /^- \[([ xX])\] (Merge|Decline) #(\d{1,9}) <!-- at ([\da-f]{40,64})(?: by ([\w.[\]-]+))? -->[ \t]*([^\r\n]*)$/gm

const LONGEST_NOTE = 300

/** `reason` is plain text. */
export const noted = (box: Box, reason: string): Box => ({
  ...box,
  note: `— ${forMarkdown(reason.length > LONGEST_NOTE ? `${reason.slice(0, LONGEST_NOTE)}…` : reason)}`,
})

export const unticked = (box: Box, reason: string): Box =>
  noted({ ...box, isTicked: false, by: undefined }, reason)

export const isSameBox = (a: Pick<Box, 'says' | 'number' | 'head'>, b: Box): boolean =>
  a.says === b.says && a.number === b.number && a.head === b.head

function lineOf({ says, number, head, isTicked, by, note }: Box): string {
  const label = `${says === 'merge' ? 'Merge' : 'Decline'} #${number}`
  const pin = `<!-- at ${head}${isTicked && by ? ` by ${by}` : ''} -->`
  return [`- [${isTicked ? 'x' : ' '}]`, label, pin, ...(note ? [note] : [])].join(' ')
}

const boxOf = ([, mark, verb, number, head = '', by, note]: readonly (string | undefined)[]): Box => ({
  says: verb === 'Merge' ? 'merge' : 'decline',
  number: Number(number),
  head,
  isTicked: mark !== ' ',
  by: mark === ' ' ? undefined : by,
  note: note?.trim() || undefined,
})

/** A block is Markdown, or a run of boxes. Markdown gets no comment through, so none of it can pass for a box. */
export function composeDashboard(blocks: readonly (string | readonly Box[])[]): string {
  const textOf = (block: (typeof blocks)[number]) =>
    typeof block === 'string' ? block.replaceAll('<!--', '&lt;!--') : block.map(lineOf).join('\n')
  return [MARKER, ...blocks.map(textOf)].join('\n\n')
}

/** Says nothing of who wrote `body`. */
export const looksLikeDashboard = (body: string): boolean => body.trimStart().startsWith(MARKER)

/** As they are written, whoever ticked them. `readDashboard` gives the ticks that count. */
export const readBoxes = (body: string): Box[] => Array.from(body.matchAll(BOX), boxOf)

/** `boxes` are those of `body`, in its order. All else on the page stays as it is. */
export function withBoxes(body: string, boxes: readonly Box[]): string {
  const lines = boxes.map(lineOf)
  return body.replace(BOX, (line) => lines.shift() ?? line)
}
