// Entries -> the shape that most of them have. A slip that a few share stays a fault.
import { markerOf } from '../../../rules/format/bullet.js'
import { faultsOf } from '../../../rules/format/faults.js'
import { kindsOfLead } from '../../../rules/format/lead.js'
import { shape, type Shape } from '../../../rules/format/shape.js'
import { hostOf, parseUrl } from '../../../rules/model/identity.js'
import { shownParts } from '../../../rules/model/inline-html.js'
import { isTextLink, plainText, type Inline } from '../../../rules/model/inline.js'
import { asReadUnder, withoutFinalEmoji } from '../../../rules/model/markdown-entry.js'
import { learnColumns } from './columns.js'
import { learnDecorations } from './decorations.js'
import { isExtra, namedOrAny, presence, variants } from './habits.js'
import { learnProse } from './prose.js'
import type { Sample } from './samples.js'
import { HABIT, habitsAmong, isHabit, shareThat } from './tally.js'

export const DEFAULT_SHAPE = shape.parse({})

const hostsOf = (parts: readonly { url: string }[]) =>
  parts.flatMap(({ url }) => parseUrl(url) ?? []).map(hostOf)

/** Those that `trailing-links` can match: words, with no markup. */
const labelsOf = ({ entry }: Sample) =>
  entry.syntax.trailing
    .filter(isTextLink)
    .flatMap(({ text, children }) =>
      text.trim() && children.every(({ kind }) => kind === 'text') ? text : [],
    )

function learnLead(samples: readonly Sample[]): Shape['before-name'] {
  const kinds = samples.flatMap(({ entry }) => kindsOfLead(entry.syntax.lead) ?? [])
  // Any remark with a link in it has words before that link, so it takes more of those.
  const isWordy = habitsAmong(kinds, samples.length, HABIT.variant).includes('words')
  return habitsAmong(kinds, samples.length, HABIT.extra).filter((kind) => kind !== 'words' || isWordy)
}

function learnBullets(samples: readonly Sample[]): Partial<Shape> {
  const described = samples.filter(({ entry }) => entry.syntax.description.length > 0)
  const trails = (test: (part: Inline) => boolean) =>
    isExtra(samples, ({ entry }) => entry.syntax.trailing.some(test))
  const labels = namedOrAny(samples, labelsOf, HABIT.value)
  return {
    bullet: variants(samples, ({ entry }) => markerOf(entry.source).bullet, shape.shape.bullet),
    nested: isExtra(samples, ({ depth }) => depth > 0),
    separator: variants(described, ({ entry }) => entry.syntax.separator, shape.shape.separator),
    tags: presence(samples, ({ entry }) => entry.syntax.tags.length > 0, HABIT.extra),
    ...learnProse(samples, ({ entry }) => entry.syntax.description),
    // The default label stays, since it is how an entry with a site of its own names its repository.
    'trailing-links': labels === 'any' ? labels : [...new Set(['GitHub', ...labels])],
    'trailing-brackets': trails((part) => part.kind === 'text' && part.text.trim() !== ''),
    'trailing-tags': trails((part) => part.kind === 'code'),
  }
}

/** "Sows. 🌱" and not "Sows 🌱.", nor "Sows 🌱" in a list without final marks. */
const endInEmoji = (samples: readonly Sample[]) =>
  isExtra(samples, ({ entry: { syntax } }) => {
    const [whole, bare] = [plainText(syntax.description), plainText(withoutFinalEmoji(syntax.description))]
    return whole !== bare && /[.!?…。！？]/.test(bare)
  })

function learnRows(samples: readonly Sample[]): Partial<Shape> {
  const columns = learnColumns(samples)
  const at = columns.findIndex((column) => column.holds === 'description')
  const hasEmoji = endInEmoji(samples)
  const descriptionOf = ({ entry }: Sample) => {
    const parts = shownParts(entry.syntax.cells?.[at]?.parts ?? [])
    return hasEmoji ? withoutFinalEmoji(parts) : [...parts]
  }
  return {
    layout: 'table',
    'trailing-emoji': hasEmoji,
    columns,
    ...(at >= 0 && learnProse(samples, descriptionOf)),
  }
}

/** The default, unless long lines are a habit. */
function longestLine(samples: readonly Sample[]): number {
  const step = DEFAULT_SHAPE['max-length']
  let limit = step
  while (isExtra(samples, ({ entry }) => entry.source.length > limit)) limit += step
  return limit
}

function shapeOf(samples: readonly Sample[], layout: Partial<Shape>): Shape {
  return {
    ...DEFAULT_SHAPE,
    ...layout,
    'bold-name': presence(samples, ({ entry }) => entry.syntax.bold),
    emoji: isExtra(samples, ({ entry }) => entry.syntax.emoji),
    'before-name': learnLead(samples),
    'name-links': namedOrAny(
      samples,
      ({ entry }) => hostsOf(entry.syntax.afterName.filter(isTextLink)),
      HABIT.variant,
    ),
    ...learnDecorations(samples),
    'max-length': longestLine(samples),
  }
}

const fitting = (samples: readonly Sample[], shape: Shape) =>
  samples.filter((sample) => faultsOf(sample.entry, shape, sample).length === 0).length

const readUnder = (allows: Parameters<typeof asReadUnder>[0], samples: readonly Sample[]) =>
  samples.map((sample) => ({
    ...sample,
    entry: { ...sample.entry, syntax: asReadUnder(allows, sample.entry.syntax) },
  }))

/** Notes change what counts as the description, so the list is learnt both ways. */
function bulletShape(samples: readonly Sample[]): Shape {
  const hasEmoji = endInEmoji(samples)
  const shapeWith = (notes: boolean) => {
    const allows = { notes, 'trailing-emoji': hasEmoji }
    const read = readUnder(allows, samples)
    return shapeOf(read, { ...learnBullets(read), ...allows })
  }
  const [plain, noted] = [shapeWith(false), shapeWith(true)]
  const gain = fitting(samples, noted) - fitting(samples, plain)
  return isHabit(gain, samples.length, HABIT.extra) ? noted : plain
}

export function learnShape(all: readonly Sample[]): Shape {
  const isRow = ({ entry }: Sample) => entry.syntax.cells !== undefined
  const isTable = shareThat(all, isRow) > 0.5
  const samples = all.filter((sample) => isRow(sample) === isTable)
  const learnt = isTable ? shapeOf(samples, learnRows(samples)) : bulletShape(samples)
  // This is a turn of phrase and no slip, so one entry shows that the list takes it.
  const dashed = { ...learnt, 'dash-after-link': true }
  const candidates = samples.filter(({ entry }) => entry.links.length > 1)
  return fitting(candidates, dashed) > fitting(candidates, learnt) ? dashed : learnt
}
