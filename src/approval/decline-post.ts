// What the author of a declined pull request is told.
import { distance } from 'fastest-levenshtein'
import * as z from 'zod'
import type { MergeSettings } from '../policy/merge-settings.js'
import { forMarkdown } from '../report/escape.js'
import { composePost, digestOf, type Marker } from '../report/post.js'
import type { Decline } from './decision.js'

// Version 1 of the marker. `mayReturn` came later.
const MODE = 'decline'
const returnable = z.object({ mayReturn: z.literal(true) })

const MOST_SLIPS = 2
/** The named reason for too little age, which asks the author to come back. */
const TOO_NEW = 'too-new'

const firstLineOf = (reason: string) =>
  (reason.split('\n', 1)[0] ?? '').trim().replace(/\.$/, '').toLowerCase()

function reasonText(named: MergeSettings['decline-reasons'], reason: string): string {
  const text = Object.entries(named).find(([name]) => name.toLowerCase() === firstLineOf(reason))?.[1]
  return text === undefined ? reason : reason.replace(/^.*/, () => text)
}

/** Why `reason` is not fit to be posted, as plain text: it looks like the name of a reason, misspelt. */
export function faultOfReason(settings: MergeSettings, reason = ''): string | undefined {
  const [given, names] = [firstLineOf(reason), Object.keys(settings['decline-reasons'])]
  if (!/^\w+(?:-\w+)+$/.test(given) || names.some((name) => name.toLowerCase() === given)) return undefined
  const meant = names.find((name) => distance(name.toLowerCase(), given) <= MOST_SLIPS)
  return meant && `There is no reason named “${given}”. Did you mean “${meant}”?`
}

/** Markdown. */
export function declineText(
  settings: MergeSettings,
  { reason, cause }: Pick<Decline, 'reason' | 'cause'>,
): string {
  const why = reason?.trim()
    ? reasonText(settings['decline-reasons'], reason.trim())
    : cause && forMarkdown(cause)
  return [settings['decline-comment'], ...(why ? [why] : [])].join('\n\n')
}

/** With `mayReturn`, the project does not count as turned down. */
export function declinePost(settings: MergeSettings, decline: Decline, mayReturn: boolean): string {
  const data = mayReturn || firstLineOf(decline.reason ?? '') === TOO_NEW ? { mayReturn: true } : undefined
  const marker = { mode: MODE, verdict: 'close', key: digestOf(MODE), head: decline.head, data }
  return composePost(decline.source === 'policy' ? 'rules' : 'answer', marker, [
    declineText(settings, decline),
  ])
}

export const isDecline = ({ mode }: Marker): boolean => mode === MODE

export const isReturnable = (marker: Marker): boolean =>
  isDecline(marker) && returnable.safeParse(marker.data).success

/** What was said before a decline does not come back with a reopening. */
export const sinceLastDecline = <T extends { marker: Marker }>(marked: readonly T[]): T[] =>
  marked.slice(marked.findLastIndex(({ marker }) => isDecline(marker)) + 1)
