// A card as the dashboard shows it, above its boxes. Nothing that would land is ever shortened.
import { count } from '../../../rules/model/phrases.js'
import { describeChanges } from '../changes.js'
import { codeBlock, forMarkdown, shortened } from '../escape.js'
import type { Card, CardChange, CardEntry } from './card.js'
import { entryAsMarkdown } from './entry.js'
import type { StoredCard } from './stored.js'
import {
  CHANGE_LEADS,
  dayOf,
  describeAdvice,
  describeAuthor,
  describeNeighbours,
  describeProject,
  describeSection,
} from './wording.js'

/** A fifth of the page. */
const LONGEST_CARD = 12_000
const MOST_REASONS_IN_BRIEF = 5

const brief = (text: string) => forMarkdown(shortened(text, 300))
const marked = (mark: string, { source }: CardEntry) => source.split(/\r?\n/).map((line) => `${mark} ${line}`)
/** No line of it can begin like a line of the page's own, and none holds a comment, which is what pins a box. */
const diffBlock = (lines: readonly string[]) =>
  codeBlock(lines.map((line) => line.replaceAll('\r', '‹U+000D›')).join('\n'), 'diff').replaceAll(
    '<!--',
    '<!\u2060--',
  )
const fileOf = ({ file }: CardEntry) => (/^readme\.md$/i.test(file) ? '' : ` (${forMarkdown(file)})`)
const placeOf = (entry: CardEntry) => `**${forMarkdown(describeSection(entry))}**${fileOf(entry)}`

export const cardHeading = (number: number, title = ''): string =>
  `### [#${number}](../pull/${number}) ${brief(title)}`.trim()

function whereabouts({ kind, entry, former }: CardChange): string {
  const neighbours = kind === 'add' || kind === 'move' ? describeNeighbours(entry) : ''
  const from = former && kind === 'move' ? ` from ${placeOf(former)}` : ''
  return `${CHANGE_LEADS[kind]} ${placeOf(entry)}${from}${neighbours && `, ${brief(neighbours)}`}`
}

function sourceBlock({ kind, entry, former }: CardChange): string {
  const lines =
    former && kind !== 'move'
      ? [...marked('-', former), ...marked('+', entry)]
      : marked(kind === 'remove' ? '-' : '+', entry)
  return diffBlock(lines)
}

/** A link's words may hide where it leads, so each address is spelt out. The project's name stands for its own. */
function addressesOf({ entry, project }: CardChange): string[] {
  const named = project && `github.com/${project.name}`
  return entry.urls.map((url) => url.replace(/^https:\/\/|\/$/g, '')).filter((address) => address !== named)
}

function changeBlocks(change: CardChange): string[] {
  const { kind, entry, project, translations } = change
  const facts = [...addressesOf(change), ...describeProject(project)].map(forMarkdown)
  const needsSource = !entry.cells || kind === 'edit' || kind === 'relink'
  return [
    `> ${entryAsMarkdown(entry)}\n>\n> ${[whereabouts(change), ...facts].join(' · ')}`,
    ...(needsSource ? [sourceBlock(change)] : []),
    ...translations.flatMap((each) => [`In a translation: ${whereabouts(each)}`, sourceBlock(each)]),
  ]
}

const whatWouldLand = ({ changes, diffs }: Card): string[] => [
  ...changes.flatMap(changeBlocks),
  ...diffs.flatMap(({ file, lines }) => [`All that changes in ${forMarkdown(file)}:`, diffBlock(lines)]),
]

function aboutBlock({ author, createdAt, changes, about }: Card): string {
  const { page, pitch, betterSection } = about ?? {}
  // A repository's title is its name, which the card has given.
  const title = changes.some(({ project }) => page && project?.name.endsWith(page.title)) ? '' : page?.title
  const ownWords = [title, page?.description].filter(Boolean).join(': ')
  const who = [`${author}, on ${dayOf(createdAt)}`, ...(about ? describeAuthor(about.author) : [])]
  return [
    ...(ownWords ? [`**Its page:** ${brief(ownWords)}`] : []),
    ...(pitch ? [`**The pitch:** ${brief(pitch)}`] : []),
    ...(betterSection ? [`**Its words fit better in:** ${brief(betterSection)}`] : []),
    `**By** ${who.map(brief).join(' · ')}`,
  ].join('\\\n')
}

function reasonBlocks({ verdict, reasons, advice, evidence }: Card, most: number): string[] {
  const said = [...new Set(reasons.map(({ saw }) => saw))]
  const lines = [
    ...said.slice(0, most).map(brief),
    ...(said.length > most ? [`and ${count(said.length - most, 'more reason')}`] : []),
    ...(advice ? [`*${brief(describeAdvice(advice))}*`] : []),
  ]
  const lead = verdict === 'close' ? 'Why to close it:' : 'Why it waits:'
  return [
    ...(evidence.length > 0 ? [`*${brief(evidence.join('; '))}*`] : []),
    ...(lines.length > 0 ? [lead, lines.map((line) => `- ${line}`).join('\n')] : []),
  ]
}

/** One that is too long to show whole gets a short text, and offers no `Merge`. */
export function renderCard(card: Card): StoredCard {
  const { number, head, group, title, changes, merge, unshown, reasons, cause } = card
  // The pull request's own title need not tell the truth.
  const heading = cardHeading(
    number,
    describeChanges(changes.map(({ kind, entry }) => ({ kind, ...entry }))) || title,
  )
  const textOf = (shown: string[], mostReasons: number) =>
    [heading, ...shown, aboutBlock(card), ...reasonBlocks(card, mostReasons)].join('\n\n')
  const seeDiff = (why: string) => `Read [its diff](../pull/${number}/files): ${brief(why)}.`
  const whole = textOf([...whatWouldLand(card), ...(unshown ? [seeDiff(unshown)] : [])], Infinity)
  const fits = whole.length <= LONGEST_CARD
  const offersMerge = fits && merge.isOffered && group !== 'elsewhere'
  return {
    ...{ number, head, offersMerge, isEdited: false },
    group: !fits && (group === 'ready' || group === 'call') ? 'manual' : group,
    reasons: fits ? [...new Set(reasons.map(({ key }) => key))] : [],
    cause: cause && shortened(cause, 600),
    text: fits ? whole : textOf([seeDiff('it is too long to show here')], MOST_REASONS_IN_BRIEF),
  }
}
