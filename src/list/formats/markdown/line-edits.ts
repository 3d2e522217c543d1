// Inserts, replaces and removes whole lines.
import { endingOf, splitLines, withoutEnding } from '../../lines.js'

/** `line` counts from 1, in the document as it is before any edit. An insertion goes in above it. */
export type LineEdit =
  { kind: 'insert' | 'replace'; line: number; text: string } | { kind: 'remove'; line: number }

interface Applied {
  text: string
  /** The lines, from 0, that went from the old text and came to the new. */
  removed: number[]
  added: number[]
}

/** Every byte that no edit touches stays: the byte order mark, each line's ending, a missing last newline. */
export function withLineEdits(text: string, edits: readonly LineEdit[]): Applied {
  const mark = text.startsWith('\uFEFF') ? '\uFEFF' : ''
  const lines = splitLines(text.slice(mark.length))
  const endingNear = (index: number) =>
    endingOf(lines[index - 1] ?? '') || endingOf(lines[index] ?? '') || endingOf(lines[0] ?? '') || '\n'
  const byLine = new Map<number, LineEdit[]>()
  for (const edit of edits) byLine.set(edit.line - 1, [...(byLine.get(edit.line - 1) ?? []), edit])

  const [written, removed, added]: [{ text: string; ending: string }[], number[], number[]] = [[], [], []]
  const add = (text: string, ending: string) => added.push(written.push({ text, ending }) - 1)
  for (let index = 0; index <= lines.length; index++) {
    const [old, here = []] = [lines[index], byLine.get(index)]
    for (const edit of here) if (edit.kind === 'insert') add(edit.text, endingNear(index))
    if (old === undefined) break
    const edit = here.find(({ kind }) => kind !== 'insert')
    const ending = endingOf(old) || endingNear(index)
    if (edit) removed.push(index)
    else written.push({ text: withoutEnding(old), ending })
    if (edit?.kind === 'replace') add(edit.text, ending)
  }
  const last = written.at(-1)
  if (last && !/[\r\n]$/.test(text)) last.ending = ''
  return { text: mark + written.map((line) => line.text + line.ending).join(''), removed, added }
}
