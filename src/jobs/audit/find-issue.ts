// Finds the audit's issue, and tells which of its dates and ticks count.
import { lookBack, type PageReach } from '../../approval/page-history.js'
import { sinceLastRewrite, type PageEdit } from '../../approval/revisions.js'
import { listEditedIssues } from '../../io/github/edited-issues.js'
import { readIssueHistory } from '../../io/github/issue-history.js'
import { isListkeeper } from '../../io/github/viewer.js'
import { keptAfter } from './kept.js'
import { readIssueMarker, type IssueMarker } from './markers.js'

export interface AuditIssue {
  number: number
  isOpen: boolean
  /** As it stands on GitHub. */
  body: string
  /** With the ticks that count. */
  marker: IssueMarker
  /** It has an edit that the audit has not yet taken in, or undone. */
  isEdited: boolean
}

const NOTHING_KNOWN: IssueMarker = { key: '', isOpen: false, days: new Map(), kept: new Set() }

async function readIssue(reach: PageReach, number: number): Promise<AuditIssue> {
  const { found, issue } = await lookBack(
    reach,
    await readIssueHistory(reach.github, number),
    sinceLastRewrite,
  )
  const { rewrite, edits = [] } = found ?? {}
  // Any app with `issues: write` can edit it, and an old date would condemn a link at once.
  const stored = readIssueMarker(rewrite && rewrite.role !== 'other' ? rewrite.body : '') ?? NOTHING_KNOWN
  const ifMaintainers = async (edit: PageEdit) =>
    edit.after.role === 'maintainer' && (await reach.threads.hasWriteAccess(edit.after.editor)) ? edit : []
  const kept = keptAfter(stored.kept, (await Promise.all(edits.map(ifMaintainers))).flat())
  return {
    number,
    isOpen: issue.isOpen,
    body: issue.body,
    marker: { ...stored, kept },
    isEdited: edits.length > 0,
  }
}

/** The oldest open one, or else the one that was last closed, however long ago: it still holds the ticks. */
export async function findIssue(reach: PageReach): Promise<AuditIssue | undefined> {
  for (const state of ['open', 'closed'] as const) {
    for await (const { number, body, author, viewer } of listEditedIssues(reach.github, state)) {
      if (
        readIssueMarker(body) &&
        (isListkeeper(author, viewer) || (await reach.threads.hasWriteAccess(author)))
      )
        return readIssue(reach, number)
    }
  }
  return undefined
}
