// What the survey heard of one link -> what is wrong with it, by the checks that a pull request gets.
import { signsOfLife } from '../../../rules/activity/signs-of-life.js'
import { isLostAt } from '../../../rules/link-fix/same-site.js'
import { successorOf } from '../../../rules/link-fix/successor.js'
import { isOnlyVariant } from '../../../rules/link-fix/variants.js'
import { dateOf } from '../../../rules/model/days.js'
import { defineMessages, type Evidence } from '../../../rules/model/evidence.js'
import { NotChecked, Unavailable, type Facts } from '../../../rules/model/facts.js'
import { projectKey, type ProjectId } from '../../../rules/model/forges.js'
import { hostOf } from '../../../rules/model/identity.js'
import type { Project } from '../../../rules/model/project.js'
import { isTrackingParameter, withoutParameters } from '../../../rules/model/tracking.js'
import type { Visit } from '../../../rules/model/visit.js'
import type { Fault } from '../../report/audit.js'
import { surelyOwnUrls } from '../../../rules/removal/own-links.js'
import type { AuditedLink, AuditedEntry } from './subjects.js'
import { asMissingFact, type Survey } from './survey.js'

const asGiven = ({ reason }: { reason: string }) => reason

const say = defineMessages({
  gone: asGiven,
  deleted: () => 'is deleted, or no longer public',
  parked: asGiven,
  archived: ({ on }: { on?: string | undefined }) => (on ? `was archived on ${on}` : 'is archived'),
  idle: ({ on }: { on?: string | undefined }) => (on ? `was last pushed to on ${on}` : 'was never pushed to'),
  renamed: ({ to }: { to: string }) => `was renamed, and is now ${to}`,
  redirected: ({ to }: { to: string }) => `redirects for good to ${to}`,
  movedSite: ({ to }: { to: string }) => `redirects for good to ${to}, which the entry’s repository names`,
  unproven: ({ to }: { to: string }) => `leads to ${to}, which nothing shows to be the same project`,
  lost: ({ to }: { to: string }) => `leads to ${to}, and no longer to a page of its own`,
  unanswered: asGiven,
  refused: asGiven,
  outage: ({ reason }: { reason: string }) => `${reason}, while most sites failed`,
})

type Seen = Omit<Fault, 'url'>

const seen = (kind: Fault['kind'], evidence: Evidence): Seen => ({ kind, ...evidence })

const unclear = (reason: string, lasting: boolean) =>
  seen('unclear', lasting ? say.refused({ reason }) : say.unanswered({ reason }))

/** The link's answer is missing this time, and may be there the next. */
export const isLapse = ({ code }: Fault): boolean => code === 'unanswered' || code === 'outage'

/** Nobody needs to hear of a slash at the end, or of a site that sends its visitor round to set a cookie. */
const spelling = (url: string) =>
  withoutParameters(new URL(url).href.replace(/#.*/, ''), isTrackingParameter).replace(/\/(?=\?|$)/, '')

/** Services whose own short or lasting form of an address is the one to list. */
const PERMALINK =
  /^(?:discord\.gg|youtu\.be|(?:dx\.)?doi\.org|hdl\.handle\.net|purl\.org|w3id\.org|aka\.ms|go\.microsoft\.com|forms\.gle|(?:maps\.app|photos\.app)\.goo\.gl|redd\.it|wa\.me|fb\.me|amzn\.to|npm\.im)$/

function leadsElsewhere(url: string, { redirects }: Visit): string | undefined {
  const temporary = redirects.findIndex((hop) => !hop.permanent)
  const to = redirects.slice(0, temporary < 0 ? undefined : temporary).at(-1)?.to
  // A query may differ on every visit, which would pass for news.
  const page = to?.replace(/[?#].*/, '')
  return [to, page].every((it) => it && spelling(it) !== spelling(url)) ? page : undefined
}

async function moved(url: string, leadsTo: string, { listed }: AuditedEntry, facts: Facts): Promise<Seen> {
  const entry = listed.read()
  const successor = entry && (await successorOf(url, entry, facts).catch(asMissingFact))
  if (!successor || successor instanceof Error) return seen('moved', say.unproven({ to: leadsTo }))
  const { code } = successor.proof
  const tell = code === 'renamed' || code === 'movedSite' ? say[code] : say.redirected
  return { ...seen('moved', tell({ to: successor.url })), to: successor.url }
}

function troubleAt(visit: Exclude<Visit, { outcome: 'live' }>, { outage }: Survey): Seen {
  const { reason } = visit
  if (visit.outcome === 'unclear') return unclear(reason, visit.lasting)
  if (outage) return seen('unclear', say.outage({ reason }))
  if (visit.outcome === 'parked') return seen('parked', say.parked({ reason }))
  return visit.cause === 'other' ? unclear(reason, true) : seen('failing', say.gone({ reason }))
}

/** A project that the description only mentions need not be active. */
function lifeOf(url: string, project: Project, { listed, section }: AuditedEntry, now: Date): Seen[] {
  const life = section.maxIdleDays === undefined ? undefined : signsOfLife(project, section.maxIdleDays, now)
  const entry = life?.status === 'fail' && listed.read()
  if (!entry || !surelyOwnUrls(entry).includes(url)) return []
  return life.code === 'archived'
    ? [seen('archived', say.archived({ on: project.archivedAt && dateOf(project.archivedAt) }))]
    : [seen('idle', say.idle({ on: project.pushedAt && dateOf(project.pushedAt) }))]
}

async function inRepository(url: string, id: ProjectId, subject: AuditedEntry, survey: Survey, facts: Facts) {
  const project = survey.repositories.get(projectKey(id))
  if (project === 'deleted') return [seen('failing', say.deleted())]
  if (project instanceof Unavailable) return [unclear(`is unchecked: ${project.message}`, project.lasting)]
  if (!project || project instanceof NotChecked) return []
  const life = lifeOf(url, project, subject, facts.now)
  const page = survey.visits.get(url)
  if (page && page.outcome !== 'live') return [...life, troubleAt(page, survey)]
  const isRenamed = projectKey(project.id) !== projectKey(id)
  return isRenamed ? [...life, await moved(url, `https://${projectKey(project.id)}`, subject, facts)] : life
}

async function onSite(url: string, subject: AuditedEntry, survey: Survey, facts: Facts): Promise<Seen[]> {
  const visit = survey.visits.get(url)
  if (visit && visit.outcome !== 'live') return [troubleAt(visit, survey)]
  if (!visit || visit.redirects.length === 0) return []
  const [start, end, to] = [new URL(url), new URL(visit.finalUrl), leadsElsewhere(url, visit)]
  if (PERMALINK.test(hostOf(start)) || (to && isOnlyVariant(start, new URL(to)))) return []
  if (to) return [await moved(url, to, subject, facts)]
  return isLostAt(start, end) ? [seen('moved', say.lost({ to: end.origin + end.pathname }))] : []
}

/** What is gone comes back as `failing`. Only its date can make it `dead`. */
export async function faultsOfLink(
  link: AuditedLink,
  subject: AuditedEntry,
  survey: Survey,
  facts: Facts,
): Promise<Fault[]> {
  const { url, repository } = link
  const faults = await (repository
    ? inRepository(url, repository.id, subject, survey, facts)
    : onSite(url, subject, survey, facts))
  return faults.map((fault) => ({ ...fault, url }))
}
