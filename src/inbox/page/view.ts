// What this tab looks at. The part that is worth a bookmark is kept in the address.
import { effect, signal } from '@preact/signals'

const DEFAULTS = { group: 'all', q: '', section: '', only: '', sort: 'oldest', pull: '' }
const NAMES = Object.keys(DEFAULTS) as (keyof View)[]
/** Browsers refuse an address that changes as fast as a held key repeats. */
const ADDRESS_DELAY_MS = 150

type View = typeof DEFAULTS

const given = new URLSearchParams(location.search)
const kept = (name: keyof View) => signal(given.get(name) ?? DEFAULTS[name])

export const view = {
  group: kept('group'),
  q: kept('q'),
  section: kept('section'),
  only: kept('only'),
  sort: kept('sort'),
  pull: kept('pull'),
}

export const selection = signal<ReadonlySet<number>>(new Set())
export const dialog = signal<'help' | 'decline' | 'apply'>()
/** The pull request whose entry is being edited. */
export const editing = signal<number>()
/** In a narrow window, the card is in front of the queue. */
export const isReading = signal(false)
export const toast = signal<{ text: string; canUndo?: boolean }>()

export function keepViewInAddress(): void {
  effect(() => {
    const set = NAMES.map((name): [keyof View, string] => [name, view[name].value]).filter(
      ([name, value]) => value !== DEFAULTS[name],
    )
    const address = set.length > 0 ? `?${new URLSearchParams(set).toString()}` : '.'
    const timer = setTimeout(() => history.replaceState(null, '', address), ADDRESS_DELAY_MS)
    return () => clearTimeout(timer)
  })
}
