// All that the page shows. Every tab follows it, so none has a state of its own to lose.
import { EventEmitter, once } from 'node:events'
import type { BoardUpdate, InboxPull, Overview } from './protocol.js'

export class Board {
  #revision = 1
  readonly #pulls = new Map<number, { pull: InboxPull; revision: number }>()
  readonly #events = new EventEmitter().setMaxListeners(0)

  #delayEnds: NodeJS.Timeout | undefined
  overview: Overview

  constructor(repository: string, isDryRun: boolean) {
    const unknown = { viewer: '', declineComment: '', declineReasons: {}, sections: {}, leftOut: 0 }
    this.overview = { repository, isDryRun, notices: [], decisions: [], ...unknown }
  }

  get revision(): number {
    return this.#revision
  }

  get size(): number {
    return this.#pulls.size
  }

  #changed(): void {
    this.#revision++
    this.#events.emit('change')
  }

  tell(news: Partial<Overview>): void {
    this.overview = { ...this.overview, ...news }
    this.#changed()
  }

  /** `notice` is the client's, as in "Waiting up to 60 s: …". It is shown for that long. */
  tellOfDelay(notice: string): void {
    const seconds = Number(/\d+/.exec(notice)?.[0] ?? 0)
    clearTimeout(this.#delayEnds)
    this.#delayEnds = setTimeout(() => this.tell({ delay: undefined }), seconds * 1000).unref()
    this.tell({ delay: notice })
  }

  pull(number: number): InboxPull | undefined {
    return this.#pulls.get(number)?.pull
  }

  show(pull: InboxPull): void {
    this.#pulls.set(pull.number, { pull, revision: this.#revision + 1 })
    this.#changed()
  }

  remove(isGone: (number: number) => boolean): void {
    for (const number of this.#pulls.keys()) if (isGone(number)) this.#pulls.delete(number)
    this.#changed()
  }

  /** Waits until there is something that a tab at `revision` has not seen. */
  async after(revision: number, signal: AbortSignal): Promise<BoardUpdate> {
    if (revision === this.#revision) await once(this.#events, 'change', { signal })
    return {
      revision: this.#revision,
      overview: this.overview,
      numbers: [...this.#pulls.keys()],
      changed: [...this.#pulls.values()].flatMap((kept) => (kept.revision > revision ? kept.pull : [])),
    }
  }
}
