// The files and sections whose entries clearly differ from the rest of the list.
import { isDeepStrictEqual } from 'node:util'
import type { Shape } from '../../../rules/format/shape.js'
import { headingKey } from '../../../rules/model/heading.js'
import type { Frequency } from './frequency.js'
import { breachOf, learnOrder, type Order } from './order.js'
import { passing } from './passing.js'
import { withoutRepository } from './repositories.js'
import type { Sample } from './samples.js'
import { learnShape } from './shape.js'
import { groupsOf, HABIT } from './tally.js'

/** What holds for some part of the list. */
export interface Ways {
  shape: Shape
  order: Order
  withoutRepository: Frequency
}

/** What a file or a section sets of its own. */
export interface Departure {
  /** A path or a heading. */
  name: string
  format: Partial<Shape>
  order?: Order | undefined
  withoutRepository?: Frequency | undefined
  /** Why it does. */
  needsPerson?: string | undefined
  sections?: Departure[]
}

/** Settings of its own must let this many more entries pass, and this share of a section's or a file's. */
const GAIN = { entries: 3, section: 0.5, file: 0.1 }
/** A shorter file may be in order by chance. */
const FEWEST_FOR_OWN_ORDER = 20
/** Whoever adds an entry under such a heading has something to sell. */
const COMMERCIAL = /(?<!non[- ]?)\b(?:commercial|proprietary|paid|sponsored)\b/i
const RETIRED = /(?:^|\/)(?:archived?|deprecated|obsolete|unmaintained|inactive|removed|graveyard)\.\w+$/i

/** The keys of `shape` that differ from `base`. */
export const differences = (shape: Shape, base: Shape): Partial<Shape> =>
  Object.fromEntries(
    Object.entries(shape).filter(
      ([key, value]: [string, unknown]) =>
        value !== undefined && !isDeepStrictEqual(value, base[key as keyof Shape]),
    ),
  )

/** The fewest settings that fit these entries as well as a shape of its own would. */
function formatOf(
  samples: readonly Sample[],
  inherited: Shape,
  listSize: number,
  gain: number,
): Partial<Shape> {
  const passes = (format: Partial<Shape>) => passing(samples, { ...inherited, ...format }).length
  const needed = passes({}) + Math.max(GAIN.entries, gain * samples.length)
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

function departureOf(name: string, own: readonly Sample[], ways: Ways, format: Partial<Shape>): Departure {
  const without = withoutRepository(own, 'part')
  return {
    name,
    format,
    order: ways.order.by && breachOf(passing(own, { ...ways.shape, ...format }), ways.order.by),
    withoutRepository: without.isUsual && !ways.withoutRepository.isUsual ? without : undefined,
  }
}

const within = (ways: Ways, departure: Departure): Ways => ({
  shape: { ...ways.shape, ...departure.format },
  order: departure.order ?? ways.order,
  withoutRepository: departure.withoutRepository ?? ways.withoutRepository,
})

/** Of one file. Outer headings come first, since their settings reach the headings below them. */
export function learnSections(samples: readonly Sample[], ways: Ways): Departure[] {
  // A policy names a section by its heading alone, so headings that read alike are one section.
  const headed = samples.flatMap((sample) => sample.headings.map((heading) => ({ heading, sample })))
  const sections = new Map<string, Departure>()
  for (const members of groupsOf(headed, ({ heading }) => headingKey(heading))) {
    const [{ heading, sample: first }] = members
    const own = [...new Set(members.map(({ sample }) => sample))]
    if (own.length >= samples.length || !/[\p{L}\p{N}]/u.test(heading)) continue
    const inherited = first.headings
      .flatMap((outer) => sections.get(headingKey(outer)) ?? [])
      .reduce(within, ways)
    sections.set(headingKey(heading), {
      ...departureOf(heading, own, inherited, formatOf(own, inherited.shape, samples.length, GAIN.section)),
      needsPerson: COMMERCIAL.test(heading) ? 'the heading suggests commercial entries' : undefined,
    })
  }
  return [...sections.values()]
}

/** One of several files of the list. */
export function learnFile(path: string, samples: readonly Sample[], ways: Ways): Departure {
  const file = departureOf(path, samples, ways, formatOf(samples, ways.shape, samples.length, GAIN.file))
  const own = samples.length >= FEWEST_FOR_OWN_ORDER ? learnOrder(samples) : undefined
  if (own?.by && own.by !== ways.order.by) file.order = own
  const needsPerson = RETIRED.test(path) ? 'the name suggests entries that have left the list' : undefined
  return { ...file, needsPerson, sections: learnSections(samples, within(ways, file)) }
}

/** Only its shape is checked. */
export const learnTranslation = (path: string, samples: readonly Sample[], { shape }: Ways): Departure => ({
  name: path,
  format: formatOf(samples, shape, samples.length, GAIN.file),
})
