// The decisions of one Apply, each with what it will do or what became of it.
import { useLayoutEffect, useRef } from 'preact/hooks'
import { count } from '../../../rules/model/phrases.js'
import type { ApplyStep } from '../protocol.js'
import { Icon } from './icon.js'
import type { Look } from './parts.js'

type Status = ApplyStep['status']

/** What needs the maintainer comes first. */
const STATUSES: Record<Status, Look & { label: string }> = {
  failed: { label: 'failed', tone: 'bad', icon: 'alert' },
  refused: { label: 'refused', tone: 'warn', icon: 'alert' },
  waiting: { label: 'waiting', tone: 'calm', icon: 'clock' },
  landed: { label: 'landed', tone: 'good', icon: 'ready' },
  declined: { label: 'declined', tone: 'plain', icon: 'closed' },
  running: { label: 'under way', tone: 'calm', icon: 'refresh' },
  queued: { label: 'still queued', tone: 'plain', icon: 'ring' },
}
const ORDER = Object.keys(STATUSES) as Status[]

export function durationInWords(ms: number): string {
  const [seconds, minutes] = [Math.max(5, Math.round(ms / 5000) * 5), Math.round(ms / 60_000)]
  return `about ${seconds < 90 ? count(seconds, 'second') : count(minutes, 'minute')}`
}

export const resultsInWords = (steps: readonly ApplyStep[]): string =>
  ORDER.flatMap((status) => {
    const { length } = steps.filter((step) => step.status === status)
    return length > 0 ? `${length} ${STATUSES[status].label}` : []
  }).join(', ')

export function StepList({ steps, hasEnded }: { steps: readonly ApplyStep[]; hasEnded?: boolean }) {
  const body = useRef<HTMLDivElement>(null)
  const runningAt = steps.findIndex(({ status }) => status === 'running')
  useLayoutEffect(() => {
    body.current?.querySelectorAll('li')[hasEnded ? 0 : runningAt]?.scrollIntoView({ block: 'center' })
  }, [runningAt, hasEnded])
  if (steps.length === 0) return null
  const shown = hasEnded ? steps.toSorted((a, b) => ORDER.indexOf(a.status) - ORDER.indexOf(b.status)) : steps
  return (
    <div class="body" ref={body} tabIndex={0} role="group" aria-label="Decisions">
      <ol class="steps">
        {shown.map(({ id, pull, kind, heading, says, status }) => {
          const { tone, icon, label } = STATUSES[status]
          const [intent, intentTone] = kind === 'approve' ? ['land', 'good'] : ['decline', 'bad']
          const isAhead = status === 'queued' && !hasEnded
          return (
            <li key={id} class={tone}>
              <Icon name={icon} />
              <div class="grow">
                <strong>#{pull}</strong> {heading}
                <small>{says}</small>
              </div>
              <span class={`tag ${isAhead ? intentTone : tone}`}>{isAhead ? intent : label}</span>
            </li>
          )
        })}
      </ol>
    </div>
  )
}
