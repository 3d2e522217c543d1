// One Apply: it hands the decisions of a plan to `carryOut`, one at a time.
import { setTimeout as sleep } from 'node:timers/promises'
import type { Session } from '../facts/session.js'
import { isGitHubError } from '../io/github/errors.js'
import { carryOut, type DecisionOutcome } from '../jobs/merge/carry-out.js'
import type { MergeSettings } from '../policy/merge-settings.js'
import type { Board } from './board.js'
import type { DecisionFile } from './decision-file.js'
import { explainFailure } from './explain.js'
import { effortOf } from './plan.js'
import type { ApplyProgress, ApplyStep } from './protocol.js'
import { durationMs, earliestStart, withWrites } from './write-limits.js'

/** A failure may be one pull request's own. So many in a row are not. */
const MOST_FAILURES = 3

interface ApplyMeans {
  board: Board
  file: DecisionFile
  settings: MergeSettings
  openSession: () => Promise<Session>
}

function reportOn(outcome: DecisionOutcome, step: ApplyStep): string {
  switch (outcome.kind) {
    case 'landed':
      return outcome.commit ? `As commit ${outcome.commit.slice(0, 7)}.` : step.says
    case 'declined':
      return step.says
    case 'waiting':
      return `It stays queued, since ${outcome.cause}. Apply again later.`
    case 'refused':
      return `Apply refused it: ${outcome.cause}.`
  }
}

export class ApplyRun {
  readonly #stopped = new AbortController()
  #progress: ApplyProgress
  #session: Session | undefined
  #failuresInARow = 0

  constructor(
    private readonly means: ApplyMeans,
    steps: ApplyStep[],
  ) {
    this.#progress = { steps, stage: 'running', durationMs: 0 }
  }

  #tell(news: Partial<ApplyProgress>): void {
    this.#progress = { ...this.#progress, ...news }
    this.means.board.tell({ applying: this.#progress })
  }

  #mark(step: ApplyStep, status: ApplyStep['status'], says = step.says): void {
    this.#tell({
      steps: this.#progress.steps.map((each) => (each.id === step.id ? { ...step, status, says } : each)),
    })
  }

  /** The decision that is under way is finished first. */
  stop(): void {
    this.#stopped.abort()
    if (this.#progress.stage === 'running') this.#tell({ stage: 'stopping' })
  }

  async #untilWritable(step: ApplyStep): Promise<void> {
    const { file, settings, board } = this.means
    if (board.overview.isDryRun) return
    const [{ writes }, now] = [await file.read(), Date.now()]
    const ahead = this.#progress.steps.filter(({ status }) => status === 'queued')
    const efforts = ahead.map((each) => effortOf(each, settings))
    this.#tell({ durationMs: durationMs(writes, efforts, now) })
    // One more, for a pull request that its commit does not close.
    const start = earliestStart(writes, effortOf(step, settings).writes + 1, now)
    if (start === now) return
    this.#tell({ resumesAt: start })
    await sleep(start - now, undefined, { signal: this.#stopped.signal }).catch(() => undefined)
    this.#tell({ resumesAt: undefined })
    this.#session = undefined
  }

  async #finish(step: ApplyStep, outcome: DecisionOutcome): Promise<void> {
    const isOver = outcome.kind === 'refused' ? outcome.code === 'closed' : outcome.kind !== 'waiting'
    const refusal = outcome.kind === 'refused' ? reportOn(outcome, step) : undefined
    if (isOver) this.means.board.remove((number) => number === step.pull)
    await this.means.file.change((content) => {
      content.decisions = content.decisions.flatMap((decision) => {
        if (decision.id !== step.id) return decision
        return isOver ? [] : { ...decision, isBegun: undefined, refusal }
      })
    })
  }

  async #carryOut(step: ApplyStep): Promise<void> {
    const { file, board } = this.means
    const { viewer: by, isDryRun: dryRun } = board.overview
    this.#mark(step, 'running')
    const queued = await file.change(({ decisions }) => {
      const decision = decisions.find(({ id }) => id === step.id)
      // That it has begun is on disk before the first write.
      return decision && !dryRun ? Object.assign(decision, { isBegun: true }) : decision
    })
    if (!queued) {
      this.#mark(step, 'refused', 'It was changed or taken back since the plan.')
      return
    }
    const session = (this.#session ??= await this.means.openSession())
    const writesBefore = session.github.writes
    const outcome = await carryOut({ ...queued, by, source: 'inbox' }, session, { dryRun }).finally(() =>
      file.change(
        (content) =>
          (content.writes = withWrites(content.writes, session.github.writes - writesBefore, Date.now())),
      ),
    )
    if (!dryRun) await this.#finish(step, outcome)
    this.#mark(step, outcome.kind, reportOn(outcome, step))
    this.#failuresInARow = 0
  }

  async #eachStep(): Promise<void> {
    for (const step of this.#progress.steps) {
      if (this.#progress.stage === 'running') await this.#untilWritable(step)
      if (this.#stopped.signal.aborted) return
      await this.#carryOut(step).catch((error: unknown) => {
        this.#mark(step, 'failed', explainFailure(error))
        const isForAll = isGitHubError(error, 'unauthorized', 'spent', 'throttled')
        if (isForAll || ++this.#failuresInARow === MOST_FAILURES) throw error
      })
    }
  }

  /** Never rejects: a failure is shown, and what was not done stays queued. */
  async run(): Promise<void> {
    this.#tell({})
    try {
      await this.means.file.whileApplying(
        () => this.stop(),
        () => this.#eachStep(),
      )
      this.#tell({ stage: 'ended' })
    } catch (error) {
      this.#tell({ stage: 'ended', failure: `${explainFailure(error)} What was not done stays queued.` })
    }
  }
}
