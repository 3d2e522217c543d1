// The day on which each finding was first seen.
import { daysBetween } from '../../../rules/model/days.js'
import { isDue, KINDS, type Fault, type AuditFinding, type Kind } from '../../report/audit.js'
import { tagOf } from './tags.js'

/** From a finding's tag to its day, as `2026-03-03`. Those that matter most come first. */
export type Days = ReadonlyMap<string, string>

/** Of the link and not of its entry, which may be renamed or moved meanwhile. */
const tagOfFault = (kind: Kind, url: string) => tagOf(kind === 'dead' ? 'failing' : kind, url)

/** Days are counted on the calendar, so a weekly run that starts a minute early still counts seven. */
export function dated<F extends Fault>(fault: F, earlier: Days, graceDays: number, now: Date) {
  if (!isDue(fault)) return fault
  const today = now.toISOString().slice(0, 10)
  const known = earlier.get(tagOfFault(fault.kind, fault.url)) ?? today
  const since = known < today ? known : today
  const isDead = fault.kind === 'failing' && daysBetween(new Date(since), now) >= graceDays
  return { ...fault, kind: isDead ? 'dead' : fault.kind, since }
}

/** What was known of a link that is unclear this time. Only a good answer ends that. */
export const daysCarriedOver = ({ kind, url }: Fault, earlier: Days): [string, string][] =>
  (kind === 'unclear' ? KINDS : []).flatMap((each) => {
    const tag = tagOfFault(each, url)
    const day = earlier.get(tag)
    return day ? [[tag, day]] : []
  })

/** For the next audit. A day decides whether a link is dead, so those of failing links lead, the oldest first. */
export function daysOf(findings: readonly AuditFinding[], earlier: Days): Days {
  const days = findings.flatMap((finding) => {
    const { kind, url, since } = finding
    const own: [string, string][] = since
      ? [[tagOfFault(kind, url), since]]
      : daysCarriedOver(finding, earlier)
    return own.map(([tag, day]) => ({
      tag,
      day,
      rank: `${tag === tagOfFault('failing', url) ? 0 : 1}${day}${tag}`,
    }))
  })
  return new Map(days.sort((a, b) => (a.rank < b.rank ? -1 : 1)).map(({ tag, day }) => [tag, day]))
}
