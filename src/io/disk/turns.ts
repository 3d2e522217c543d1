// Lets the processes of one machine take turns at something that has no lock of its own.
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { retry, type Patience } from '../net/retry.js'

/** A holder renews its lock for as long as it lives. One that was killed is overtaken after `stale`. */
const LOCK = { realpath: false, stale: 10_000, onCompromised: () => undefined }

const WHILE_HELD: Patience = {
  tries: Infinity,
  deadlineMs: Infinity,
  waitAfter: (error) => ((error as NodeJS.ErrnoException).code === 'ELOCKED' ? 50 : undefined),
}

/** `work` must be safe without its turn too: other machines do not wait, and a read-only disk has no locks. */
export async function inTurn<T>(name: string, work: () => Promise<T>): Promise<T> {
  const { lock } = await import('proper-lockfile')
  const path = join(tmpdir(), `listkeeper-turn-${name}`)
  const release = await retry(() => lock(path, LOCK), WHILE_HELD).catch(() => undefined)
  try {
    return await work()
  } finally {
    await release?.().catch(() => undefined)
  }
}
