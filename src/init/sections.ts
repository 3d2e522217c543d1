// The sections whose entries clearly differ from the rest of the list.
import { isDeepStrictEqual } from 'node:util'
import { faultsOf } from '../../rules/format/faults.js'
import type { Shape } from '../../rules/format/shape.js'
import { isClearlyUnsorted, type Order } from './order.js'
import type { Sample } from './samples.js'
import { learnShape } from './shape.js'
import { groupsOf, HABIT } from './tally.js'

export interface Section {
  heading: string
  format: Partial<Shape>
  unsorted: boolean
  needsPerson: boolean
}

/** Settings of its own must let this many more of a section's entries pass, and this share of them. */
const GAIN = { entries: 3, share: 0.5 }
/** Whoever adds an entry under such a heading has something to sell. */
const COMMERCIAL = /(?<!non[- ]?)\b(?:commercial|proprietary|paid|sponsored)\b/i

/** The keys of `shape` that differ from `base`. */
export const differences = (shape: Shape, base: Shape): Partial<Shape> =>
  Object.fromEntries(
    Object.entries(shape).filter(
      ([key, value]: [string, unknown]) =>
        value !== undefined && !isDeepStrictEqual(value, base[key as keyof Shape]),
    ),
  )

const passing = (samples: readonly Sample[], shape: Shape) =>
  samples.filter((sample) => faultsOf(sample.entry, shape, sample).length === 0)

/** The fewest settings that fit the section as well as a shape of its own would. */
function formatOf(samples: readonly Sample[], inherited: Shape, listSize: number): Partial<Shape> {
  const passes = (format: Partial<Shape>) => passing(samples, { ...inherited, ...format }).length
  const needed = passes({}) + Math.max(GAIN.entries, GAIN.share * samples.length)
  if (needed > samples.length) return {}
  let format = differences(learnShape(samples), inherited)
  // A few bullets in a list of tables, or the reverse, are its sponsors or its further reading.
  const isAside = format.layout !== undefined && samples.length / listSize < HABIT.variant
  const best = passes(format)
  if (isAside || best < needed) return {}
  for (const key of Object.keys(format)) {
    const fewer = Object.fromEntries(Object.entries(format).filter(([other]) => other !== key))
    if (passes(fewer) >= best) format = fewer
  }
  return format
}

/** Outer headings come first, since their settings reach the headings below them. */
export function learnSections(samples: readonly Sample[], shape: Shape, order: Order | undefined): Section[] {
  // A policy names a section by its heading alone, so headings that read alike are one section.
  const headed = samples.flatMap((sample) => sample.headings.map((heading) => ({ heading, sample })))
  const sections: Section[] = []
  for (const members of groupsOf(headed, ({ heading }) => heading.toLowerCase())) {
    const [{ heading, sample: first }] = members
    const own = members.map(({ sample }) => sample)
    if (own.length >= samples.length || !/[\p{L}\p{N}]/u.test(heading)) continue
    const outer = sections.filter((section) => first.headings.includes(section.heading))
    const inherited = outer.reduce((merged, section) => ({ ...merged, ...section.format }), shape)
    const format = formatOf(own, inherited, samples.length)
    const mustSort = order?.by === 'alphabetical' && !outer.some((section) => section.unsorted)
    const unsorted = mustSort && isClearlyUnsorted(passing(own, { ...inherited, ...format }))
    const needsPerson = COMMERCIAL.test(heading)
    if (Object.keys(format).length > 0 || unsorted || needsPerson) {
      sections.push({ heading, format, unsorted, needsPerson })
    }
  }
  return sections
}
