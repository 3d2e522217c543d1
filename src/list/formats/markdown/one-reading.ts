// Whether GitHub will show the links, images and HTML that the rules see. Its parser is not ours.
import type { PlacedEntry } from '../../../../rules/model/change.js'
import type { MarkdownLine } from '../../../../rules/model/entry.js'
import { htmlOfPart } from '../../../../rules/model/inline-html.js'
import type { Inline } from '../../../../rules/model/inline.js'
import type { References } from './parser.js'
import { readPlainSyntax, type InlineTarget } from './plain-syntax.js'
import { cellText, itemText } from './read-line.js'

type PlacedLine = PlacedEntry & { entry: MarkdownLine }

/** Parsers differ on which characters are white space, and on what becomes of controls. */
const ODD_SPACE =
  /(?!\t)[\p{Cc}\u2028\u2029\uFEFF].*|^[ \t]*(?:(?:[-*+]|\d+[.)])[ \t]*)?[^\S \t].*|[^\S \t][ \t]*$/su
/** What may open a block of its own inside the item: a definition, a box to tick, HTML. */
const BLOCK_START = /^(?:\[(?:[^\]\\]|\\.)*\]:|\[[ xX]\]\s|<(?!img |a |https?:)).*/
const DOUBLY_ESCAPED_WALL = /\\\\\|.*/
const EMAIL = /[\w.+:/-]+@[\w@-]*\.[\w.@-]*[a-z].*/i
const LONGEST_DOUBT = 40

export function targetsOf(parts: readonly Inline[]): InlineTarget[] {
  return parts.flatMap((part): InlineTarget[] => {
    if (part.kind === 'link') return [...targetsOf(part.children), { kind: 'link', value: part.url }]
    const html = htmlOfPart(part)
    if (html !== undefined) return [{ kind: 'html', value: html }]
    return part.kind === 'image' ? [{ kind: 'image', value: part.url }] : []
  })
}

/** GitHub looks for e-mail addresses last, in the finished text, so that markup and entities can build one. */
const emailIn = (parts: readonly Inline[]) =>
  EMAIL.exec(parts.map(({ kind, text }) => (kind === 'text' || kind === 'mark' ? text : ' ')).join(''))?.[0]

function doubtIn(text: string, parts: readonly Inline[], references: References): string | undefined {
  const plain = readPlainSyntax(text, references)
  if ('doubt' in plain) return plain.doubt
  const [ours, theirs] = [targetsOf(parts), plain.targets]
  const differs = (other: InlineTarget[]) => (target: InlineTarget, at: number) =>
    target.kind !== other[at]?.kind || target.value !== other[at].value
  return (ours.find(differs(theirs)) ?? theirs.find(differs(ours)))?.value ?? emailIn(parts)
}

function doubtInLine({ entry, placement }: PlacedLine, references: References): string | undefined {
  const { source, syntax: markdown } = entry
  const odd = ODD_SPACE.exec(source)?.[0]
  if (odd) return odd
  if (!markdown.cells) {
    const text = itemText(source)
    return BLOCK_START.exec(text)?.[0] ?? doubtIn(text, markdown.parts, references)
  }
  // GitHub drops the cells that the table's head has no column for.
  const dropped = markdown.cells.slice(placement.columns ?? Infinity)
  return [
    DOUBLY_ESCAPED_WALL.exec(source)?.[0],
    /^[ \t]*<.*/.exec(source)?.[0],
    dropped.find(({ parts }) => targetsOf(parts).length > 0)?.source,
    ...markdown.cells.map((cell) => doubtIn(cellText(cell.source), cell.parts, references)),
  ].find((doubt) => doubt !== undefined)
}

/** The start of the first thing in the line that can be read in two ways, if there is one. */
export function ambiguityIn(line: PlacedLine, references: References): string | undefined {
  const doubt = doubtInLine(line, references)
  return doubt && Array.from(doubt).slice(0, LONGEST_DOUBT).join('')
}
