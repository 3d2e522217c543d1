// Entries of data -> how their texts are written, and where new ones go.
import type { Shape } from '../../../../rules/format/shape.js'
import type { Inline } from '../../../../rules/model/inline.js'
import { identityOf } from '../../../../rules/model/identity.js'
import type { PastChange } from '../folder.js'
import { learnProse } from '../prose.js'
import type { KnownEntry } from '../samples.js'
import { DEFAULT_SHAPE } from '../shape.js'

/** A larger change is an import or a rewrite, and no contribution. A comma may change with it. */
const MOST_LINES = { added: 60, removed: 1 }
const FEWEST_RECENT = 10

/** An entry came with the line that holds its link. */
export function withDataAges<Known extends KnownEntry>(
  entries: readonly Known[],
  changes: readonly PastChange[],
): Known[] {
  const bare = (line: string) => line.trim().replace(/,$/, '')
  const ages = new Map<string, number>()
  for (const [age, { added, removed }] of changes.entries()) {
    const [fresh, gone] = [added.map(bare), removed.map(bare)]
    const isAddition =
      added.length <= MOST_LINES.added &&
      removed.length <= MOST_LINES.removed &&
      gone.every((line) => fresh.includes(line))
    for (const line of isAddition ? fresh : []) if (!gone.includes(line)) ages.set(line, age)
  }
  return entries.map((known) => {
    const trace = identityOf(known.entry.url)
      .page.replace(/^github\.com\//, '')
      .toLowerCase()
    const line = known.entry.source.split('\n').find((each) => each.toLowerCase().includes(trace))
    return { ...known, age: line === undefined ? undefined : ages.get(bare(line)) }
  })
}

const proseOf = (entries: readonly KnownEntry[]) =>
  learnProse(entries, ({ entry }): Inline[] =>
    entry.description ? [{ kind: 'text', text: entry.description }] : [],
  )

/** Nothing is asked for that the recent entries do not keep as well. */
function learnDescriptions(entries: readonly KnownEntry[]): Partial<Shape> {
  const recent = entries.filter(({ age }) => age !== undefined)
  const all = proseOf(entries)
  if (recent.length < FEWEST_RECENT) return all
  const lately = proseOf(recent)
  const limit = all['max-description-length'] ?? Infinity
  return {
    ...all,
    ...(lately.description === 'optional' && { description: 'optional' }),
    ...(lately.punctuation !== all.punctuation && { punctuation: 'optional' }),
    ...(recent.some(({ entry }) => entry.description.length > limit) && {
      'max-description-length': undefined,
    }),
  }
}

export function learnDataShape(entries: readonly KnownEntry[], hasDescription: boolean): Partial<Shape> {
  const lengths = entries
    .map(({ entry }) => Math.max(0, ...entry.texts.map(({ length }) => length)))
    .sort((a, b) => a - b)
  const usual = lengths[Math.floor(0.99 * lengths.length)] ?? 0
  return {
    ...(hasDescription && learnDescriptions(entries)),
    ...(usual > DEFAULT_SHAPE['max-length'] && { 'max-length': Math.ceil(usual / 1000) * 1000 }),
  }
}
