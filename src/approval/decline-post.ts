// What the author of a declined pull request is told.
import type { MergeSettings } from '../policy/merge-settings.js'
import { forMarkdown } from '../report/escape.js'
import type { Decline } from './decision.js'

function reasonText(named: MergeSettings['decline-reasons'], reason: string): string {
  return Object.entries(named).find(([name]) => name.toLowerCase() === reason.toLowerCase())?.[1] ?? reason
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
