// Runs commands, each in a process group of its own, so that all that it starts can be ended with it.
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { setTimeout as sleep } from 'node:timers/promises'
import { messageOf, RunError } from '../../run-error.js'

export interface CommandOptions {
  directory: string
  /** All that the command gets. */
  env: NodeJS.ProcessEnv
  seconds: number
}

export interface Ending {
  /** How it failed, as in `exited with 1`. Absent if it did not. */
  failure: string | undefined
  /** The last of what it printed, on both streams. */
  output: string
}

const MOST_CHARACTERS_KEPT = 100_000
/** Between being asked to end and being made to. */
const GRACE_MS = 500

function signalGroup(leader: number, signal: NodeJS.Signals): void {
  try {
    process.kill(-leader, signal)
  } catch {
    // It has ended already.
  }
}

export class Shell {
  readonly #leaders = new Set<number>()

  async run(command: string, { directory, env, seconds }: CommandOptions): Promise<Ending> {
    // One stream keeps the lines in their order.
    const child = spawn('/bin/sh', ['-ec', `exec 2>&1; ${command}`], {
      cwd: directory,
      env,
      detached: true,
      stdio: ['ignore', 'pipe', 'pipe'],
    })
    const { pid: leader } = child
    if (leader === undefined) {
      const cause = messageOf((await once(child, 'error'))[0])
      throw new RunError(`/bin/sh could not be started (${cause}). Run on Linux, macOS or WSL.`)
    }
    this.#leaders.add(leader)
    let printed = ''
    for (const stream of [child.stdout, child.stderr]) {
      stream
        .setEncoding('utf8')
        .on('data', (text: string) => (printed = (printed + text).slice(-MOST_CHARACTERS_KEPT)))
    }
    const [exited, closed] = [once(child, 'exit'), once(child, 'close')]
    const clock = new AbortController()
    const isLate = await Promise.race([exited.then(() => false), sleep(seconds * 1000, true, clock)])
    clock.abort()

    // Even after a success: a server that it left behind would outlive its worktree.
    signalGroup(leader, 'SIGTERM')
    await Promise.race([closed, sleep(GRACE_MS)])
    signalGroup(leader, 'SIGKILL')
    await exited
    this.#leaders.delete(leader)
    for (const stream of [child.stdout, child.stderr]) stream.destroy()

    // A line that was cut may begin with the end of a secret, which no search would know.
    const output = printed.length < MOST_CHARACTERS_KEPT ? printed : printed.replace(/^.*/, '…')
    if (isLate) return { failure: `ran over its ${seconds} s`, output }
    if (child.signalCode) return { failure: `was ended by ${child.signalCode}`, output }
    return { failure: child.exitCode ? `exited with ${child.exitCode}` : undefined, output }
  }

  /** Blocks, so that it can serve on the way out of the process. */
  killAll(): void {
    if (this.#leaders.size === 0) return
    for (const leader of this.#leaders) signalGroup(leader, 'SIGTERM')
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, GRACE_MS)
    for (const leader of this.#leaders) signalGroup(leader, 'SIGKILL')
  }
}
