// Two versions of a data file -> the entries that go and come, and whatever else differs.
import type { Unexplained } from '../../../rules/model/submission.js'
import { hunksBetween, indexesOf } from '../hunks.js'
import { LIMITS } from '../limits.js'
import { overLimit } from '../unreadable.js'
import type { DataFile } from './file.js'
import { noveltiesIn, skeletonOfFile, withoutEntries } from './novelties.js'
import { changeOutside, scrapsOf, type Stretch } from './outside.js'
import type { DataRecord } from './record.js'
import { afterMark } from './text.js'
import { scalarsIn } from './values.js'

export interface DataComparison {
  /** Each with its gap. */
  removed: Map<DataRecord, number>
  added: Map<DataRecord, number>
  unexplained: Unexplained[]
}

/** The index of an entry that stays, in the old version and in the new. */
type Kept = [before: number, after: number]

const MOST_SHOWN = 10

const squeezed = (record: DataRecord | undefined) => record?.source.replace(/\s+/g, '')

function keptBetween(before: DataFile, after: DataFile): Kept[] | undefined {
  const contentsOf = ({ records }: DataFile) => records.map((record) => record.content)
  const hunks = hunksBetween(contentsOf(before), contentsOf(after))
  if (!hunks) return undefined
  const staying = (side: 'before' | 'after', { records }: DataFile) => {
    const changed = new Set(hunks.flatMap((hunk) => indexesOf(hunk[side])))
    return [...records.keys()].filter((index) => !changed.has(index))
  }
  const later = staying('after', after)
  // One whose comments or quotes change is edited.
  return staying('before', before)
    .map((index, at): Kept => [index, later[at] ?? 0])
    .filter(([old, fresh]) => {
      const [one, other] = [before.records[old], after.records[fresh]]
      return one?.source === other?.source || squeezed(one) === squeezed(other)
    })
}

const stretchOf = (file: DataFile, previous = -1, next = file.records.length): Stretch => ({
  file,
  records: file.records.slice(previous + 1, next),
  start: file.records[previous]?.slot.end ?? afterMark(file.text),
  end: file.records[next]?.slot.start ?? file.text.length,
})

/** Entries share a gap if they are in one stretch, and no other text stands between them. */
function noteGaps(gaps: Map<DataRecord, number>, stretch: Stretch, first: number): number {
  if (stretch.records.length === 0) return first
  const scraps = scrapsOf(stretch)
  stretch.records.forEach((record, at) =>
    gaps.set(record, first + scraps.filter(({ after }) => after <= at).length),
  )
  return first + scraps.length
}

function walk(before: DataFile, after: DataFile, kept: Kept[]): DataComparison {
  const comparison: DataComparison = { removed: new Map(), added: new Map(), unexplained: [] }
  // A file that comes or goes with its entries brings its brackets, its keys or its header.
  const isFramed = before.text === '' ? after.frame : after.text === '' && before.frame
  let gap = 0
  for (const [at, next] of [...kept, undefined].entries()) {
    const old = stretchOf(before, kept[at - 1]?.[0], next?.[0])
    const fresh = stretchOf(after, kept[at - 1]?.[1], next?.[1])
    gap = 1 + Math.max(noteGaps(comparison.removed, old, gap), noteGaps(comparison.added, fresh, gap))
    const outside = isFramed ? undefined : changeOutside(old, fresh)
    if (outside) comparison.unexplained.push(outside)
    const staying = next && after.records[next[1]]
    if (staying && staying.source !== before.records[next[0]]?.source)
      comparison.unexplained.push({ cause: 'whiteSpace', file: after.path, line: staying.line })
  }
  const isDisturbed =
    !isFramed && comparison.unexplained.length === 0 && skeletonOfFile(before) !== skeletonOfFile(after)
  if (isDisturbed) comparison.unexplained.push({ cause: 'otherValues', file: after.path })
  return comparison
}

function condensed(unexplained: Unexplained[]): Unexplained[] {
  const firstSpace = unexplained.find(({ cause }) => cause === 'whiteSpace')
  return unexplained.filter((each) => each.cause !== 'whiteSpace' || each === firstSpace).slice(0, MOST_SHOWN)
}

export function compareData(before: DataFile, after: DataFile): DataComparison {
  const only = (unexplained: Unexplained) => ({
    removed: new Map(),
    added: new Map(),
    unexplained: [unexplained],
  })
  const file = after.path
  if (after.text && !before.text && after.records.length === 0) return only(withoutEntries(after))
  const kept = keptBetween(before, after)
  if (!kept) return only({ file, ...overLimit('the change', 'changedLines') })
  const { removed, added, unexplained } = walk(before, after, kept)
  const characters = [...added.keys()].reduce((sum, { slot }) => sum + slot.end - slot.start, 0)
  if (Math.max(characters, after.text.length - before.text.length) > LIMITS.addedCharacters)
    return only({ file, ...overLimit('the change', 'addedCharacters') })
  const long = [...added.keys()].find(({ slot }) =>
    scalarsIn(slot.node).some(({ value }) => String(value).length >= LIMITS.lineLength),
  )
  if (long) return only({ file, ...overLimit(`a text of the entry on line ${long.line}`, 'lineLength') })
  const all = [...noveltiesIn(before, after), ...unexplained]
  const isSilent = all.length + removed.size + added.size === 0 && before.text !== after.text
  const line = after.lineAt(after.text.length)
  return { removed, added, unexplained: isSilent ? [{ cause: 'whiteSpace', file, line }] : condensed(all) }
}
