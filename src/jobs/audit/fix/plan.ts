// An entry's findings -> what a fix may do to it.
import { deniedAddress } from '../../../../rules/links/deny.js'
import { daysBetween } from '../../../../rules/model/days.js'
import { ownUrls, type Entry } from '../../../../rules/model/entry.js'
import { answersOf, type Facts } from '../../../../rules/model/facts.js'
import { repositoryPageOf } from '../../../../rules/model/identity.js'
import { otherLifeOf, othersIn } from '../../../../rules/removal/other-life.js'
import type { AuditFinding, Kind, Mend } from '../../../report/audit.js'
import { signsOf } from '../../../../rules/removal/own-links.js'
import type { AuditedEntry } from '../subjects.js'
import { tagOf } from '../tags.js'

export interface PlannedMend extends Mend {
  /** As it was audited. A line that has changed since is left alone. */
  entry: Entry
}

interface Allowed {
  remove: readonly Kind[]
  graceDays: number
  /** It is listed twice. Which one stays is a person's choice, and a new link would not pass `duplicate`. */
  hasTwin: boolean
}

const LIFELESS: readonly Kind[] = ['dead', 'parked', 'archived']

/** A page that is gone from a repository says nothing against the repository. */
const isInsideRepository = ({ code, url }: AuditFinding) => code === 'gone' && !!repositoryPageOf(url)?.below

/** The findings that show that nothing of the entry lives, if the policy names one of them. */
async function groundsForRemoval(
  entry: Entry,
  findings: readonly AuditFinding[],
  { remove, graceDays }: Allowed,
  facts: Facts,
): Promise<AuditFinding[]> {
  // An error page may pass, as a 404 may.
  const mayPass = ({ kind, since }: AuditFinding) =>
    kind === 'parked' && daysBetween(new Date(since ?? facts.now), facts.now) < graceDays
  const [signs, own] = [signsOf(entry), ownUrls(entry)]
  const grounds = findings.filter(
    (it) =>
      signs.includes(it.url) &&
      [...LIFELESS, ...remove].includes(it.kind) &&
      !isInsideRepository(it) &&
      !mayPass(it),
  )
  const isLifeless = signs.every((url) => grounds.some((finding) => finding.url === url))
  if (!isLifeless || !grounds.some(({ kind, url }) => remove.includes(kind) && own.includes(url))) return []
  const doubts = await answersOf(() => otherLifeOf(entry, signs, facts))
  return doubts.length + othersIn(entry, facts.forges).length === 0 ? grounds : []
}

export async function mendOf(
  { listed, section }: AuditedEntry,
  findings: readonly AuditFinding[],
  allowed: Allowed,
  facts: Facts,
): Promise<PlannedMend | undefined> {
  const entry = findings.length > 0 && listed.read()
  if (!entry) return undefined
  const about = { entry, file: listed.file, line: listed.line, name: listed.name, url: entry.url }
  const grounds = await groundsForRemoval(entry, findings, allowed, { ...facts, forges: section.forges })
  if (grounds.length > 0) return { ...about, kind: 'remove', findings: grounds }
  const moves = findings.filter(({ to }) => to && !allowed.hasTwin && !deniedAddress(to, section.deny))
  return moves.length > 0 ? { ...about, kind: 'relink', findings: moves } : undefined
}

/** The same on every run that would make the same change. */
export const tagOfMend = ({ kind, url, findings }: Mend): string =>
  tagOf(kind, url, ...(kind === 'relink' ? findings.flatMap(({ url, to = '' }) => [url, to]) : []))
