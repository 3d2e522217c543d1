// The queue of decisions on disk. Two inboxes may share it, so each change reads it again, under a lock.
import { mkdir, readFile } from 'node:fs/promises'
import { dirname } from 'node:path'
import pLimit from 'p-limit'
import { lock } from 'proper-lockfile'
import * as z from 'zod'
import { writeAtomically } from '../io/disk/atomic-write.js'
import { messageOf, RunError } from '../run-error.js'
import { queuedDecisionSchema } from './queued-decision.js'

const stored = z.object({
  version: z.literal(1),
  decisions: z.array(queuedDecisionSchema),
  /** When Apply wrote to GitHub within the last hour, in milliseconds. */
  writes: z.array(z.number()),
})

export type StoredDecisions = z.output<typeof stored>

/** The retries outlast the lock of an inbox that was killed. */
const LOCK = {
  realpath: false,
  stale: 10_000,
  retries: { retries: 120, factor: 1, minTimeout: 100 },
  onCompromised: () => undefined,
}

const codeOf = (error: unknown) => (error as NodeJS.ErrnoException).code

export class DecisionFile {
  readonly #inTurn = pLimit(1)

  constructor(
    readonly path: string,
    private readonly onChange: (content: StoredDecisions) => void = () => undefined,
  ) {}

  async #read(): Promise<StoredDecisions> {
    try {
      return stored.parse(JSON.parse((await readFile(this.path, 'utf8')).trim()))
    } catch (error) {
      if (codeOf(error) === 'ENOENT') return { version: 1, decisions: [], writes: [] }
      const cause = error instanceof z.ZodError ? 'it is damaged, or from a later release' : messageOf(error)
      throw new RunError(
        `The decisions in ${this.path} cannot be read (${cause}). Mend the file, or move it away to start with none.`,
      )
    }
  }

  read(): Promise<StoredDecisions> {
    return this.#inTurn(async () => {
      const content = await this.#read()
      this.onChange(content)
      return content
    })
  }

  #cannotSave = (error: unknown): never => {
    throw new RunError(
      `The decisions cannot be saved in ${this.path} (${messageOf(error)}). Set XDG_STATE_HOME to a folder that you can write to.`,
    )
  }

  /** `edit` changes the content in place. If it throws, nothing is saved. */
  change<T>(edit: (content: StoredDecisions) => T): Promise<T> {
    return this.#inTurn(async () => {
      await mkdir(dirname(this.path), { recursive: true, mode: 0o700 }).catch(this.#cannotSave)
      const release = await lock(this.path, LOCK).catch(this.#cannotSave)
      try {
        const content = await this.#read()
        const result = edit(content)
        await writeAtomically(this.path, `${JSON.stringify(content, null, 2)}\n`).catch(this.#cannotSave)
        this.onChange(content)
        return result
      } finally {
        await release()
      }
    })
  }

  /** One inbox applies at a time. `onLost` is called if another has taken over, as after a machine's sleep. */
  async whileApplying(onLost: () => void, work: () => Promise<void>): Promise<void> {
    const release = await lock(`${this.path}.apply`, { ...LOCK, onCompromised: onLost }).catch(
      (error: unknown) => {
        if (codeOf(error) !== 'ELOCKED') return this.#cannotSave(error)
        throw new RunError('Another inbox is applying these decisions. Wait for it, or stop it.')
      },
    )
    await work().finally(() => release().catch(() => undefined))
  }
}
