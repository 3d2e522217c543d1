import { setTimeout as sleep } from 'node:timers/promises'
import type { Visit } from '../../rules/model/visit.js'
import { createDispatcher } from '../net/dispatcher.js'
import { Memo } from '../net/memo.js'
import { publicLookup } from './address.js'
import { follow } from './follow.js'

const LIMITS = { tryMs: 10_000, totalMs: 19_000, busyWaitMs: 1000 }

/** Gives a function that finds out whether a URL answers. It asks once for each, and sends no credential. */
export function createVisitor(limits = LIMITS): (url: string) => Promise<Visit> {
  const dispatcher = createDispatcher(publicLookup)
  const visits = new Memo<Visit>()

  async function visit(url: string): Promise<Visit> {
    const deadline = Date.now() + limits.totalMs
    const attempt = (method: 'HEAD' | 'GET') =>
      follow(url, method, Math.max(1, Math.min(limits.tryMs, deadline - Date.now())), dispatcher)

    let last = await attempt('HEAD')
    // Many servers get HEAD wrong, so only a success or a request to wait is believed.
    if (last.visit.outcome !== 'live' && last.busy?.waitMs === undefined) last = await attempt('GET')
    const waitMs = last.busy && (last.busy.waitMs ?? limits.busyWaitMs)
    if (waitMs === undefined || Date.now() + waitMs >= deadline)
      return { ...last.visit, redirects: last.redirects }
    await sleep(waitMs)
    last = await attempt('GET')
    return { ...last.visit, redirects: last.redirects }
  }

  return (url) => visits.get(url, () => visit(url))
}
