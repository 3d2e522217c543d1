// A Markdown list -> the lines of policy that say how its entries are written, and where.
import { describeShape, type Shape } from '../../../rules/format/shape.js'
import { differences, learnFile, learnSections, learnTranslation, type Departure } from './departures.js'
import type { Clues, LearntList } from './lessons.js'
import type { MarkdownList } from './markdown-list.js'
import { learnOrder } from './order.js'
import { orderLines, repositoryLines } from './policy-text.js'
import { withAges } from './recent.js'
import { withoutRepository } from './repositories.js'
import { DEFAULT_SHAPE, learnShape } from './shape.js'
import { groupsOf } from './tally.js'
import { block, comment, inline, setting } from './yaml-lines.js'

const REMARKS: Partial<Record<string, string>> = {
  nested: 'an entry may be indented under another item',
  emoji: 'right before or after the name',
  'name-links': 'hosts that may be linked right after the name',
  tags: '`Tags` before the description',
  capital: 'a description starts with a capital letter',
  punctuation: 'at the end of the description',
  'trailing-links': 'labels of the links that may follow the description',
  'trailing-brackets': 'those links may stand in brackets',
  'trailing-tags': '`Tags` may follow the description',
  'before-name': 'what may stand before the name',
  'dash-after-link': 'in the middle of a description',
  abbreviations: 'their period is no final punctuation',
  notes: 'in brackets, behind the name or the description',
  'trailing-emoji': 'behind the final punctuation',
  icons: 'the images that entries have again and again',
  html: 'the forms that entries have; any other is refused',
  badges: 'hosts whose images are allowed',
  'max-description-length': 'hardly any is longer',
} satisfies Partial<Record<keyof Shape, string>>

function formatLines({ columns = [], ...format }: Partial<Shape>, remarks: typeof REMARKS = {}): string[] {
  const items = columns.map(
    ({ holds, ...column }) => `- ${inline(holds === 'text' ? column : { ...column, holds })}`,
  )
  return [
    ...Object.entries(format).map(([key, value]) => setting(key, value, remarks[key])),
    ...block('columns', items),
  ]
}

function departureLines({
  name,
  format,
  order,
  withoutRepository,
  needsPerson,
  sections = [],
}: Departure): string[] {
  return block(name, [
    ...(needsPerson ? [setting('needs-person', true, needsPerson)] : []),
    ...block('rules', [
      ...block('format', formatLines(format)),
      ...block('activity', repositoryLines(withoutRepository)),
      ...orderLines(order),
    ]),
    ...block('sections', sections.flatMap(departureLines)),
  ])
}

const pathLines = (key: string, patterns: readonly string[]) =>
  patterns.length === 1 && key === 'list'
    ? [setting(key, patterns[0])]
    : block(
        key,
        patterns.map((pattern) => `- ${inline(pattern)}`),
      )

function shapeLines(shape: Shape): string[] {
  // What a maintainer is likeliest to change is spelt out even where it is the default.
  const { bullet, separator, punctuation } = shape
  const basics = shape.layout === 'bullet' ? { bullet, separator, punctuation } : {}
  return [
    comment(`An entry reads: ${describeShape(shape)}`),
    ...formatLines({ ...basics, ...differences(shape, DEFAULT_SHAPE) }, REMARKS),
  ]
}

export function learnMarkdown(
  { files, translations, patterns }: MarkdownList,
  { changes, guides }: Clues,
): LearntList {
  const samples = withAges(
    files.flatMap((file) => file.samples),
    changes,
  )
  const ways = {
    shape: learnShape(samples),
    order: learnOrder(
      samples,
      guides.map(({ text }) => text),
    ),
    withoutRepository: withoutRepository(samples, 'list'),
  }
  const byFile = files.length > 1 ? groupsOf(samples, ({ file }) => file) : []
  return {
    paths: files.map(({ path }) => path),
    entries: samples,
    head: Object.entries(patterns).flatMap(([key, paths]) => pathLines(key, paths)),
    format: shapeLines(ways.shape),
    order: ways.order,
    // The sections of several files go with their files.
    sections: (files.length > 1 ? [] : learnSections(samples, ways)).flatMap(departureLines),
    files: [
      ...byFile.map((own) => learnFile(own[0].file, own, ways)),
      ...translations.map((file) => learnTranslation(file.path, file.samples, ways)),
    ].flatMap(departureLines),
  }
}
