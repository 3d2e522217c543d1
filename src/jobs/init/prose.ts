// Descriptions -> how they are written.
import { abbreviationAtEnd, NAME_ABBREVIATIONS, startsInLowerCase } from '../../../rules/format/prose.js'
import type { Shape } from '../../../rules/format/shape.js'
import { plainText, type Inline } from '../../../rules/model/inline.js'
import { presence, type Trait } from './habits.js'
import type { KnownEntry } from './samples.js'
import { HABIT, habitsAmong, shareThat } from './tally.js'

const FINAL_MARKS = ['.', '。', '!', '?', '…', '！', '？']
/** That no entry does a thing means little in a shorter list. */
const ENOUGH_TO_FORBID = 30
const ROUND_LENGTHS = [80, 100, 120, 140, 150, 160, 200, 250, 300, 400, 500]

/** A limit shows as a cliff: many descriptions just short of a round number, and hardly any past it. */
function lengthLimit(lengths: readonly number[]): number | undefined {
  const between = (low: number, high: number) => lengths.filter((n) => n > low && n <= high).length
  return ROUND_LENGTHS.find((limit) => {
    const justShort = between(0.85 * limit, limit)
    return justShort >= ENOUGH_TO_FORBID && between(limit, Infinity) <= justShort / 5
  })
}

export function learnProse<Of extends KnownEntry>(
  samples: readonly Of[],
  descriptionOf: Trait<Inline[], Of>,
): Partial<Shape> {
  const textOf = (sample: Of) => plainText(descriptionOf(sample)).trim()
  const described = samples.filter(textOf)
  const texts = described.map(textOf)
  const markOf = (text: string) => FINAL_MARKS.find((mark) => text.endsWith(mark))
  const marks = habitsAmong(
    texts.flatMap((text) => markOf(text) ?? []),
    texts.length,
    HABIT.extra,
  )
  const isCapitalised =
    shareThat(texts, (text) => /^\p{Lu}/u.test(text)) > 0.5 &&
    shareThat(described.map(descriptionOf), startsInLowerCase) < HABIT.extra
  // "…, et al." says nothing about final punctuation.
  const abbreviationOf = (text: string) => abbreviationAtEnd(text, NAME_ABBREVIATIONS)
  const telling = described.filter((sample) => !abbreviationOf(textOf(sample)))
  const punctuation = presence(telling, (sample) => markOf(textOf(sample)) !== undefined)
  const abbreviations = [...new Set(texts.flatMap((text) => abbreviationOf(text) ?? []))]
  return {
    description:
      presence(samples, (sample) => textOf(sample) !== '') === 'required' ? 'required' : 'optional',
    capital: isCapitalised && texts.length >= ENOUGH_TO_FORBID,
    punctuation,
    ...(punctuation === 'required' && marks.length > 0 && { 'punctuation-marks': marks }),
    ...(punctuation === 'never' && { abbreviations }),
    'max-description-length': lengthLimit(texts.map((text) => Array.from(text).length)),
  }
}
