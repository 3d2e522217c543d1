// What Apply would do, and how long it would take.
import { declineText } from '../approval/decline-post.js'
import type { MergeSettings } from '../policy/merge-settings.js'
import type { Board } from './board.js'
import type { ApplyStep } from './protocol.js'
import type { QueuedDecision } from './queued-decision.js'
import type { Effort } from './write-limits.js'

/** A landing takes a commit, a comment and at most a close. A decline takes a comment and a close. */
export const effortOf = ({ kind }: Pick<QueuedDecision, 'kind'>, { dispatch }: MergeSettings): Effort =>
  kind === 'approve' ? { writes: 3 + dispatch.length, readingMs: 4000 } : { writes: 2, readingMs: 2000 }

function intentOf(decision: QueuedDecision, board: Board, settings: MergeSettings): string {
  if (decision.isBegun) return 'It was cut off. What is left of it will be done.'
  if (decision.kind === 'decline') return declineText(settings, decision).replace(/\n+/g, ' ')
  const changes = board.pull(decision.pull)?.card?.changes ?? []
  return [
    ...changes.map(({ entry }) => entry.source),
    ...Object.entries(decision.amendment ?? {}).map(([field, value]) => `with the ${field} “${value}”`),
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
