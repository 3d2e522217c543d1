// A card's facts as plain text. The figures are coarse, so that the dashboard seldom changes for them.
import type { ChangeKind } from '../../../rules/model/change.js'
import { count } from '../../../rules/model/phrases.js'
import type { About, Card, CardEntry, CardGroup, CardProject } from './card.js'

const ROUNDED = new Intl.NumberFormat('en', { notation: 'compact', maximumSignificantDigits: 2 })
const DATE = new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium', timeZone: 'UTC' })

export const CARD_GROUP_NAMES: Record<CardGroup, string> = {
  ready: 'Ready',
  call: 'Your call',
  manual: 'Needs a closer look',
  close: 'Recommended to close',
  elsewhere: 'Not waiting for you',
}

export const CHANGE_LEADS: Record<ChangeKind, string> = {
  add: 'New in',
  remove: 'Removed from',
  relink: 'New link in',
  edit: 'Edited in',
  move: 'Moved to',
}

export const dayOf = (timestamp: string): string => DATE.format(new Date(timestamp))

function ageOf(days: number): string {
  if (days >= 730) return count(Math.floor(days / 365), 'year')
  if (days >= 60) return count(Math.floor(days / 30), 'month')
  return days >= 14 ? count(Math.floor(days / 7), 'week') : count(days, 'day')
}

export function describeProject(project: CardProject | undefined): string[] {
  if (!project) return ['no repository']
  if (project.state !== 'found')
    return [`${project.name} ${project.state === 'gone' ? 'does not exist' : 'could not be looked up'}`]
  const { name, stars, ageInDays, licence, pushedAt, isFork, isArchived } = project
  return [
    name,
    `★ ${stars < 1000 ? stars : ROUNDED.format(stars)}`,
    `${ageOf(ageInDays)} old`,
    licence === 'NOASSERTION' ? 'a licence of its own' : (licence ?? 'no licence'),
    pushedAt ? `last push ${dayOf(pushedAt)}` : 'never pushed to',
    ...(isFork ? ['a fork'] : []),
    ...(isArchived ? ['archived'] : []),
  ]
}

export const describeAuthor = ({
  ownsProject,
  takenBefore,
  openHere,
  otherLists,
}: About['author']): string[] => [
  ...(ownsProject ? ['owns the project'] : []),
  ...(takenBefore === null ? [] : [takenBefore ? 'taken here before' : 'nothing taken here yet']),
  ...(openHere > 0 ? [`${openHere} more open here`] : []),
  ...(otherLists ? [`sent to ${count(otherLists, 'other list')} in 30 days`] : []),
]

/** The whole path, since two sections may have parts of one name. */
export const describeSection = ({ section, cells }: CardEntry): string =>
  section.join(cells ? ' > ' : ', ') || 'the list'

export function describeNeighbours({ above, below, parents }: CardEntry): string {
  const beside =
    above && below ? `between ${above} and ${below}` : above ? `after ${above}` : below && `before ${below}`
  return [parents.length > 0 && `under ${parents.join(' > ')}`, beside].filter(Boolean).join(', ')
}

export const describeAdvice = ({ choice, because }: NonNullable<Card['advice']>): string =>
  choice === 'later'
    ? `Advice: ${because}.`
    : `Advice: ${choice === 'close' ? 'decline' : choice}, as ${because}.`
