// The dashboard's text: what is ready first, and counts of the rest below.
import { count } from '../../../../rules/model/phrases.js'
import type { Verdict } from '../../../../rules/model/verdict.js'
import { composeDashboard, type Box } from '../../../approval/boxes.js'
import type { MergeSettings } from '../../../policy/merge-settings.js'
import { disclaimer } from '../../../report/post.js'
import { LABELS } from '../verdict-labels.js'
import { GROUPS, type Card } from './card.js'
import { isTicked, type Item } from './items.js'
import { storedCard } from './stored-cards.js'

/** GitHub refuses a body above 65,536 characters. The rest is for headings, counts, and notes that a merge run adds. */
const ROOM_FOR_CARDS = 58_000

const SECTIONS: Record<Card['group'], [heading: string, meaning: string]> = {
  ready: ['Ready', 'These keep every rule, and need only your yes.'],
  call: ['Your call', 'The rules leave these to you. A tick settles the reasons that are given.'],
  manual: ['Needs a closer look', 'No tick can merge these. Open them, or decline them here.'],
  close: ['Recommended to close', 'No edit would save these.'],
  elsewhere: ['Ticked', 'A tick stands until it can be acted on. Untick it to take it back.'],
}

const COUNTED: [words: string, verdicts: [Verdict, ...Verdict[]]][] = [
  ['With their authors', ['rework', 'blocked']],
  ['Pending, such as on CI', ['pending']],
  ['Recommended to merge', ['merge']],
]

type Shown = Item & { card: Card }

const sectionOf = (item: Shown) => (isTicked(item) ? 'elsewhere' : item.card.group)
const blocksOf = ({ card, boxes }: Shown): [string, Box[]] => [storedCard(card), boxes]
const awaitsMaintainer = (item: Item) =>
  item.card ? item.card.group !== 'elsewhere' && !isTicked(item) : ['human', 'close'].includes(item.verdict)

function linked(words: string, verdict: Verdict): string {
  const label = LABELS[verdict]?.name
  return label ? `[${words}](../pulls?q=is%3Aopen+label%3A${label})` : words
}

/** The page is the only record of a tick, so ticks get their room first, if need be without their cards. */
function thoseThatFit(items: readonly Shown[]): Shown[] {
  const sizeOf = (item: Shown) => composeDashboard(blocksOf(item)).length
  const total = (some: readonly Shown[]) => some.reduce((sum, item) => sum + sizeOf(item), 0)
  const bare = (item: Shown): Shown => ({ ...item, card: { ...item.card, text: `#${item.card.number}` } })
  const whole = items.filter(isTicked)
  const ticked = total(whole) > ROOM_FOR_CARDS / 2 ? whole.map(bare) : whole
  let size = total(ticked)
  const inOrder = GROUPS.flatMap((group) =>
    items.filter((item) => !isTicked(item) && item.card.group === group),
  )
  return [...ticked, ...inOrder.filter((item) => (size += sizeOf(item)) <= ROOM_FOR_CARDS)]
}

function opening(waiting: number, { approval }: MergeSettings): string {
  if (waiting === 0) return '**Nothing awaits you.**'
  const howTo =
    approval === 'off'
      ? 'Ticks do nothing while the policy has `merge.approval: off`.'
      : 'Tick a box, and Listkeeper does the rest. A tick is for the commit that is shown, so a push voids it.'
  return `**${count(waiting, 'pull request')} ${waiting === 1 ? 'awaits' : 'await'} you.** ${howTo}`
}

function theRest(items: readonly Item[], shown: readonly Shown[]): string[] {
  const more = items.filter(awaitsMaintainer).length - shown.filter(awaitsMaintainer).length
  const lines = COUNTED.flatMap(([words, verdicts]) => {
    const { length } = items.filter(({ card, verdict }) => !card && verdicts.includes(verdict))
    return length > 0 ? `- ${linked(words, verdicts[0])}: ${length}` : []
  })
  const unshown = `**${more} more** ${more === 1 ? 'awaits' : 'await'} you, and will show as there is room.`
  return [
    ...(more > 0 ? [unshown] : []),
    ...(lines.length > 0 ? ['## The rest of the queue', lines.join('\n')] : []),
  ]
}

export function pageOf(items: readonly Item[], settings: MergeSettings): string {
  const shown = thoseThatFit(items.filter((item): item is Shown => item.card !== undefined))
  const sections = GROUPS.flatMap((group) => {
    const [heading, meaning] = SECTIONS[group]
    const members = shown.filter((item) => sectionOf(item) === group)
    return members.length > 0
      ? [`## ${heading} (${members.length})`, meaning, ...members.flatMap(blocksOf)]
      : []
  })
  return composeDashboard([
    opening(items.filter(awaitsMaintainer).length, settings),
    ...sections,
    ...theRest(items, shown),
    '---',
    disclaimer('dashboard'),
  ])
}
