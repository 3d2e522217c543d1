// Lets the processes of one machine take turns at something that has no lock of its own.
import { mkdir, rm, stat } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'

/** After this, whoever has the turn is taken to have been killed. */
const LONGEST_TURN_MS = 30_000
const POLL_MS = 50

/** Gives `false` where no turn is to be had, as on a disk that cannot be written. */
async function take(path: string): Promise<boolean> {
  const deadline = Date.now() + LONGEST_TURN_MS
  for (;;) {
    const error = await mkdir(path).catch((thrown: unknown) => thrown as NodeJS.ErrnoException)
    if (error?.code !== 'EEXIST') return !error
    const taken = await stat(path).catch(() => undefined)
    if (Date.now() > Math.min(deadline, (taken?.mtimeMs ?? Infinity) + LONGEST_TURN_MS)) return true
    await sleep(POLL_MS)
  }
}

/** `work` must be safe without its turn too: other machines do not wait for it. */
export async function inTurn<T>(name: string, work: () => Promise<T>): Promise<T> {
  const path = join(tmpdir(), `listkeeper-turn-${name}`)
  const isOurs = await take(path)
  try {
    return await work()
  } finally {
    if (isOurs) await rm(path, { recursive: true, force: true }).catch(() => undefined)
  }
}
