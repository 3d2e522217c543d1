// A list -> its findings. It writes nothing.
import { Unavailable, type Facts } from '../../../rules/model/facts.js'
import { offlineFacts } from '../../facts/partial-facts.js'
import type { Policy } from '../../policy/policy.js'
import type { Audit, Fault, AuditFinding } from '../../report/audit.js'
import { RunError } from '../../run-error.js'
import { coverageOf } from './coverage.js'
import { duplicatesAmong } from './duplicates.js'
import { faultsOfLink, isLapse } from './faults.js'
import { daysCarriedOver, dated, daysOf, type Days } from './first-sight.js'
import { mendOf, type PlannedMend } from './fix/plan.js'
import { isKept, stillKept } from './kept.js'
import type { IssueMarker } from './markers.js'
import type { ReadFile } from './read-list.js'
import { subjectsOf, type AuditedEntry } from './subjects.js'
import { survey, type Reach, type Survey } from './survey.js'
import { untilStopped } from './until-stopped.js'

export interface AuditRequest extends Reach, Pick<Audit, 'name' | 'filesUrl'> {
  files: readonly ReadFile[]
  policy: Policy
  /** What the audit's issue holds. It is asked after the links, since a maintainer may tick meanwhile. */
  recall: () => Promise<Pick<IssueMarker, 'days' | 'kept'> | undefined>
}

export interface Audited extends Audit {
  days: Days
  /** For the next audit. */
  keptTags: ReadonlySet<string>
  /** What a fix may do about the findings. */
  mends: PlannedMend[]
  /** Something that was wrong last time got no answer this time, so its absence proves nothing. */
  hasLapse: boolean
  /** So much went unanswered that the fault lies with the run. */
  isOutage: boolean
}

/** The rules get the survey's answers, so that nothing is asked twice. */
function factsFrom({ visits, visitor }: Survey, { projects, signal }: Reach): Facts {
  const offline = offlineFacts()
  const visit = async (url: string) => {
    const answer = visits.get(url) ?? (await untilStopped(signal, () => visitor.visit(url)))
    if (!answer) throw new Unavailable('it was not asked')
    return answer
  }
  const readme: Facts['readme'] = (id) => (signal?.aborted ? offline : projects).readme(id)
  return { ...offline, ...projects, readme, visit }
}

async function faultsByEntry(subjects: readonly AuditedEntry[], heard: Survey, facts: Facts) {
  const faults = new Map<AuditedEntry, Fault[]>()
  const checkOne = async (subject: AuditedEntry) => {
    const own = { ...facts, forges: subject.section.forges }
    const found = await Promise.all(subject.links.map((link) => faultsOfLink(link, subject, heard, own)))
    faults.set(subject, found.flat())
  }
  await Promise.all(subjects.map(checkOne))
  return faults
}

export async function runAudit(request: AuditRequest): Promise<Audited> {
  const { files, policy, name, filesUrl, signal } = request
  const subjects = subjectsOf(files, policy)
  if (subjects.length === 0)
    throw new RunError(
      `No entry with a web link is in ${files.map(({ path }) => path).join(', ')}. Name the list’s file under \`list\` in the policy.`,
    )
  const links = subjects.flatMap((subject) => subject.links)
  const heard = await survey(links, request)
  const { days: earlier = new Map<string, string>(), kept: ticked = new Set<string>() } =
    (await request.recall()) ?? {}
  const facts = factsFrom(heard, request)
  const faults = await faultsByEntry(subjects, heard, facts)
  const successors = new Map([...faults.values()].flat().flatMap(({ url, to }) => (to ? [[url, to]] : [])))
  const duplicates = duplicatesAmong(subjects, successors, heard)
  for (const { second, fault } of duplicates) faults.get(second)?.push(fault)
  const twins = new Set(duplicates.flatMap(({ first, second }) => [first, second]))

  const graceDays = policy.audit['grace-days']
  const [findings, mends]: [AuditFinding[], Promise<PlannedMend | undefined>[]] = [[], []]
  const kept: AuditFinding[] = []
  const sections = new Map<string, number>()
  for (const subject of subjects) {
    const { listed, section } = subject
    const place = { file: listed.file, line: listed.line, name: listed.name, section: section.name }
    const all = (faults.get(subject) ?? []).map((it) => ({ ...it, ...place }))
    const own = all.flatMap((it) => (isKept(it, ticked) ? [] : dated(it, earlier, graceDays, facts.now)))
    kept.push(...all.filter((it) => isKept(it, ticked)))
    const allowed = { remove: policy.audit.remove, graceDays, hasTwin: twins.has(subject) }
    findings.push(...own)
    if (!subject.isTranslation) mends.push(mendOf(subject, own, allowed, facts))
    sections.set(section.name, (sections.get(section.name) ?? 0) + 1)
  }
  return {
    ...{ name, filesUrl, graceDays, sections, findings, kept },
    keptTags: stillKept(ticked, subjects, successors),
    mends: (await Promise.all(mends)).filter((mend) => mend !== undefined),
    ...coverageOf(subjects, heard, signal?.aborted ?? false),
    days: daysOf(findings, earlier),
    hasLapse: findings.some((finding) => isLapse(finding) && daysCarriedOver(finding, earlier).length > 0),
  }
}
