// What the entries of a list do so often that it is their way. A slip that a few share is none.
import type * as z from 'zod'
import type { Shape } from '../../../rules/format/shape.js'
import type { KnownEntry, Sample } from './samples.js'
import { commonest, groupsOf, HABIT, habitsAmong, isHabit, shareThat } from './tally.js'

/** A heading's entries have a way of their own if there are this many, and this share differs from the list. */
const DISSENT = { entries: 4, share: 0.75 }
const MOST_NAMED = 10

export type Trait<T, Of = Sample> = (sample: Of) => T

/** What each entry does, less the few sections that clearly do otherwise: those get settings of their own. */
function prevailing<T, Of extends KnownEntry>(samples: readonly Of[], trait: Trait<T, Of>): T[] {
  const usual = commonest(samples.map(trait))
  const dissents = (values: T[]) =>
    values.length >= DISSENT.entries && shareThat(values, (value) => value !== usual) >= DISSENT.share
  const sections = groupsOf(samples, (sample) => sample.headings).map((section) => section.map(trait))
  const rest = sections.filter((values) => !dissents(values)).flat()
  return rest.length >= (2 / 3) * samples.length ? rest : sections.flat()
}

export function presence<Of extends KnownEntry>(
  samples: readonly Of[],
  has: Trait<boolean, Of>,
  least = HABIT.variant,
): Shape['tags'] {
  const values = prevailing(samples, has)
  const habits = habitsAmong(values, values.length, least)
  return habits.length !== 1 ? 'optional' : habits[0] ? 'required' : 'never'
}

/** The ways of writing it that are habits, and that `schema` can express. */
export function variants<T>(samples: readonly Sample[], trait: Trait<unknown>, schema: z.ZodType<T>): T {
  const values = prevailing(samples, trait).filter((value) => value && schema.safeParse(value).success)
  const habits = habitsAmong(values, values.length, HABIT.variant)
  return schema.parse(habits.length > 1 ? habits : habits[0])
}

export const isExtra = (samples: readonly Sample[], has: Trait<boolean>) =>
  isHabit(samples.filter(has).length, samples.length, HABIT.extra)

/** The labels or hosts that entries use again and again. */
export function usualNames(samples: readonly Sample[], namesOf: Trait<string[]>): string[] {
  if (!isExtra(samples, (sample) => namesOf(sample).length > 0)) return []
  const names = samples.flatMap((sample) => [...new Set(namesOf(sample))]).filter(Boolean)
  return habitsAmong(names, samples.length, HABIT.value).slice(0, MOST_NAMED)
}

/** `any` where so many entries have names of their own that no short list would do. */
export function namedOrAny(
  samples: readonly Sample[],
  namesOf: Trait<string[]>,
  least: number,
): string[] | 'any' {
  const names = usualNames(samples, namesOf)
  const unnamed = samples.filter((sample) => namesOf(sample).some((name) => !names.includes(name)))
  return unnamed.length > 2 && isHabit(unnamed.length, samples.length, least) ? 'any' : names
}
