// The queue of decisions. A change shows at once, and is undone if the server refuses it.
import { computed, effect, signal } from '@preact/signals'
import { messageOf } from '../../run-error.js'
import type { ChoiceChange, InboxPull } from '../protocol.js'
import type { InboxChoice, QueuedDecision } from '../queued-decision.js'
import { askServer, overview, revision } from './server.js'
import { toast } from './view.js'

type Known = InboxChoice & Pick<QueuedDecision, 'refusal' | 'isBegun'>

interface Sent {
  changes: readonly ChoiceChange[]
  /** The board holds them from this revision on. */
  heldAt?: number
}

const sent = signal<readonly Sent[]>([])
let lastRequest = Promise.resolve()

export const decisions = computed(() => {
  const all = new Map<number, Known>(overview.value?.decisions.map((queued) => [queued.pull, queued]))
  for (const { changes, heldAt = Infinity } of sent.value) {
    for (const { pull, choice } of heldAt > revision.value ? changes : []) {
      if (choice) all.set(pull, choice)
      else all.delete(pull)
    }
  }
  return all
})

/** One for an earlier commit, or one that Apply refused, is set aside and does not count. */
export function decisionOn({ number, head }: InboxPull): Known | undefined {
  const decision = decisions.value.get(number)
  return decision?.head === head && !decision.refusal ? decision : undefined
}

/** In turn, so that an undo cannot overtake what it undoes. */
export function sendChanges(changes: readonly ChoiceChange[]): void {
  const mine: Sent = { changes }
  sent.value = [...sent.value.filter(({ heldAt = Infinity }) => heldAt > revision.value), mine]
  lastRequest = lastRequest.then(async () => {
    try {
      const { revision: heldAt } = await askServer<{ revision: number }>('decisions', { changes })
      sent.value = sent.value.map((each) => (each === mine ? { changes, heldAt } : each))
    } catch (error) {
      sent.value = sent.value.filter((each) => each !== mine)
      toast.value = { text: `Not saved. ${messageOf(error)}` }
    }
  })
}

export const untilSaved = (): Promise<void> => lastRequest

export function warnOfUnsaved(): void {
  effect(() => {
    const isSaving = sent.value.some(({ heldAt }) => heldAt === undefined)
    window.onbeforeunload = isSaving ? (event) => event.preventDefault() : null
  })
}
