// Keeps the audit's one issue, which is also its memory.
import { gistOf } from '../../../rules/model/evidence.js'
import { figure } from '../../../rules/model/phrases.js'
import { stamped } from '../../approval/revisions.js'
import type { GitHub } from '../../io/github/client.js'
import { isGitHubError } from '../../io/github/errors.js'
import { editIssue, fileIssue } from '../../io/github/issues.js'
import { isDue, type AuditFinding } from '../../report/audit.js'
import { auditAsMarkdown } from '../../report/audit/issue.js'
import type { AuditProposal } from '../../report/audit/proposal.js'
import { digestOf, LONGEST_POST } from '../../report/post.js'
import { RunError } from '../../run-error.js'
import { issueOpening, thatFit, type IssueMarker } from './markers.js'
import type { AuditIssue } from './find-issue.js'
import { keepTagOf } from './kept.js'
import type { Audited } from './audit-list.js'

const TITLE = 'Entries that need attention'
/** Room for what `stamped` adds. */
const STAMP_LENGTH = 100

/** Leaves out what shifts while the matter stays the same: lines, and the way in which a site fails to answer. */
const gistOfFinding = (finding: AuditFinding) =>
  JSON.stringify([finding.kind, finding.file, finding.name, finding.url, isDue(finding) && gistOf(finding)])

/** A person who closes the issue has seen what is in it, so only a new finding opens it again. */
function staysClosed(issue: AuditIssue | undefined, { days }: IssueMarker): boolean {
  if (!issue || issue.isOpen || !issue.marker.isOpen) return false
  return [...days.keys()].every((tag) => issue.marker.days.has(tag))
}

const memoryKeyOf = ({ days, kept }: IssueMarker) => digestOf([[...days].sort(), [...kept].sort()])

async function file(github: GitHub, body: string): Promise<number> {
  try {
    return (await fileIssue(github, { title: TITLE, body, labels: [] })).number
  } catch (error) {
    if (!isGitHubError(error, 'refused') || error.status !== 410) throw error
    throw new RunError(
      'Issues are turned off, and the audit keeps its findings and their dates in one. Turn them on under Settings, General, Features, or set `dry-run`.',
    )
  }
}

/** Gives the issue's number, if there is one, and a sentence on what was done. */
export async function keepIssue(
  github: GitHub,
  issue: AuditIssue | undefined,
  audit: Audited,
  proposal: AuditProposal | undefined,
): Promise<{ number?: number; done: string }> {
  const { keptTags: kept } = audit
  const days = thatFit(audit.days, kept)
  const isOpen = audit.findings.some(isDue) || (audit.hasLapse && issue?.marker.isOpen === true)
  const key = digestOf([
    [...audit.findings, ...audit.kept].map(gistOfFinding).sort(),
    [...days],
    [...kept].sort(),
    isOpen,
    audit.graceDays,
    proposal,
  ])
  const marker = { key, isOpen, days, kept }
  const opening = issueOpening(marker)
  const undated = audit.days.size - days.size
  const full = `This issue has no room for the dates of ${figure(undated)} findings. They get one as others are settled.`
  const shown = { ...audit, notes: undated > 0 ? [...audit.notes, full] : audit.notes }
  const text = auditAsMarkdown(shown, proposal, LONGEST_POST - opening.length - STAMP_LENGTH, {
    tagOf: keepTagOf,
  })
  const body = stamped(`${opening}\n\n${text}`, issue?.body ?? '')
  if (!issue) {
    const number = isOpen && (await file(github, body))
    return number ? { number, done: `Opened issue ${number}.` } : { done: 'No issue is needed.' }
  }
  const { number } = issue
  const willBeOpen = isOpen && !staysClosed(issue, marker)
  const isAtRest =
    !issue.isOpen && !isOpen && !issue.isEdited && memoryKeyOf(marker) === memoryKeyOf(issue.marker)
  if (isAtRest || (key === issue.marker.key && !issue.isEdited && willBeOpen === issue.isOpen))
    return { number, done: `Nothing is new since issue ${number} was written.` }
  const state = willBeOpen === issue.isOpen ? undefined : willBeOpen ? 'open' : 'closed'
  await editIssue(github, number, body, state)
  return {
    number,
    done: `${state ? { open: 'Reopened', closed: 'Closed' }[state] : 'Updated'} issue ${number}.`,
  }
}
