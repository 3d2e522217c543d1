import type { InboxPull } from '../protocol.js'
import type { Look } from './parts.js'

/** In the order of the page. */
export const GROUPS = {
  all: { label: 'All undecided', tone: 'plain', icon: 'tray' },
  ready: { label: 'Ready', tone: 'good', icon: 'ready' },
  eye: { label: 'Needs your eye', tone: 'warn', icon: 'eye' },
  author: { label: 'Waits for its author', tone: 'calm', icon: 'clock' },
  close: { label: 'Recommended to close', tone: 'bad', icon: 'closed' },
  pending: { label: 'Waits for checks', tone: 'plain', icon: 'ring' },
  decided: { label: 'Decided', tone: 'plain', icon: 'send' },
} satisfies Record<string, Look & { label: string }>

export type GroupName = keyof typeof GROUPS

export const GROUP_NAMES = Object.keys(GROUPS) as GroupName[]

/** A provisional card is in none yet. */
export function inboxGroupOf({ card, isProvisional }: InboxPull): GroupName | undefined {
  if (isProvisional) return undefined
  if (!card) return 'eye'
  if (card.group === 'ready' || card.verdict === 'merge')
    return card.waitsFor.length > 0 ? 'pending' : 'ready'
  if (card.group === 'close') return 'close'
  if (card.group !== 'elsewhere') return 'eye'
  return card.verdict === 'pending' ? 'pending' : 'author'
}

export function groupLookOf(pull: InboxPull): Look & { label: string } {
  const group = inboxGroupOf(pull)
  return group ? GROUPS[group] : { label: 'Being judged', tone: 'plain', icon: 'ring' }
}
