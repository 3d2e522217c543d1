// Lessons -> a short policy that says why it is as it is.
import { stringify } from 'yaml'
import { describeShape, type Shape } from '../../rules/format/shape.js'
import { count } from '../../rules/model/phrases.js'
import { forLog } from '../report/escape.js'
import { share } from '../report/share.js'
import type { Frequency, Lessons } from './lessons.js'
import { differences, type Section } from './sections.js'
import { DEFAULT_SHAPE } from './shape.js'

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

const FLOW = {
  collectionStyle: 'flow',
  lineWidth: 0,
  singleQuote: true,
  blockQuote: false,
  compat: 'yaml-1.1',
} as const

/** Any value, as YAML on one line. `No` is quoted, since older parsers take it for `false`. */
const inline = (value: unknown) => stringify(value, FLOW).trimEnd()

const comment = (text: string) => `# ${forLog(text)}`

const setting = (key: string, value: unknown, remark?: string) =>
  `${key}: ${inline(value)}${remark ? ` ${comment(remark)}` : ''}`

const block = (key: string, lines: readonly string[]) =>
  lines.length > 0 ? [`${inline(key)}:`, ...lines.map((line) => `  ${line}`)] : []

function formatLines({ columns = [], ...format }: Partial<Shape>, remarks: typeof REMARKS = {}): string[] {
  const items = columns.map(
    ({ holds, ...column }) => `- ${inline(holds === 'text' ? column : { ...column, holds })}`,
  )
  return [
    ...Object.entries(format).map(([key, value]) => setting(key, value, remarks[key])),
    ...block('columns', items),
  ]
}

function ruleLines({
  entries,
  shape,
  order,
  withoutRepository,
  sharedNames,
  sharedLinks,
}: Lessons): string[] {
  const ifUsual = (finding: Frequency, key: string, value: unknown, what: string) =>
    finding.isUsual ? [setting(key, value, `${share(finding.entries, entries)} entries ${what}`)] : []
  // What a maintainer is likeliest to change is spelt out even where it is the default.
  const { bullet, separator, punctuation } = shape
  const basics = shape.layout === 'bullet' ? { bullet, separator, punctuation } : {}
  return [
    comment(`An entry reads: ${describeShape(shape)}`),
    ...block('format', formatLines({ ...basics, ...differences(shape, DEFAULT_SHAPE) }, REMARKS)),
    ...block('duplicate', [
      ...ifUsual(sharedNames, 'names', false, 'share their name with another project'),
      ...ifUsual(sharedLinks, 'description-links', false, 'cite a page that another links to'),
    ]),
    ...block(
      'activity',
      ifUsual(withoutRepository, 'repository', 'optional', 'link to no GitHub repository'),
    ),
    ...(order
      ? block('order', [setting('by', order.by, order.why)])
      : ['order: off # the entries show none']),
  ]
}

const sectionLines = ({ heading, format, unsorted, needsPerson }: Section) =>
  block(heading, [
    ...(needsPerson ? [setting('needs-person', true, 'the heading suggests commercial entries')] : []),
    ...block('rules', [...block('format', formatLines(format)), ...(unsorted ? ['order: off'] : [])]),
  ])

/** `list` is named only if the action would not find it on its own. */
export function policyText(lessons: Lessons, list: { path: string; isDefault: boolean }): string {
  const lines = [
    comment(
      `Listkeeper's policy, learnt from ${count(lessons.entries, 'entry', 'entries')} in ${list.path}.`,
    ),
    comment('What is not set here keeps its default. `listkeeper backtest .` shows what a change would do.'),
    ...(list.isDefault ? [] : [setting('list', list.path)]),
    ...block('rules', ruleLines(lessons)),
    ...block('sections', lessons.sections.flatMap(sectionLines)),
  ]
  return `${lines.join('\n')}\n`
}
