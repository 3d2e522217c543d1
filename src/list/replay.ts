// A branch's changes to entries, made anew on the default branch. Whatever else the branch did is left behind.
import type { Change, PlacedEntry } from '../../rules/model/change.js'
import { withFixes, type Fix } from './fix.js'
import { isBlank } from './lines.js'
import { documentOf, ListDocument } from './formats/markdown/document.js'
import type { Item } from './formats/markdown/outline.js'
import { mergeVersions, type Versions } from './merge.js'

/** How a new line is to differ from the branch's. `aboveLine` counts from 1, in the branch's version. */
export interface Amendment {
  line?: string
  aboveLine?: number
}

const MARKER = /^[ \t]*[-*+] /

/** An item's line, those that it is nested in, and its headings as far up as it takes to tell them from others. */
function addressOf(item: Item, list: ListDocument, isNameShared: boolean): string {
  const lines: (string | undefined)[] = []
  for (let own: Item | undefined = item; own; own = own.parent) lines.push(list.lines[own.line]?.trimEnd())
  return JSON.stringify([lines, list.pathTo(item.heading).slice(isNameShared ? 0 : -1)])
}

/** The same entry in the same place of the tip, if the tip has exactly one such. */
function counterpartOf(item: Item, from: ListDocument, tip: ListDocument): Item | undefined {
  if (from === tip) return item
  const [text, heading] = [from.lines[item.line]?.trimEnd(), from.pathTo(item.heading).at(-1)]
  const isNameShared = [from, tip].some(
    (list) => list.outline.headings.filter((other) => list.pathTo(other).at(-1) === heading).length > 1,
  )
  const address = addressOf(item, from, isNameShared)
  const [only, ...others] = tip.outline.items.filter(
    (other) =>
      tip.lines[other.line]?.trimEnd() === text &&
      other.depth === item.depth &&
      addressOf(other, tip, isNameShared) === address,
  )
  return others.length === 0 ? only : undefined
}

/** The older entries at `depth` from line `start` (from 0) on, up or down, as far as their list goes. */
function* siblingsFrom(
  list: ListDocument,
  start: number,
  step: 1 | -1,
  depth: number,
  isNew: (line: number) => boolean,
) {
  for (let line = start; line >= 0 && line < list.lines.length; line += step) {
    const item = list.itemAt(line)
    // Past a parent, even a new one, lie the children of another.
    if (item && item.depth < depth) return
    if (isBlank(list.lines[line] ?? '') || isNew(line) || (item && item.depth > depth)) continue
    if (item?.depth !== depth) return
    yield item
  }
}

class Replay {
  readonly #tip: ListDocument
  readonly #before: ListDocument
  readonly #after: ListDocument
  readonly #newLines: Set<number>

  constructor(path: string, versions: Versions, changes: readonly Change[]) {
    const merge = mergeVersions(versions)
    this.#tip = documentOf(path, versions.tip)
    this.#before = merge.outcome === 'merged' ? this.#tip : new ListDocument(versions.base, path)
    this.#after = new ListDocument(merge.outcome === 'merged' ? merge.text : versions.head, path)
    this.#newLines = new Set(
      changes.flatMap(({ after }) => (after?.file === path ? after.placement.line - 1 : [])),
    )
  }

  /** Counted from 1. */
  lineOnTip({ placement }: PlacedEntry): number | undefined {
    const item = this.#before.itemAt(placement.line - 1)
    const found = item && counterpartOf(item, this.#before, this.#tip)
    return found && found.line + 1
  }

  /** Beside the nearest older neighbour that the tip still has, and with that neighbour's bullet and spacing. */
  insertion({ placement }: PlacedEntry, text: string, aboveLine: number): Fix[] | undefined {
    const tip = this.#tip
    // A stray indent nests an entry under its neighbour, where the list has no such entries.
    const depth = placement.standsApart && !/^\s/.test(text) ? 0 : placement.depth
    for (const step of [-1, 1] as const) {
      const start = aboveLine - (step < 0 ? 2 : 1)
      for (const sibling of siblingsFrom(this.#after, start, step, depth, (line) =>
        this.#newLines.has(line),
      )) {
        const anchor = counterpartOf(sibling, this.#after, tip)
        if (!anchor) continue
        const line = (step < 0 ? tip.lastLineOf(anchor) + 1 : anchor.line) + 1
        const marker = MARKER.exec(tip.lines[anchor.line] ?? '')?.[0]
        const entry = marker ? text.replace(MARKER, marker) : text
        const isLoose = anchor.form === 'item' && tip.tokens[anchor.opensAt + 1]?.hidden === false
        const lines = !isLoose ? [entry] : step < 0 ? ['', entry] : [entry, '']
        return lines.map((text) => ({ kind: 'insert', line, text }))
      }
    }
    return undefined
  }

  apply(fixes: readonly Fix[]): string | undefined {
    return withFixes(this.#tip, fixes)?.text
  }
}

/**
 * The tip's text of the file at `path`, with the part of `changes` that is in it.
 * Gives `undefined` where an entry has no certain place, or the rest of the file would not stay as it is.
 */
export function replayOnTip(
  path: string,
  versions: Versions,
  changes: readonly Change[],
  amendmentOf: (line: PlacedEntry) => Amendment,
): string | undefined {
  const replay = new Replay(path, versions, changes)
  const moved = new Set(changes.flatMap((change) => (change.kind === 'move' ? change.after : [])))
  const placeOf = (line: PlacedEntry) => amendmentOf(line).aboveLine ?? line.placement.line
  const textOf = (line: PlacedEntry) => amendmentOf(line).line ?? line.entry.source.trimEnd()

  const fixesFor = ({ kind, before, after }: Change): (Fix[] | undefined)[] => {
    if (kind !== 'move' && after && moved.has(after)) return []
    const line = before?.file === path ? replay.lineOnTip(before) : 0
    if (line === undefined) return [undefined]
    if (kind === 'relink' || kind === 'edit')
      return line > 0 ? [[{ kind: 'replace', line, text: textOf(after) }]] : []
    return [
      line > 0 ? [{ kind: 'remove', line }] : [],
      after?.file === path ? replay.insertion(after, textOf(after), placeOf(after)) : [],
    ]
  }
  // An entry that is sent above another new one goes in first.
  const rank = ({ after }: Change) => (after ? placeOf(after) - (amendmentOf(after).aboveLine ? 0.5 : 0) : 0)
  const fixes = changes.toSorted((a, b) => rank(a) - rank(b)).flatMap(fixesFor)
  return fixes.every((each) => each !== undefined) ? replay.apply(fixes.flat()) : undefined
}
