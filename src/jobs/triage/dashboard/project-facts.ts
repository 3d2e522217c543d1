// What a maintainer would look up about a project. The figures are coarse, so that the page seldom changes for them.
import { daysBetween } from '../../../../rules/model/days.js'
import { repositoriesOf, type Entry } from '../../../../rules/model/entry.js'
import { Unavailable, type Facts } from '../../../../rules/model/facts.js'
import { FORGES, nameOf } from '../../../../rules/model/forges.js'
import { count } from '../../../../rules/model/phrases.js'
import type { Project } from '../../../../rules/model/project.js'

const ROUNDED = new Intl.NumberFormat('en', { notation: 'compact', maximumSignificantDigits: 2 })
const DATE = new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium', timeZone: 'UTC' })

export const dateOf = (date: Date): string => DATE.format(date)

function ageOf(days: number): string {
  if (days >= 730) return count(Math.floor(days / 365), 'year')
  if (days >= 60) return count(Math.floor(days / 30), 'month')
  return days >= 14 ? count(Math.floor(days / 7), 'week') : count(days, 'day')
}

function licenceOf(spdxId: string | undefined): string {
  if (!spdxId) return 'no licence'
  return spdxId === 'NOASSERTION' ? 'a licence of its own' : spdxId
}

const describe = (project: Project, licence: string | undefined, now: Date): string[] => [
  nameOf(project.id),
  `★ ${project.stars < 1000 ? project.stars : ROUNDED.format(project.stars)}`,
  `${ageOf(daysBetween(project.createdAt, now))} old`,
  licenceOf(licence),
  project.pushedAt ? `last push ${dateOf(project.pushedAt)}` : 'never pushed to',
  ...(project.isFork ? ['a fork'] : []),
  ...(project.isArchived ? ['archived'] : []),
]

/** Plain text. It names the site of the first link, which the link's words may hide. */
export async function projectFacts(entry: Entry, facts: Facts): Promise<string[]> {
  const [id] = repositoriesOf(entry, facts.forges)
  const host = URL.parse(entry.url)?.host
  const site = host && !(id && host.replace(/^www\./, '') === FORGES[id.forge].host) ? [host] : []
  if (!id) return [...site, 'no repository']
  try {
    const project = await facts.repository(id)
    return [
      ...site,
      ...(project ? describe(project, await facts.license(id), facts.now) : [`${nameOf(id)} does not exist`]),
    ]
  } catch (error) {
    if (!(error instanceof Unavailable)) throw error
    return [...site, `${nameOf(id)} could not be looked up`]
  }
}
