// What the change itself comes to: by the table of bumps for a bot, and by the list's rules for a person.
import type { LedgerRow, Waive } from '../../../rules/model/row.js'
import type { ComparedFile, BranchDiff } from '../../io/github/comparisons.js'
import { judgeChange } from '../../judge/judge-pull.js'
import type { Repair } from '../../judge/repair/mend.js'
import type { Session } from '../../facts/session.js'
import type { ShownSubmission } from '../../report/card/card.js'
import { shownSubmissionOf } from '../../report/card/shown-submission.js'
import { judgeBot } from './bots.js'
import { shownChange, type ShownChange } from './shown-change.js'
import type { TriagedPull } from './triaged-pull.js'

export interface Examined {
  rows: LedgerRow[]
  changes: ShownChange[]
  shown?: ShownSubmission
  comparison: BranchDiff | undefined
  conflict: boolean
  /** With one, the rows and the changes are those of the mended list. */
  repair?: Repair | undefined
  /** What a person changes beside the list. */
  code: ComparedFile[]
  renamesList: boolean
}

export async function examine(session: Session, subject: TriagedPull, waive?: Waive): Promise<Examined> {
  const { home, pull, policy, role } = subject
  if (role === 'bot') {
    const comparison = await session.comparisons.between(home.tip, pull.head)
    return {
      rows: judgeBot(pull, comparison, waive),
      comparison,
      conflict: false,
      changes: [],
      code: [],
      renamesList: false,
    }
  }
  const { rows, submission, texts, comparison, repair } = await judgeChange(session, subject, policy, waive)
  const { conflict, listPaths } = submission
  const code = comparison?.files.filter((file) => !listPaths.includes(file.filename)) ?? []
  const renamesList = code.some((file) => listPaths.includes(file.previous_filename ?? ''))
  return {
    rows,
    changes: submission.changes.map(shownChange),
    shown: shownSubmissionOf(submission, texts),
    comparison,
    conflict,
    repair,
    code,
    renamesList,
  }
}
