// Which entries came lately. They show what the maintainers take today, which old entries may not.
import { addressesIn } from '../../../rules/model/identity.js'
import type { LineChanges } from '../../io/git/tree-diff.js'
import type { KnownEntry } from './samples.js'

/** A larger change is an import or a rewrite, and no contribution. */
const MOST_LINES = 5

/** `changes` are the latest, newest first. A line that replaces one with its name or link is no new entry. */
export function withAges<Known extends KnownEntry>(
  samples: readonly Known[],
  changes: readonly LineChanges[],
): Known[] {
  const small = [...changes.entries()].filter(([, { added }]) => added.length <= MOST_LINES)
  const ages = new Map(small.flatMap(([age, { added }]) => added.map((line) => [line, age] as const)))
  return samples.map((sample) => {
    const { source, name, url } = sample.entry
    const age = ages.get(source.trim())
    const isRewritten = (old: string) => old.includes(`[${name}]`) || addressesIn(old).includes(url)
    return age === undefined || changes[age]?.removed.some(isRewritten) ? sample : { ...sample, age }
  })
}

export const isRecent = ({ age }: KnownEntry): boolean => age !== undefined
