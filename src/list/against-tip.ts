// The list that a new entry joins, and whether the entry disturbs it.
import type { List } from '../../rules/model/submission.js'
import { ListDocument } from './markdown/document.js'
import { continuesPlainList, isIsolated } from './markdown/isolation.js'

export interface Step {
  /** The text that `added` went into: the tip's, unless the merge conflicts or has landed. */
  before: string
  tip: string
  after: ListDocument
  added: readonly number[]
}

let lastParsed: { text: string; document: ListDocument } | undefined

/** A pass over the queue holds every pull request against one tip, so the last parse is kept. */
function documentOf(text: string): ListDocument {
  if (lastParsed?.text !== text) lastParsed = { text, document: new ListDocument(text) }
  return lastParsed.document
}

/** `number` counts from 1, as the lines of entries and mentions do. */
function withoutLine({ entries, mentions }: List, number: number): List {
  const closeUp = <Found extends { line: number }>(all: readonly Found[]) =>
    all
      .filter(({ line }) => line !== number)
      .map((found) => (found.line < number ? found : { ...found, line: found.line - 1 }))
  return { entries: closeUp(entries), mentions: closeUp(mentions) }
}

export function againstTip(
  { before, tip, after, added }: Step,
  line: number,
): { list: List; isolated: boolean } {
  const isOnTip = before.trimEnd() === tip.trimEnd()
  if (isOnTip && added.length === 1 && continuesPlainList(after, line))
    return { list: withoutLine(after, line + 1), isolated: true }
  const list = documentOf(tip)
  return { list, isolated: isIsolated(isOnTip ? list : new ListDocument(before), after, line) }
}
