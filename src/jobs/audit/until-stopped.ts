import { once } from 'node:events'

/** Gives `undefined` as soon as `signal` ends the wait, whatever `work` is still waiting for. */
export async function untilStopped<T>(signal: AbortSignal | undefined, work: () => Promise<T>) {
  if (!signal) return work()
  if (signal.aborted) return undefined
  return Promise.race([once(signal, 'abort').then(() => undefined), work()])
}
