// The keyboard. The help sheet is made from this table.
import { batch } from '@preact/signals'
import * as command from './commands.js'
import { SORTS } from './arrange.js'
import { GROUP_NAMES } from './groups.js'
import * as navigate from './navigate.js'
import { isWebAddress } from './parts.js'
import { currentPull, selected } from './shown.js'
import { dialog, editing, isReading, selection, view } from './view.js'

interface Binding {
  keys: string[]
  /** As the help sheet gives them, where that differs. */
  shown?: string[]
  does: string
  /** A held key repeats it. None that decides does. */
  repeats?: boolean
  run(key: string): void
}

function extendSelection(steps: number): void {
  batch(() => {
    const from = currentPull.value
    navigate.moveBy(steps)
    navigate.select([from, currentPull.value], true)
  })
}

function visit(url = ''): void {
  if (isWebAddress(url)) window.open(url, '_blank', 'noreferrer')
}

function nextSort(): void {
  const names = Object.keys(SORTS)
  navigate.rearrange(view.sort, names[(names.indexOf(view.sort.value) + 1) % names.length] ?? '')
}

function stepBack(): void {
  if (selected.value.length > 0) selection.value = new Set()
  else if (document.activeElement?.id === 'rows') navigate.clearFilters()
  isReading.value = false
  requestAnimationFrame(() => navigate.focusOn('rows'))
}

function read(): void {
  isReading.value = true
  requestAnimationFrame(() => navigate.focusOn('sheet'))
}

const toggleOpen = () =>
  navigate.select([currentPull.value], !selection.value.has(currentPull.value?.number ?? 0))

export const BINDINGS: Record<string, Binding[]> = {
  Move: [
    {
      keys: ['j', 'ArrowDown'],
      shown: ['j', '↓'],
      does: 'Next',
      repeats: true,
      run: () => navigate.moveBy(1),
    },
    {
      keys: ['k', 'ArrowUp'],
      shown: ['k', '↑'],
      does: 'Previous',
      repeats: true,
      run: () => navigate.moveBy(-1),
    },
    {
      keys: ['Home', 'End'],
      does: 'First, last',
      run: (key) => navigate.moveBy(key === 'End' ? Infinity : -Infinity),
    },
    { keys: ['Enter'], does: 'Into the card', run: read },
    { keys: ['Escape'], shown: ['Esc'], does: 'Back, or clear', run: stepBack },
    {
      keys: GROUP_NAMES.map((_, at) => String(at + 1)),
      shown: [`1–${GROUP_NAMES.length}`],
      does: 'Go to a group',
      run: (key) => navigate.showGroup(GROUP_NAMES[Number(key) - 1] ?? 'all'),
    },
  ],
  Decide: [
    { keys: ['a'], does: 'Accept', run: command.acceptTargets },
    { keys: ['e'], does: 'Edit, then accept', run: command.startEditing },
    { keys: ['d'], does: 'Decline', run: command.askForReason },
    { keys: ['u'], does: 'Take the decision back', run: () => command.takeBack() },
    { keys: ['z'], does: 'Undo', run: command.undo },
    { keys: ['p'], does: 'See the plan, and apply it', run: () => (dialog.value = 'apply') },
  ],
  Select: [
    { keys: ['x'], does: 'This one', run: toggleOpen },
    {
      keys: ['J', 'K'],
      shown: ['⇧j', '⇧k'],
      does: 'Downwards, upwards',
      repeats: true,
      run: (key) => extendSelection(key === 'J' ? 1 : -1),
    },
    { keys: ['*'], does: 'All, or none', run: navigate.toggleAll },
    { keys: ['/'], does: 'Search', run: () => navigate.focusOn('search') },
    { keys: ['f'], does: 'Filter', run: () => navigate.focusOn('section-filter') },
    { keys: ['s'], does: 'Sort another way', run: nextSort },
  ],
  More: [
    {
      keys: ['o'],
      does: 'Open the project',
      run: () => visit(currentPull.value?.card?.changes[0]?.entry.url),
    },
    { keys: ['g'], does: 'Open it on GitHub', run: () => visit(currentPull.value?.card?.url) },
    { keys: ['r'], does: 'Judge all again', run: () => command.tellServer('refresh') },
    { keys: ['?'], does: 'This sheet', run: () => (dialog.value = 'help') },
  ],
}

/** A field, a button and the card's own scrolling keep the keys that they need. */
function isTakenBy(target: Element, key: string): boolean {
  if (target.matches('input:not([type=checkbox]), textarea, select')) return key !== 'Escape'
  if (key === 'Enter') return target.matches('a, button, summary')
  return /^(?:Arrow|Home|End)/.test(key) && target.closest('#sheet') !== null
}

export function onKey(event: KeyboardEvent): void {
  const { target, shiftKey } = event
  if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey || event.isComposing) return
  if (dialog.value || (editing.value && editing.value === currentPull.value?.number)) return
  // Caps Lock changes nothing.
  const key = event.key.length > 1 ? event.key : shiftKey ? event.key.toUpperCase() : event.key.toLowerCase()
  if (target instanceof Element && isTakenBy(target, key)) return
  const binding = Object.values(BINDINGS)
    .flat()
    .find(({ keys }) => keys.includes(key))
  if (!binding) return
  event.preventDefault()
  if (binding.repeats || !event.repeat) binding.run(key)
}
