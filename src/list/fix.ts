// Writing to a list: apply fixes, read the result again, and confirm that nothing else changed.
import { endingOf, isBlank, splitLines, withoutEnding } from './lines.js'
import { ListDocument } from './formats/markdown/document.js'

/** `line` counts from 1, in the document as it is before any fix. An insertion goes in above it. */
export type Fix =
  { kind: 'insert' | 'replace'; line: number; text: string } | { kind: 'remove'; line: number }

interface Applied {
  text: string
  /** The lines, from 0, that went from the old text and came to the new. */
  removed: number[]
  added: number[]
}

/** Every byte that no fix touches stays: the byte order mark, each line's ending, a missing last newline. */
function apply(text: string, fixes: readonly Fix[]): Applied {
  const mark = text.startsWith('\uFEFF') ? '\uFEFF' : ''
  const lines = splitLines(text.slice(mark.length))
  const endingNear = (index: number) =>
    endingOf(lines[index - 1] ?? '') || endingOf(lines[index] ?? '') || endingOf(lines[0] ?? '') || '\n'
  const byLine = new Map<number, Fix[]>()
  for (const fix of fixes) byLine.set(fix.line - 1, [...(byLine.get(fix.line - 1) ?? []), fix])

  const [written, removed, added]: [{ text: string; ending: string }[], number[], number[]] = [[], [], []]
  const add = (text: string, ending: string) => added.push(written.push({ text, ending }) - 1)
  for (let index = 0; index <= lines.length; index++) {
    const [old, here = []] = [lines[index], byLine.get(index)]
    for (const fix of here) if (fix.kind === 'insert') add(fix.text, endingNear(index))
    if (old === undefined) break
    const fix = here.find(({ kind }) => kind !== 'insert')
    const ending = endingOf(old) || endingNear(index)
    if (fix) removed.push(index)
    else written.push({ text: withoutEnding(old), ending })
    if (fix?.kind === 'replace') add(fix.text, ending)
  }
  const last = written.at(-1)
  if (last && !/[\r\n]$/.test(text)) last.ending = ''
  return { text: mark + written.map((line) => line.text + line.ending).join(''), removed, added }
}

function isSound(fixes: readonly Fix[], lineCount: number): boolean {
  const rewritten = fixes.filter(({ kind }) => kind !== 'insert').map(({ line }) => line)
  const fits = (fix: Fix) => fix.line >= 1 && fix.line <= lineCount + (fix.kind === 'insert' ? 1 : 0)
  const isOneLine = (fix: Fix) => fix.kind === 'remove' || !/[\r\n\0]/.test(fix.text)
  return new Set(rewritten).size === rewritten.length && fixes.every((fix) => fits(fix) && isOneLine(fix))
}

/**
 * `document` with `fixes` applied. Gives `undefined` unless every line that goes or comes is an entry or blank,
 * and all the rest renders as it did.
 */
export function withFixes(document: ListDocument, fixes: readonly Fix[]): ListDocument | undefined {
  if (!isSound(fixes, document.lines.length)) return undefined
  const { text, ...touched } = apply(document.text, fixes)
  const fixed = new ListDocument(text, document.path)
  const filled = ({ lines }: ListDocument, indexes: number[]) =>
    indexes.filter((index) => !isBlank(lines[index] ?? ''))
  const [removed, added] = [filled(document, touched.removed), filled(fixed, touched.added)]
  const areEntries = (list: ListDocument, indexes: number[]) =>
    indexes.map((index) => list.itemAt(index)).every((item) => item && list.entryOf(item))
  const isConfirmed =
    areEntries(document, removed) &&
    areEntries(fixed, added) &&
    document.sameApartFrom(fixed, { removed, added })
  return isConfirmed ? fixed : undefined
}
