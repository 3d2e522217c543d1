// The dashboard's text: what is ready first, and counts of the rest below.
import { count } from '../../../../rules/model/phrases.js'
import type { Verdict } from '../../../../rules/model/verdict.js'
import { composeDashboard } from '../../../approval/boxes.js'
import type { MergeSettings } from '../../../policy/merge-settings.js'
import { CARD_GROUPS, type CardGroup } from '../../../report/card/card.js'
import { NOT_FOR_MAINTAINER } from '../../../report/card/overview.js'
import { leftOutText, storedCardText } from '../../../report/card/stored.js'
import { CARD_GROUP_NAMES } from '../../../report/card/wording.js'
import { disclaimer } from '../../../report/post.js'
import { LABELS } from '../verdict-labels.js'
import { hasTick, type DashboardItem } from './items.js'
import { thoseThatFit, type ShownItem } from './room.js'

type Block = Parameters<typeof composeDashboard>[0][number]

const MEANINGS: Record<CardGroup, string> = {
  ready: 'These keep every rule, and need only your yes.',
  call: 'The rules leave these to you. A tick settles the reasons that are given.',
  manual: 'These cannot be merged from here. Open them to decide.',
  close: 'No edit would save these. Each is declined with its own cause.',
  elsewhere: 'A tick stands until it can be acted on. Untick it to take it back.',
}

const HOW_TO =
  'Tick a box, and Listkeeper does the rest. A tick is for the commit that is shown, so a push voids it. Words that you type behind a `Decline` are its reason.\n\nOr comment here: `/merge #A #B`, or `/decline #C #D Your reason.` To reword or move an entry, put `name:`, `description:` or `section:` lines below a `/merge` of one.'
const NO_BOXES = 'Set `merge.approval` to `optional` or `required` to decide from this page.'

const sectionOf = (item: DashboardItem) => (hasTick(item) ? 'elsewhere' : item.group)
const awaitsMaintainer = (item: DashboardItem) => sectionOf(item) !== 'elsewhere'
const verbFor = (many: number) => (many === 1 ? 'awaits' : 'await')

function linked(words: string, verdict: Verdict): string {
  const label = LABELS[verdict]?.name
  return label ? `[${words}](../pulls?q=is%3Aopen+label%3A${label})` : words
}

function opening(waiting: number, hasBoxes: boolean): string {
  if (waiting === 0) return '**Nothing awaits you.**'
  return `**${count(waiting, 'pull request')} ${verbFor(waiting)} you.** ${hasBoxes ? HOW_TO : NO_BOXES}`
}

function section(group: CardGroup, shown: readonly ShownItem[], leftOut: number, hasBoxes: boolean): Block[] {
  if (shown.length + leftOut === 0) return []
  const more = linked(`${leftOut} more`, group === 'close' ? 'close' : 'human')
  return [
    `## ${group === 'elsewhere' ? 'Ticked' : CARD_GROUP_NAMES[group]} (${shown.length + leftOut})`,
    MEANINGS[group],
    ...(hasBoxes && group === 'close' && shown.length > 0
      ? [{ declineAll: shown.map(({ number }) => number) }]
      : []),
    ...shown.flatMap(({ card, boxes }) => [storedCardText(card), ...(hasBoxes ? [boxes] : [])]),
    ...(leftOut > 0 ? [`**${more}** will show here as you decide these.`] : []),
  ]
}

function theRest(items: readonly DashboardItem[]): string[] {
  const unsorted = items.filter((item) => sectionOf(item) === undefined).length
  const counted = items.filter(({ card, group }) => !card && group === 'elsewhere')
  const lines = [
    ...(unsorted > 0
      ? [`- ${linked('For you, once the next pass has read them', 'human')}: ${unsorted}`]
      : []),
    ...NOT_FOR_MAINTAINER.flatMap(([words, verdicts]) => {
      const { length } = counted.filter(({ verdict }) => verdicts.includes(verdict))
      return length > 0 ? `- ${linked(words, verdicts[0])}: ${length}` : []
    }),
  ]
  return lines.length > 0 ? ['## The rest of the queue', lines.join('\n')] : []
}

export function dashboardPageOf(items: readonly DashboardItem[], { approval }: MergeSettings): string {
  const hasBoxes = approval !== 'off'
  const shown = thoseThatFit(items)
  const numbers = new Set(shown.map(({ number }) => number))
  const leftOut = items.filter((item) => awaitsMaintainer(item) && !numbers.has(item.number))
  return composeDashboard([
    opening(items.filter(awaitsMaintainer).length, hasBoxes),
    ...CARD_GROUPS.flatMap((group) => {
      const isMember = (item: DashboardItem) => sectionOf(item) === group
      return section(group, shown.filter(isMember), leftOut.filter(isMember).length, hasBoxes)
    }),
    ...theRest(items),
    ...leftOutText(leftOut),
    '---',
    disclaimer('dashboard'),
  ])
}
