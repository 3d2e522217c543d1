// Whose turn it is. Every request to another site waits here, so the limits hold for the whole process.
import type { LookupFunction } from 'node:net'
import { setTimeout as sleep } from 'node:timers/promises'
import { createSecureContext, type SecureContext } from 'node:tls'
import pLimit, { type LimitFunction } from 'p-limit'
import type { Dispatcher } from 'undici'
import { createDispatcher } from '../net/dispatcher.js'
import { publicLookup } from './address.js'

export const AT_ONCE = { host: 6, overall: 128 }
const MOST_HEADER_BYTES = 256 * 1024

/** The host asked for a longer wait than the caller has time for, so it was not asked. */
export class HostBusy extends Error {}

export interface Waiting {
  /** The most that one host's `retry-after` headers may add up to and still be waited out. */
  patienceMs: number
  signal?: AbortSignal | undefined
}

interface Host {
  limit: LimitFunction
  /** An agent keeps a pool for every origin that it has met, so each host has its own while it has work. */
  dispatcher?: Dispatcher
}

const overall = pLimit(AT_ONCE.overall)
const hosts = new Map<string, Host>()
const pauses = new Map<string, { until: number; totalMs: number }>()
let shared: { lookup: LookupFunction; secureContext: SecureContext } | undefined

function connect(): Dispatcher {
  shared ??= { lookup: publicLookup(), secureContext: createSecureContext() }
  return createDispatcher({
    connections: AT_ONCE.host,
    maxHeaderSize: MOST_HEADER_BYTES,
    // Node gives each address 250 ms, which is too little for a server on another continent.
    autoSelectFamily: true,
    autoSelectFamilyAttemptTimeout: 2000,
    connect: shared,
    // Behind a proxy, each connection would otherwise make a context of its own.
    requestTls: { secureContext: shared.secureContext },
  })
}

function dropIfIdle(name: string): void {
  const host = hosts.get(name)
  if (!host || host.limit.activeCount + host.limit.pendingCount > 0) return
  hosts.delete(name)
  host.dispatcher?.destroy().catch(() => undefined)
}

const pauseLeftMs = (name: string) => (pauses.get(name)?.until ?? 0) - performance.now()

/** Nothing more is asked of the host for `waitMs`. */
export function pauseHost(name: string, waitMs: number): void {
  const addedMs = waitMs - Math.max(0, pauseLeftMs(name))
  if (addedMs <= 0) return
  pauses.set(name, { until: performance.now() + waitMs, totalMs: (pauses.get(name)?.totalMs ?? 0) + addedMs })
}

async function waitOutPause(name: string, { patienceMs, signal }: Waiting): Promise<void> {
  const leftMs = pauseLeftMs(name)
  if (leftMs <= 0) return
  if ((pauses.get(name)?.totalMs ?? 0) > patienceMs) throw new HostBusy()
  await sleep(leftMs, undefined, { signal })
}

/** Runs `ask` when the host has room. A request that waits for its host takes no room from other hosts. */
export function inTurn<T>(
  name: string,
  waiting: Waiting,
  ask: (dispatcher: Dispatcher) => Promise<T>,
): Promise<T> {
  const host = hosts.get(name) ?? { limit: pLimit(AT_ONCE.host) }
  hosts.set(name, host)
  const askUnlessPaused = async () => {
    waiting.signal?.throwIfAborted()
    return pauseLeftMs(name) > 0 ? undefined : { answer: await ask((host.dispatcher ??= connect())) }
  }
  const turn = host.limit(async () => {
    for (;;) {
      await waitOutPause(name, waiting)
      const asked = await overall(askUnlessPaused)
      if (asked) return asked.answer
    }
  })
  // Not at once, so that a redirect finds the connection still open.
  return turn.finally(() => setImmediate(dropIfIdle, name))
}
