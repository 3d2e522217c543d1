// What the change itself comes to: by the table of bumps for a bot, and by the list's rules for a person.
import type { LedgerRow } from '../../../rules/model/row.js'
import type { ComparedFile, BranchDiff } from '../../io/github/comparisons.js'
import { amendmentOf } from '../../judge/approval-gate.js'
import type { GateFacts } from '../../judge/gate-facts.js'
import { judgeChange } from '../../judge/judge-pull.js'
import type { Session } from '../../facts/session.js'
import type { ShownSubmission } from '../../report/card/card.js'
import { shownSubmissionOf } from '../../report/card/shown-submission.js'
import { judgeBot } from './bots.js'
import { pathsOf } from './branch-update.js'
import { shownChange, type ShownChange } from './shown-change.js'
import type { TriagedPull } from './triaged-pull.js'

export interface Examined {
  rows: LedgerRow[]
  changes: ShownChange[]
  shown?: ShownSubmission
  comparison: BranchDiff | undefined
  forGates: GateFacts
  /** What a person changes beside the list. */
  code: ComparedFile[]
  renamesList: boolean
}

export async function examine(session: Session, subject: TriagedPull): Promise<Examined> {
  const { home, pull, policy, role, decision } = subject
  if (role === 'bot') {
    const comparison = await session.comparisons.between(home.tip, pull.head)
    return {
      rows: judgeBot(pull, comparison),
      comparison,
      forGates: { paths: pathsOf(comparison) },
      changes: [],
      code: [],
      renamesList: false,
    }
  }
  const amendment = amendmentOf(decision)
  const { rows, submission, texts, comparison, forGates } = await judgeChange(
    session,
    subject,
    policy,
    amendment,
  )
  const { listPaths } = submission
  const code = comparison?.files.filter((file) => !listPaths.includes(file.filename)) ?? []
  const renamesList = code.some((file) => listPaths.includes(file.previous_filename ?? ''))
  return {
    rows,
    changes: submission.changes.map(shownChange),
    shown: shownSubmissionOf(submission, texts),
    comparison,
    forGates,
    code,
    renamesList,
  }
}
