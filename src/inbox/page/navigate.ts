// Moving about the queue, and selecting in it.
import { batch, type Signal } from '@preact/signals'
import type { InboxPull } from '../protocol.js'
import { decisionOn } from './decisions.js'
import type { GroupName } from './groups.js'
import { currentPull, rows, selected } from './shown.js'
import { editing, selection, view } from './view.js'

export const focusOn = (id: string): void => document.getElementById(id)?.focus()

export function openCard({ number }: Pick<InboxPull, 'number'>): void {
  view.pull.value = String(number)
  editing.value = undefined
}

export function moveBy(steps: number): void {
  const at = currentPull.value ? rows.value.indexOf(currentPull.value) : 0
  const next = rows.value[Math.max(0, Math.min(rows.value.length - 1, at + steps))]
  if (next) openCard(next)
}

export function showGroup(name: GroupName): void {
  batch(() => {
    view.group.value = name
    view.pull.value = ''
    selection.value = new Set()
    editing.value = undefined
  })
}

/** The queue then begins at its top again. */
export function rearrange(setting: Signal<string>, value: string): void {
  batch(() => {
    setting.value = value
    view.pull.value = ''
  })
}

export function clearFilters(): void {
  batch(() => (view.q.value = view.section.value = view.only.value = ''))
}

/** Wherever it stands. */
export function goTo(pull: InboxPull): void {
  batch(() => {
    if (!rows.value.includes(pull)) {
      clearFilters()
      showGroup(decisionOn(pull) ? 'decided' : 'all')
    }
    openCard(pull)
  })
}

export function select(some: readonly (InboxPull | undefined)[], isSelected: boolean): void {
  const numbers = new Set(selection.value)
  for (const pull of some) if (pull) numbers[isSelected ? 'add' : 'delete'](pull.number)
  selection.value = numbers
}

export const toggleAll = (): void => select(rows.value, selected.value.length < rows.value.length)
