// The audit of a repository's default branch, with its issue and its pull request.
import { serverHost } from '../../io/github/target.js'
import type { Session } from '../../facts/session.js'
import { lookUpProjects } from '../../facts/projects/look-up.js'
import { auditAsJson, isDue } from '../../report/audit.js'
import { auditAsMarkdown } from '../../report/audit/issue.js'
import { mendsAsMarkdown, noteOnProposal } from '../../report/audit/proposal.js'
import { auditLines } from '../../report/audit/text.js'
import type { RunRecord } from '../../report/record.js'
import { keepProposal, type Proposed } from './fix/proposal.js'
import { findIssue, type AuditIssue } from './find-issue.js'
import { keepIssue } from './issue.js'
import { readList } from './read-list.js'
import { runAudit, type Audited } from './audit-list.js'

/** Of the job summary, in characters. */
const ROOM = { findings: 250_000, mends: 150_000 }

const NO_FIX: Proposed = { made: [] }

/** An audit can take minutes, so the fix is made on the tip as it is by then. */
async function propose(session: Session, audit: Audited, dryRun: boolean): Promise<Proposed> {
  const home = await session.snapshots.home()
  const policy = await session.policyAt(home.tip)
  const files = audit.mends.length > 0 ? await readList(session.objects, home.tip, policy) : []
  return keepProposal(session, { home, files, audit, dryRun })
}

interface Order {
  tip: string
  dryRun: boolean
  /** Gets the number to act on, before any write can fail. */
  onFindings: (due: number) => void
}

export async function auditOnGitHub(
  session: Session,
  { tip, dryRun, onFindings }: Order,
  record: RunRecord,
): Promise<void> {
  const { github, objects } = session
  const policy = await session.policyAt(tip)
  const files = await readList(objects, tip, policy)
  let issue: AuditIssue | undefined
  const audit = await runAudit({
    ...{ files, policy, name: github.repository, projects: lookUpProjects(github) },
    filesUrl: `https://${serverHost()}/${github.repository}/blob/${tip.slice(0, 12)}/`,
    recall: async () => (issue = await findIssue(session))?.marker,
  })
  Object.assign(record.details, { tip, ...auditAsJson(audit, []), issue: null, pullRequest: null })
  onFindings(audit.findings.filter(isDue).length)
  for (const line of auditLines({ ...audit, notes: [] })) record.log(line.text)
  for (const note of audit.notes) record.note(note)
  record.sections.push(auditAsMarkdown({ ...audit, notes: [] }, undefined, ROOM.findings))

  // The dates must be kept even where the pull request cannot be.
  const [fix] = await Promise.allSettled([policy.audit.fix ? propose(session, audit, dryRun) : NO_FIX])
  const { made, proposal }: Proposed = fix.status === 'fulfilled' ? fix.value : NO_FIX
  Object.assign(record.details, auditAsJson(audit, made))
  if (made.length > 0) record.sections.push('### The fix', mendsAsMarkdown(audit, made, ROOM.mends))
  if (proposal) {
    record.details.pullRequest = proposal.state === 'branchOnly' ? null : (proposal.number ?? null)
    record.note(noteOnProposal(proposal))
  }
  if (dryRun) record.note('This is a dry run, so nothing was written.')
  else {
    const { number = null, done } = await keepIssue(github, issue, audit, proposal)
    record.details.issue = number
    record.note(done)
  }
  if (fix.status === 'rejected') throw fix.reason
}
