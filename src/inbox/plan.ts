// What Apply would do, and how long it would take.
import type { Decline } from '../approval/decision.js'
import { declineText } from '../approval/decline-post.js'
import type { MergeSettings } from '../policy/merge-settings.js'
import { CHANGE_LEADS, describeSection } from '../report/card/wording.js'
import type { Board } from './board.js'
import type { ApplyStep } from './protocol.js'
import type { QueuedDecision } from './queued-decision.js'
import type { Effort } from './write-limits.js'

/** A landing takes a commit and a comment. A decline takes a comment and a close. */
export const effortOf = ({ kind }: Pick<QueuedDecision, 'kind'>, { dispatch }: MergeSettings): Effort =>
  kind === 'approve' ? { writes: 2 + dispatch.length, readingMs: 4000 } : { writes: 2, readingMs: 2000 }

/** The comment that every decline begins with is shown once, above the plan. */
function reasonGiven({ reason, cause }: Pick<Decline, 'reason' | 'cause'>, settings: MergeSettings): string {
  if (!reason) return cause ?? 'No reason is given.'
  return declineText({ ...settings, 'decline-comment': '' }, { reason }).trim()
}

function intentOf(decision: QueuedDecision, board: Board, settings: MergeSettings): string {
  if (decision.isBegun) return 'An earlier Apply did not finish it. What is left will be done.'
  if (decision.kind === 'decline') return reasonGiven(decision, settings)
  const { changes = [], reasons = [] } = board.pull(decision.pull)?.card ?? {}
  const { amendment = {}, shown } = decision
  return [
    ...changes.map(
      ({ kind, entry }) =>
        `${CHANGE_LEADS[kind]} ${amendment.section ?? describeSection(entry)}: ${entry.url}`,
    ),
    ...Object.entries(amendment).map(([field, value]) => `You set the ${field} to “${value}”`),
    ...reasons.filter(({ key }) => shown.includes(key)).map(({ saw }) => `You accept that ${saw}`),
  ].join('\n')
}

/** Approvals go first. To decline a twin before them would count as turning their project down. */
export function stepsOf(board: Board, settings: MergeSettings): ApplyStep[] {
  return board.overview.decisions
    .filter(({ pull, head, isBegun, refusal }) => !refusal && (isBegun ?? board.pull(pull)?.head === head))
    .sort((a, b) => a.kind.localeCompare(b.kind) || a.pull - b.pull)
    .map((decision) => {
      const { id, pull, kind, heading } = decision
      return { id, pull, kind, heading, says: intentOf(decision, board, settings), status: 'queued' }
    })
}
