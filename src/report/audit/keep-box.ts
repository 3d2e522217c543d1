// The stored form of a `Keep` box, as version 2 of the audit's issue has it.
const BOX = /^- \[([ xX])\] Keep [^\r\n]*<!-- keep (\w+) -->/gm

/** `markdown` is one line, already escaped. */
export const keepBox = (markdown: string, tag: string, isTicked: boolean): string =>
  `- [${isTicked ? 'x' : ' '}] Keep ${markdown} <!-- keep ${tag} -->`

/** How many of each tag's boxes are ticked, by anybody. A link that is listed twice has two. */
export function readKeepBoxes(body: string): Map<string, number> {
  const ticks = new Map<string, number>()
  for (const [, mark, tag = ''] of body.matchAll(BOX))
    ticks.set(tag, (ticks.get(tag) ?? 0) + Number(mark !== ' '))
  return ticks
}
