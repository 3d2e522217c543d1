// Lessons -> a short policy that says why it is as it is.
import { count, quote } from '../../../rules/model/phrases.js'
import type { PushBuild } from '../../repository/push-builds.js'
import { share } from '../../report/share.js'
import type { Frequency } from './frequency.js'
import type { LearntList, Lessons } from './lessons.js'
import type { Order } from './order.js'
import { block, comment, inline, setting } from './yaml-lines.js'

const DECLINE_REASONS = {
  'too-new': 'It is too new for this list. Please come back when it has been in use for a while.',
  'off-topic': 'It is outside what this list covers.',
  'too-similar': 'The list already has entries that do the same.',
}
const ABANDONED_DAYS = 30

const ifUsual = (frequency: Frequency, key: string, value: unknown, what: string) =>
  frequency.isUsual
    ? [setting(key, value, `${share(frequency.entries, frequency.of)} ${frequency.among} ${what}`)]
    : []

export const orderLines = (order: Order | undefined): string[] => {
  if (!order) return []
  return order.by
    ? block('order', [setting('by', order.by, order.why)])
    : [`order: off ${comment(order.why)}`]
}

export const repositoryLines = (without: Frequency | undefined): string[] =>
  without ? ifUsual(without, 'repository', 'optional', 'link to no repository') : []

const boxLines = (key: string, boxes: readonly string[] | 'all', remark: string) =>
  boxes === 'all'
    ? [setting(key, boxes, remark)]
    : block(key, boxes.length > 0 ? [comment(remark), ...boxes.map((box) => `- ${inline(box)}`)] : [])

const WHERE_LINKED = setting('repository', 'optional', '`activity` says whether an entry needs one')

function standingLines({ floors }: Lessons): string[] {
  const lines = Object.entries(floors).flatMap(([key, floor]) =>
    floor ? [comment(`${floor.path}: ${quote(floor.line)}`), setting(key, floor.least)] : [],
  )
  return block('standing', lines.length > 0 ? [...lines, WHERE_LINKED] : [])
}

function ruleLines({ format, order }: LearntList, lessons: Lessons): string[] {
  const { withoutRepository, forges, sharedNames, sharedLinks, boxes } = lessons
  return [
    ...block('format', format),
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
    ...standingLines(lessons),
    `links: on ${comment('every link answers, with no tracking or shortener')}`,
    ...block('ownership', [
      comment('A site may not borrow the health of somebody else’s repository.'),
      WHERE_LINKED,
    ]),
    ...orderLines(order),
  ]
}

const takingDispatch = (builds: readonly PushBuild[]) =>
  builds.flatMap(({ file, takesDispatch }) => (takesDispatch ? file : []))

/** To name one of these would only make every merge end in an error. */
export const notesOnBuilds = (builds: readonly PushBuild[]): string[] =>
  builds
    .filter(({ takesDispatch }) => !takesDispatch)
    .map(
      ({ file }) =>
        `No merge will start ${file}. Let it run on \`workflow_dispatch\`, and name it in \`merge.dispatch\`.`,
    )

const mergeLines = ({ builds }: Lessons) => [
  comment('Nothing merges until you comment `/merge`, approve it, or tick it on the dashboard.'),
  comment('To merge what keeps every rule unattended, write `approval: optional`.'),
  setting('approval', 'required'),
  setting('repair', true, 'mend conflicts, order and punctuation, so that no author is asked to'),
  ...block('decline-reasons', [
    comment('`/decline too-new` posts the text of that name.'),
    ...Object.entries(DECLINE_REASONS).map(([name, text]) => setting(name, text)),
  ]),
  ...(takingDispatch(builds).length > 0
    ? [setting('dispatch', takingDispatch(builds), 'a merge by a workflow starts no `push` run')]
    : []),
  ...notesOnBuilds(builds).map(comment),
]

const changeLines = ({ additions }: Lessons) =>
  additions
    ? [
        setting(
          'additions',
          additions.most,
          `${share(additions.several, additions.of)} recent additions brought several entries`,
        ),
      ]
    : []

export function policyText(list: LearntList, lessons: Lessons, notes: readonly string[]): string {
  const { paths, entries, head, sections = [], files = [] } = list
  const where = paths.length > 1 ? count(paths.length, 'file') : paths.join('')
  const lines = [
    comment(`Listkeeper's policy, learnt from ${count(entries.length, 'entry', 'entries')} in ${where}.`),
    comment('What is not set here keeps its default. `listkeeper backtest .` shows what a change would do.'),
    ...notes.map(comment),
    ...head,
    ...block('changes', changeLines(lessons)),
    ...block('merge', mergeLines(lessons)),
    ...block('triage', [
      setting('dashboard', true, 'one issue shows all that waits for you'),
      setting('abandoned-days', ABANDONED_DAYS, 'then recommend closing what still waits for its author'),
    ]),
    ...block('rules', ruleLines(list, lessons)),
    ...block('sections', sections),
    ...block('files', files),
  ]
  return `${lines.join('\n')}\n`
}
