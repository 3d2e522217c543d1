// The board as the server tells it, and the requests that change it.
import { batch, signal } from '@preact/signals'
import type { BoardUpdate, InboxPull, Overview } from '../protocol.js'

export const LOST =
  'The connection to Listkeeper is lost. Run `listkeeper inbox` again, and open the new address. Your decisions are kept.'

export const overview = signal<Overview>()
export const pulls = signal<ReadonlyMap<number, InboxPull>>(new Map())
export const revision = signal(0)
export const isLost = signal(false)

function take(update: BoardUpdate): void {
  const known = new Map([...pulls.value, ...update.changed.map((pull) => [pull.number, pull] as const)])
  const open = new Set(update.numbers)
  batch(() => {
    if (update.changed.length > 0 || open.size !== known.size)
      pulls.value = new Map([...known].filter(([number]) => open.has(number)))
    overview.value = update.overview
    revision.value = update.revision
    isLost.value = false
  })
}

export function followServer(): void {
  const events = new EventSource('events')
  events.onmessage = ({ data }: MessageEvent<string>) => take(JSON.parse(data) as BoardUpdate)
  events.onerror = () => (isLost.value = true)
}

/** Rejects with a sentence for the user. */
export async function askServer<Reply>(route: string, body: object = {}): Promise<Reply> {
  const headers = { 'content-type': 'application/json' }
  const response = await fetch(route, { method: 'POST', headers, body: JSON.stringify(body) }).catch(
    () => undefined,
  )
  if (!response || response.status === 403) throw new Error(LOST)
  const reply: unknown = await response.json()
  if (!response.ok) throw new Error((reply as { error: string }).error)
  return reply as Reply
}
