// Lessons -> a short policy that says why it is as it is.
import { describeShape, type Shape } from '../../../rules/format/shape.js'
import { count } from '../../../rules/model/phrases.js'
import { share } from '../../report/share.js'
import { generatedWarnings } from './candidates.js'
import { differences, type Departure } from './departures.js'
import type { MarkdownList } from './find-list.js'
import type { Frequency } from './frequency.js'
import type { Lessons } from './lessons.js'
import type { Order } from './order.js'
import { DEFAULT_SHAPE } from './shape.js'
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

const ifUsual = (frequency: Frequency, key: string, value: unknown, what: string) =>
  frequency.isUsual
    ? [setting(key, value, `${share(frequency.entries, frequency.of)} ${frequency.among} ${what}`)]
    : []

const orderLines = (order: Order | undefined) => {
  if (!order) return []
  return order.by
    ? block('order', [setting('by', order.by, order.why)])
    : [`order: off ${comment(order.why)}`]
}

const repositoryLines = (without: Frequency | undefined) =>
  without ? ifUsual(without, 'repository', 'optional', 'link to no repository') : []

const boxLines = (key: string, boxes: readonly string[] | 'all', remark: string) =>
  boxes === 'all'
    ? [setting(key, boxes, remark)]
    : block(key, boxes.length > 0 ? [comment(remark), ...boxes.map((box) => `- ${inline(box)}`)] : [])

function ruleLines({
  shape,
  order,
  withoutRepository,
  forges,
  sharedNames,
  sharedLinks,
  boxes,
}: Lessons): string[] {
  // What a maintainer is likeliest to change is spelt out even where it is the default.
  const { bullet, separator, punctuation } = shape
  const basics = shape.layout === 'bullet' ? { bullet, separator, punctuation } : {}
  return [
    comment(`An entry reads: ${describeShape(shape)}`),
    ...block('format', formatLines({ ...basics, ...differences(shape, DEFAULT_SHAPE) }, REMARKS)),
    ...block('description', [
      ...boxLines('must-tick', boxes.mustTick, 'the boxes of the template that hold for every entry'),
      ...boxLines('must-not-tick', boxes.mustNotTick, 'a person decides where one of these is ticked'),
    ]),
    ...block('duplicate', [
      ...ifUsual(sharedNames, 'names', false, 'share their name with another project'),
      ...ifUsual(sharedLinks, 'description-links', false, 'cite a page that another links to'),
    ]),
    ...block('activity', [
      ...repositoryLines(withoutRepository),
      ...(forges.length > 1 ? [setting('forges', forges, 'the list has projects on each')] : []),
    ]),
    ...orderLines(order),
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

const CAUTIOUS_START = [
  ...block('merge', [
    comment('Nothing merges until you approve it, label it `accepted`, or tick it on the dashboard.'),
    comment('To merge what keeps every rule unattended, write `approval: optional`.'),
    setting('approval', 'required'),
    setting('repair', true, 'mend conflicts, order and punctuation, so that no author is asked to'),
  ]),
  ...block('triage', [setting('dashboard', true, 'one issue shows all that waits for you')]),
]

export function policyText(lessons: Lessons, { files, patterns }: MarkdownList): string {
  const where = files.length > 1 ? count(files.length, 'file') : files[0].path
  const lines = [
    comment(`Listkeeper's policy, learnt from ${count(lessons.entries, 'entry', 'entries')} in ${where}.`),
    comment('What is not set here keeps its default. `listkeeper backtest .` shows what a change would do.'),
    ...generatedWarnings(files).map(comment),
    ...pathLines('list', patterns.list),
    ...pathLines('translations', patterns.translations),
    ...CAUTIOUS_START,
    ...block('rules', ruleLines(lessons)),
    ...block('sections', lessons.sections.flatMap(departureLines)),
    ...block('files', lessons.files.flatMap(departureLines)),
  ]
  return `${lines.join('\n')}\n`
}
