import { isRecent } from './recent.js'
import type { KnownEntry } from './samples.js'

export interface Frequency {
  entries: number
  of: number
  among: 'entries' | 'recent entries'
  isUsual: boolean
}

/** One or two may be an oversight, and are no ground to loosen a rule. */
const FEWEST = 3
/** Fewer recent entries do not outweigh all the others. */
const FEWEST_RECENT = 10

/** It is usual where `least` of all entries do it, or as many of the recent ones. */
export function frequencyOf(
  samples: readonly KnownEntry[],
  does: (sample: KnownEntry) => boolean,
  least: number,
): Frequency {
  const counted = (some: readonly KnownEntry[], among: Frequency['among']) => {
    const entries = some.filter(does).length
    return { entries, of: some.length, among, isUsual: entries >= FEWEST && entries >= least * some.length }
  }
  const [all, recent] = [counted(samples, 'entries'), counted(samples.filter(isRecent), 'recent entries')]
  return !all.isUsual && recent.isUsual && recent.of >= FEWEST_RECENT ? recent : all
}
