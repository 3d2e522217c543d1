import { setTimeout as sleep } from 'node:timers/promises'

export interface Patience {
  tries: number
  /** No try starts later than this after the first. */
  deadlineMs: number
  /** How long to wait after `error`, or `undefined` if another try would not help. */
  waitAfter(error: unknown, triesSoFar: number): number | undefined
}

export async function retry<T>(attempt: () => Promise<T>, patience: Patience): Promise<T> {
  const deadline = Date.now() + patience.deadlineMs
  for (let tries = 1; ; tries++) {
    try {
      return await attempt()
    } catch (error) {
      const waitMs = tries < patience.tries ? patience.waitAfter(error, tries) : undefined
      if (waitMs === undefined || Date.now() + waitMs > deadline) throw error
      await sleep(waitMs)
    }
  }
}

/** A `retry-after` header, in seconds or as a date, in milliseconds from now. */
export function retryAfterMs(header: string | string[] | number | undefined): number | undefined {
  const text = String(header ?? '').trim()
  const waitMs = /^\d+$/.test(text) ? Number(text) * 1000 : Date.parse(text) - Date.now()
  return Number.isNaN(waitMs) ? undefined : Math.max(0, waitMs)
}
