// What a key or a click can decide.
import { batch } from '@preact/signals'
import { count } from '../../../rules/model/phrases.js'
import type { Amendment } from '../../approval/decision.js'
import { messageOf } from '../../run-error.js'
import type { ChoiceChange, InboxCard, InboxPull } from '../protocol.js'
import type { InboxChoice } from '../queued-decision.js'
import { decisionOn, decisions, sendChanges } from './decisions.js'
import { goTo, openCard } from './navigate.js'
import { askServer, pulls } from './server.js'
import { currentPull, rows, targets } from './shown.js'
import { dialog, editing, isReading, selection, toast } from './view.js'

const undoes: ChoiceChange[][] = []

const named = (some: readonly { pull: number }[]) =>
  some.length === 1 ? `#${some[0]?.pull ?? ''}` : count(some.length, 'pull request')

/** The card that follows takes the place of one that leaves the queue. */
function decide(changes: ChoiceChange[], text: string): void {
  const before = rows.value
  const at = currentPull.value ? before.indexOf(currentPull.value) : 0
  undoes.push(changes.map(({ pull }) => ({ pull, choice: choiceOn(pull) })))
  batch(() => {
    sendChanges(changes)
    const left = new Set(rows.value)
    const next = before.slice(at).find((pull) => left.has(pull)) ?? rows.value.at(-1)
    if (next) openCard(next)
    else isReading.value = false
    selection.value = new Set()
    editing.value = dialog.value = undefined
    toast.value = { text, canUndo: true }
  })
}

function choiceOn(number: number): InboxChoice | null {
  const pull = pulls.value.get(number)
  return (pull && decisionOn(pull)) ?? null
}

export function whyNotAccept({ card, isProvisional }: InboxPull): string | undefined {
  if (!card) return 'it could not be judged'
  if (isProvisional) return 'it is still being judged'
  return card.merge.isOffered ? undefined : card.merge.whyNot
}

/** It settles the reasons that `card` gave, and no others. */
const yesTo = (head: string, card: InboxCard | undefined, amendment?: Amendment): InboxChoice => ({
  kind: 'approve',
  head,
  shown: card?.reasons.map(({ key }) => key) ?? [],
  amendment,
})

export function acceptTargets(): void {
  const [first] = targets.value
  const fresh = targets.value.filter((pull) => decisionOn(pull)?.kind !== 'approve')
  const changes = fresh.flatMap((pull): ChoiceChange[] =>
    whyNotAccept(pull) ? [] : [{ pull: pull.number, choice: yesTo(pull.head, pull.card) }],
  )
  const left = fresh.length - changes.length
  if (changes.length > 0)
    decide(changes, `Accepted ${named(changes)}.${left > 0 ? ` Left ${left} that cannot land.` : ''}`)
  else if (first && left > 0) {
    const why = fresh.length === 1 ? whyNotAccept(fresh[0] ?? first) : 'none of them can land'
    toast.value = { text: `Not accepted: ${why ?? ''}.` }
  }
}

export const acceptAmended = (card: InboxCard, amendment: Amendment | undefined): void =>
  decide(
    [{ pull: card.number, choice: yesTo(card.head, card, amendment) }],
    `Accepted #${card.number}${amendment ? ' with your changes' : ''}.`,
  )

export function askForReason(): void {
  if (targets.value.length > 0) dialog.value = 'decline'
}

export function declineAll(some: readonly InboxPull[], reason: string | undefined): void {
  const changes = some.map(({ number, head }): ChoiceChange => ({
    pull: number,
    choice: { kind: 'decline', head, reason },
  }))
  decide(changes, `Declined ${named(changes)}.`)
}

export function takeBack(some = targets.value): void {
  const changes = some.flatMap(({ number }) =>
    decisions.value.has(number) ? { pull: number, choice: null } : [],
  )
  if (changes.length > 0) decide(changes, `Took back the decision on ${named(changes)}.`)
}

export function undo(): void {
  const changes = undoes.pop()?.filter(({ pull }) => pulls.value.has(pull)) ?? []
  const first = changes[0] && pulls.value.get(changes[0].pull)
  batch(() => {
    toast.value = { text: first ? `Undone for ${named(changes)}.` : 'There is nothing to undo.' }
    if (!first) return
    sendChanges(changes)
    goTo(first)
  })
}

export const isAmendable = ({ card, isProvisional }: InboxPull): boolean =>
  !isProvisional && card?.changes.length === 1 && card.changes[0]?.kind === 'add'

export function startEditing(): void {
  const pull = currentPull.value
  if (pull && isAmendable(pull)) {
    editing.value = pull.number
    isReading.value = true
  } else if (pull) toast.value = { text: 'Only a judged pull request that adds one entry can be edited.' }
}

export function tellServer(route: string, body?: object): void {
  askServer(route, body).catch((error: unknown) => (toast.value = { text: messageOf(error) }))
}
