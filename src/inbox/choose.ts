// The page's choices -> the queue of decisions.
import { randomUUID } from 'node:crypto'
import type { PullOutline } from '../io/github/open-pulls.js'
import { RunError } from '../run-error.js'
import type { Board } from './board.js'
import type { DecisionFile } from './decision-file.js'
import type { ChoiceChange, InboxPull } from './protocol.js'
import type { InboxChoice, QueuedDecision } from './queued-decision.js'

export function pullAt(board: Board, number: number, head: string): InboxPull {
  const pull = board.pull(number)
  if (!pull) throw new RunError(`#${number} is no longer in the inbox.`)
  if (pull.head !== head) throw new RunError(`#${number} has had a push since. Look at it again.`)
  return pull
}

/** Whether it lands is for Apply's judge to say. This only asks that its card showed all that would. */
function queued({ number, card, isProvisional }: InboxPull, choice: InboxChoice): QueuedDecision {
  const given = { id: randomUUID(), pull: number, heading: card?.heading ?? '' }
  if (choice.kind === 'decline') return { ...given, ...choice, cause: card?.cause }
  if (!card || isProvisional) throw new RunError(`#${number} has not been judged.`)
  if (!card.merge.isOffered && (!choice.amendment || card.unshown))
    throw new RunError(`#${number} cannot be accepted: ${card.merge.whyNot}.`)
  return { ...given, ...choice }
}

/** All of them, or none. */
export function choose(board: Board, file: DecisionFile, changes: readonly ChoiceChange[]): Promise<void> {
  return file.change((content) => {
    const all = new Map(content.decisions.map((decision) => [decision.pull, decision]))
    const running = board.overview.applying?.steps.find(({ status }) => status === 'running')
    for (const { pull, choice } of changes) {
      if (pull === running?.pull) throw new RunError(`#${pull} is being applied.`)
      if (choice) all.set(pull, queued(pullAt(board, pull, choice.head), choice))
      else all.delete(pull)
    }
    content.decisions = [...all.values()]
  })
}

/** Those that Apply has yet to finish stay, and so do another inbox's on pull requests newer than `open`. */
export function dropDecisionsOnClosed(file: DecisionFile, open: readonly PullOutline[]): Promise<void> {
  const [numbers, newest] = [new Set(open.map(({ number }) => number)), open.at(-1)?.number ?? 0]
  return file.change((content) => {
    content.decisions = content.decisions.filter(
      ({ pull, isBegun = false }) => numbers.has(pull) || isBegun || pull > newest,
    )
  })
}
