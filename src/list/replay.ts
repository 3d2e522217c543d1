// A branch's changes to entries, made anew on the default branch. Whatever else the branch did is left behind.
import type { Change, PlacedEntry } from '../../rules/model/change.js'
import type { ListedEntry } from '../../rules/model/list.js'
import { counterpartOf, listedAs } from './counterpart.js'
import type { FormattedFile } from './documents.js'
import { compareVersions, type Compared } from './file-change.js'
import { isUnreadable, type EntryPlace, type ListDocument, type ListEdit } from './format.js'
import { bareLines, isBlank } from './lines.js'
import type { Versions } from './merge.js'

/** How a new entry is to differ from the branch's. `aboveLine` counts from 1, in the branch's version. */
export interface Correction {
  source?: string
  aboveLine?: number
  /** Where several entries share that line. */
  aboveName?: string | undefined
}

class Replay {
  readonly #arrivals: PlacedEntry[]

  constructor(
    private readonly file: Compared,
    private readonly changes: readonly Change[],
    private readonly correctionOf: (entry: PlacedEntry) => Correction,
  ) {
    this.#arrivals = [
      ...new Set(changes.flatMap(({ after }) => (after?.file === file.tip.path ? after : []))),
    ]
  }

  #sourceOf = (placed: PlacedEntry) => this.correctionOf(placed).source ?? placed.entry.source.trimEnd()

  #onTip(placed: PlacedEntry): ListedEntry | undefined {
    const { before, tip } = this.file
    const listed = listedAs(placed, before)
    return listed && counterpartOf(listed, before, tip)
  }

  /** The older entries that it stands among, as places beside them, the nearest first. */
  #placesOf(placed: PlacedEntry): EntryPlace[] {
    const { after } = this.file
    const { placement } = placed
    const fresh = new Set(this.#arrivals.map((arrival) => listedAs(arrival, after)))
    const level = new Set([...placement.above, ...placement.below].map(({ line, name }) => `${line} ${name}`))
    const isNew = (line: number) => this.#arrivals.some((arrival) => arrival.placement.line === line)
    const older = after.entries.filter((it) => !fresh.has(it) && level.has(`${it.line} ${it.name}`))
    const siblings =
      older.length > 0 ? older : (after.meantNeighbours?.(placement, this.#sourceOf(placed), isNew) ?? [])

    const { aboveLine, aboveName } = this.correctionOf(placed)
    const name = aboveLine === undefined ? placed.entry.name : aboveName
    const at = after.entries.findIndex((it) => it.line === (aboveLine ?? placement.line) && it.name === name)
    const earlier = new Set(after.entries.slice(0, Math.max(0, at)))
    const isAbove = (other: ListedEntry) => earlier.has(other) || other.line < (aboveLine ?? placement.line)
    const above = siblings
      .filter(isAbove)
      .map((neighbour) => ({ side: 'after' as const, neighbour }))
      .reverse()
    const below = siblings
      .filter((it) => !isAbove(it))
      .map((neighbour) => ({ side: 'before' as const, neighbour }))
    return aboveLine === undefined && this.#opensRun(placed) ? [...below, ...above] : [...above, ...below]
  }

  /** More parts it from the older entry above than from the one below, so it stays with that one. */
  #opensRun({ placement }: PlacedEntry): boolean {
    const isNew = (line: number) =>
      this.#arrivals.some(
        ({ entry, placement: { line: first } }) =>
          line >= first && line < first + bareLines(entry.source).length,
      )
    const above = placement.above.findLast(({ line }) => !isNew(line))
    const below = placement.below.find(({ line }) => !isNew(line))
    if (!above || !below) return false
    const lines = bareLines(this.file.after.text)
    // Text, such as a comment, parts more than a blank line does.
    const parting = (from: number, to: number) => {
      const between = lines.slice(from, to - 1).filter((_line, at) => !isNew(from + at + 1))
      return between.every(isBlank) ? Math.min(1, between.length) : 2
    }
    return parting(above.lastLine, placement.line) > parting(placement.line, below.line)
  }

  /** Beside the nearest older neighbour that the tip still has. */
  #insertion(placed: PlacedEntry): ListEdit | undefined {
    const { before, after, tip } = this.file
    const source = this.#sourceOf(placed)
    const entry = source === placed.entry.source ? placed.entry : placed.readLine(source)
    if (!entry) return undefined
    if (before.entries.length + tip.entries.length === 0) return { kind: 'insert', entry, place: undefined }
    for (const { side, neighbour } of this.#placesOf(placed)) {
      const anchor = counterpartOf(neighbour, after, tip)
      if (anchor) return { kind: 'insert', entry, place: { side, neighbour: anchor } }
    }
    return undefined
  }

  #editsFor({ kind, before, after }: Change): (ListEdit | undefined)[] {
    const { path } = this.file.tip
    if (kind !== 'move' && this.changes.some((other) => other.kind === 'move' && other.after === after))
      return []
    const at = before?.file === path ? this.#onTip(before) : undefined
    if (before?.file === path && !at) return [undefined]
    if (kind === 'relink' || kind === 'edit')
      return at ? [{ kind: 'rewrite', at, source: this.#sourceOf(after) }] : []
    return [
      ...(at ? [{ kind: 'remove', at } as const] : []),
      ...(after?.file === path ? [this.#insertion(after)] : []),
    ]
  }

  /** A new file can disturb nothing, and data that merges cleanly keeps its place among the comments. */
  get #staysInPlace(): boolean {
    const { before, after, tip } = this.file
    if (tip.text === '' && before.text === '') return true
    const stays = (placed: PlacedEntry) =>
      placed.placement.form === 'data' && this.correctionOf(placed).aboveLine === undefined
    return (
      this.file.outcome === 'merged' &&
      this.#arrivals.length > 0 &&
      this.#arrivals.every(stays) &&
      tip.changesTo(after).unexplained.length === 0
    )
  }

  #correctionsInPlace(): (ListEdit | undefined)[] {
    return this.#arrivals.flatMap((placed) => {
      const [at, { source }] = [listedAs(placed, this.file.after), this.correctionOf(placed)]
      return source === undefined ? [] : [at && ({ kind: 'rewrite', at, source } as const)]
    })
  }

  /** The line merge follows an entry's neighbours, even out of the section that it was written for. */
  #hasStrayed({ entry, placement }: PlacedEntry, head: ListDocument): boolean {
    const { tip } = this.file
    const written = head.entries.filter(({ name }) => name === entry.name).map((it) => it.headings().at(-1))
    const isStillThere = tip.headings.some(({ text }) => written.includes(text))
    return isStillThere && !written.includes(placement.headings.at(-1))
  }

  text(): string | undefined {
    const { after, tip } = this.file
    const head = this.file.readHead()
    if (isUnreadable(head)) return undefined
    if (after !== head && this.#arrivals.some((placed) => this.#hasStrayed(placed, head))) return undefined
    // An entry that is sent above another new one goes in first.
    const rank = ({ after: placed }: Change) => {
      const aboveLine = placed && this.correctionOf(placed).aboveLine
      return aboveLine === undefined ? (placed?.placement.line ?? 0) : aboveLine - 0.5
    }
    const isInPlace = this.#staysInPlace
    const edits = isInPlace
      ? this.#correctionsInPlace()
      : this.changes.toSorted((a, b) => rank(a) - rank(b)).flatMap((change) => this.#editsFor(change))
    return edits.every((edit) => edit !== undefined) ? (isInPlace ? after : tip).edit(edits)?.text : undefined
  }
}

/**
 * The tip's text of `file`, with the part of `changes` that is in it.
 * Gives `undefined` where an entry has no certain place, or the rest of the file would not stay as it is.
 */
export function replayOnTip(
  file: FormattedFile,
  versions: Versions,
  changes: readonly Change[],
  correctionOf: (entry: PlacedEntry) => Correction,
): string | undefined {
  const compared = compareVersions(file, versions)
  return 'cause' in compared ? undefined : new Replay(compared, changes, correctionOf).text()
}
