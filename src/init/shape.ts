// Entries -> the shape that most of them have. A slip that a few share stays a fault.
import type * as z from 'zod'
import { markerOf } from '../../rules/format/bullet.js'
import { shape, type Shape } from '../../rules/format/shape.js'
import { hostOf, parseUrl } from '../../rules/model/identity.js'
import { flatten, isTextLink, plainText, type Inline } from '../../rules/model/inline.js'
import { learnColumns } from './columns.js'
import type { Sample } from './samples.js'
import { commonest, groupsOf, HABIT, habitsAmong, isHabit, shareOf } from './tally.js'

export const DEFAULT_SHAPE = shape.parse({})

const FINAL_MARKS = ['.', '。', '!', '?', '…']
/** A heading's entries have a way of their own if there are this many, and this share differs from the list. */
const DISSENT = { entries: 4, share: 0.75 }
/** That no entry does a thing means little in a shorter list. */
const ENOUGH_TO_FORBID = 30
const MOST_NAMED = 10
const ROUND_LENGTHS = [80, 100, 120, 140, 150, 160, 200, 250, 300, 400, 500]

type Trait<T> = (sample: Sample) => T

/** What each entry does, less the few sections that clearly do otherwise: those get settings of their own. */
function prevailing<T>(samples: readonly Sample[], trait: Trait<T>): T[] {
  const usual = commonest(samples.map(trait))
  const dissents = (values: T[]) =>
    values.length >= DISSENT.entries && shareOf(values, (value) => value !== usual) >= DISSENT.share
  const sections = groupsOf(samples, (sample) => sample.headings).map((section) => section.map(trait))
  const rest = sections.filter((values) => !dissents(values)).flat()
  return rest.length >= (2 / 3) * samples.length ? rest : sections.flat()
}

function presence(samples: readonly Sample[], has: Trait<boolean>, least = HABIT.variant): Shape['tags'] {
  const values = prevailing(samples, has)
  const habits = habitsAmong(values, values.length, least)
  return habits.length !== 1 ? 'optional' : habits[0] ? 'required' : 'never'
}

/** The ways of writing it that are habits, and that `schema` can express. */
function variants<T>(samples: readonly Sample[], trait: Trait<unknown>, schema: z.ZodType<T>): T {
  const values = prevailing(samples, trait).filter((value) => value && schema.safeParse(value).success)
  const habits = habitsAmong(values, values.length, HABIT.variant)
  return schema.parse(habits.length > 1 ? habits : habits[0])
}

const isExtra = (samples: readonly Sample[], has: Trait<boolean>) =>
  isHabit(samples.filter(has).length, samples.length, HABIT.extra)

/** The labels or hosts that entries use again and again. */
function named(samples: readonly Sample[], namesOf: Trait<string[]>): string[] {
  if (!isExtra(samples, (sample) => namesOf(sample).length > 0)) return []
  const names = samples.flatMap((sample) => [...new Set(namesOf(sample))]).filter(Boolean)
  return habitsAmong(names, samples.length, HABIT.value).slice(0, MOST_NAMED)
}

/** `any` where so many entries have names of their own that no short list would do. */
function namedOrAny(samples: readonly Sample[], namesOf: Trait<string[]>): string[] | 'any' {
  const names = named(samples, namesOf)
  const unnamed = samples.filter((sample) => namesOf(sample).some((name) => !names.includes(name)))
  return unnamed.length > 2 && isHabit(unnamed.length, samples.length, HABIT.variant) ? 'any' : names
}

const hostsOf = (parts: readonly { url: string }[]) =>
  parts.flatMap(({ url }) => parseUrl(url) ?? []).map(hostOf)

const imageHosts = (parts: readonly Inline[]) =>
  hostsOf(flatten(parts).filter((part) => part.kind === 'image'))

/** A limit shows as a cliff: many descriptions just short of a round number, and hardly any past it. */
function lengthLimit(lengths: readonly number[]): number | undefined {
  const between = (low: number, high: number) => lengths.filter((n) => n > low && n <= high).length
  return ROUND_LENGTHS.find((limit) => {
    const justShort = between(0.85 * limit, limit)
    return justShort >= ENOUGH_TO_FORBID && between(limit, Infinity) <= justShort / 5
  })
}

function learnProse(samples: readonly Sample[], descriptionOf: Trait<Inline[]>): Partial<Shape> {
  const textOf = (sample: Sample) => plainText(descriptionOf(sample)).trim()
  const described = samples.filter(textOf)
  const texts = described.map(textOf)
  const markOf = (text: string) => FINAL_MARKS.find((mark) => text.endsWith(mark))
  const marks = habitsAmong(
    texts.flatMap((text) => markOf(text) ?? []),
    texts.length,
    HABIT.extra,
  )
  const opensWith = (pattern: RegExp) => shareOf(texts, (text) => pattern.test(text))
  const isCapitalised = opensWith(/^\p{Lu}/u) > 0.5 && opensWith(/^\p{Ll}+\s/u) < HABIT.extra
  const punctuation = presence(described, (sample) => markOf(textOf(sample)) !== undefined)
  return {
    description:
      presence(samples, (sample) => textOf(sample) !== '') === 'required' ? 'required' : 'optional',
    capital: isCapitalised && texts.length >= ENOUGH_TO_FORBID,
    punctuation,
    ...(punctuation === 'required' && marks.length > 0 && { 'punctuation-marks': marks }),
    'max-description-length': lengthLimit(texts.map((text) => Array.from(text).length)),
  }
}

function learnBullets(samples: readonly Sample[]): Partial<Shape> {
  const described = samples.filter(({ anatomy }) => anatomy.description.length > 0)
  const trails = (test: (part: Inline) => boolean) =>
    isExtra(samples, ({ anatomy }) => anatomy.trailing.some(test))
  const labels = namedOrAny(samples, ({ anatomy }) =>
    anatomy.trailing.filter(isTextLink).map((link) => link.text),
  )
  return {
    bullet: variants(samples, ({ entry }) => markerOf(entry.source).bullet, shape.shape.bullet),
    nested: isExtra(samples, ({ depth }) => depth > 0),
    separator: variants(described, ({ anatomy }) => anatomy.separator, shape.shape.separator),
    tags: presence(samples, ({ anatomy }) => anatomy.tags.length > 0, HABIT.extra),
    ...learnProse(samples, ({ anatomy }) => anatomy.description),
    // The default label stays, since it is how an entry with a site of its own names its repository.
    'trailing-links': labels === 'any' ? labels : [...new Set(['GitHub', ...labels])],
    'trailing-brackets': trails((part) => part.kind === 'text' && part.text.trim() !== ''),
    'trailing-tags': trails((part) => part.kind === 'code'),
  }
}

function learnRows(samples: readonly Sample[]): Partial<Shape> {
  const columns = learnColumns(samples)
  const at = columns.findIndex((column) => column.holds === 'description')
  return {
    layout: 'table',
    columns,
    ...(at >= 0 && learnProse(samples, ({ entry }) => entry.markdown.cells?.[at]?.parts ?? [])),
  }
}

/** The default, unless long lines are a habit. */
function longestLine(samples: readonly Sample[]): number {
  const step = DEFAULT_SHAPE['max-length']
  let limit = step
  while (isExtra(samples, ({ entry }) => entry.source.length > limit)) limit += step
  return limit
}

export function learnShape(all: readonly Sample[]): Shape {
  const isRow = ({ entry }: Sample) => entry.markdown.cells !== undefined
  const isTable = shareOf(all, isRow) > 0.5
  const samples = all.filter((sample) => isRow(sample) === isTable)
  return {
    ...DEFAULT_SHAPE,
    ...(isTable ? learnRows(samples) : learnBullets(samples)),
    'bold-name': presence(samples, ({ anatomy }) => anatomy.bold),
    emoji: isExtra(samples, ({ anatomy }) => anatomy.emoji),
    'name-links': namedOrAny(samples, ({ anatomy }) => hostsOf(anatomy.afterName.filter(isTextLink))),
    // Never `any`: an image from a stranger's host can be changed after the merge.
    badges: named(samples, ({ anatomy }) => imageHosts([...anatomy.afterName, ...anatomy.trailing])),
    'max-length': longestLine(samples),
  }
}
