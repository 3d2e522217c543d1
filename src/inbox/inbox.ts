// The inbox behind the page: it judges the queue, keeps the decisions, and applies them when told to.
import { watchFile } from 'node:fs'
import { join } from 'node:path'
import { Session, type SessionOptions } from '../facts/session.js'
import { RunError } from '../run-error.js'
import { ApplyRun } from './apply.js'
import { Board } from './board.js'
import { choose, pullAt } from './choose.js'
import { DecisionFile } from './decision-file.js'
import { explainFailure } from './explain.js'
import { JudgingPass } from './judging-pass.js'
import { effortOf, stepsOf } from './plan.js'
import { InboxPolicy } from './policy.js'
import type { AmendmentPreview, ApplyPlan, ChoiceChange, PreviewRequest } from './protocol.js'
import { durationMs } from './write-limits.js'

export interface InboxOptions {
  reach: SessionOptions
  stateFolder: string
  isDryRun: boolean
}

const WATCH = { interval: 1000, persistent: false }

export class Inbox {
  readonly board: Board
  readonly #file: DecisionFile
  readonly #policy = new InboxPolicy()
  readonly #reach: SessionOptions
  #pass: JudgingPass
  #applying: { run: ApplyRun; ended: Promise<void> } | undefined

  /** It is judging by the time that this resolves. A wrong token or an unreadable queue rejects. */
  static async open(options: InboxOptions): Promise<Inbox> {
    const inbox = new Inbox(options)
    // An empty change makes the private folder, and proves that it can be written to.
    await Promise.all([inbox.#file.change(() => undefined), inbox.#pass.reached]).catch((error: unknown) => {
      throw new RunError(explainFailure(error))
    })
    // Another inbox may change it.
    watchFile(inbox.#file.path, WATCH, () => void inbox.#file.read().catch(() => undefined))
    return inbox
  }

  private constructor({ reach, stateFolder, isDryRun }: InboxOptions) {
    const { repository, apiUrl } = reach.connection
    // No account's name begins with `_`, so this is no repository's folder of documents.
    const folder = join(stateFolder, '_inbox', new URL(apiUrl).hostname, repository.toLowerCase())
    this.board = new Board(repository, isDryRun)
    this.#file = new DecisionFile(join(folder, 'decisions.json'), ({ decisions }) =>
      this.board.tell({ decisions }),
    )
    this.#reach = {
      ...reach,
      connection: { ...reach.connection, onWait: (notice) => this.board.tellOfDelay(notice) },
      cacheFile: reach.cacheFile ?? join(folder, 'cache.json'),
      adaptPolicy: this.#policy.forCards,
    }
    this.#pass = this.#judgeAll()
  }

  #judgeAll(): JudgingPass {
    return new JudgingPass(Session.open(this.#reach), {
      board: this.board,
      file: this.#file,
      policy: this.#policy,
    })
  }

  get isApplying(): boolean {
    return this.#applying !== undefined
  }

  refresh(): void {
    if (this.isApplying) throw new RunError('Apply is under way. All are judged again when it ends.')
    this.#pass.stop()
    this.#pass = this.#judgeAll()
  }

  choose(changes: readonly ChoiceChange[]): Promise<void> {
    return choose(this.board, this.#file, changes)
  }

  preview(request: PreviewRequest): Promise<AmendmentPreview> {
    pullAt(this.board, request.pull, request.head)
    return this.#pass.preview(request)
  }

  async plan(): Promise<ApplyPlan> {
    const [{ writes }, { merge }] = await Promise.all([this.#file.read(), this.#pass.policy()])
    const steps = stepsOf(this.board, merge)
    return {
      steps,
      durationMs: durationMs(
        writes,
        steps.map((step) => effortOf(step, merge)),
        Date.now(),
      ),
    }
  }

  /** Starts on the decisions of a plan that was shown. */
  async apply(ids: readonly string[]): Promise<void> {
    const [plan, { merge: settings }] = await Promise.all([this.plan(), this.#pass.policy()])
    const steps = plan.steps.filter(({ id }) => ids.includes(id))
    const { cannotApply } = this.board.overview
    if (cannotApply) throw new RunError(cannotApply)
    if (this.isApplying) throw new RunError('Apply is under way already.')
    if (steps.length === 0 || steps.length !== ids.length)
      throw new RunError(
        'The decisions have changed since this plan was made. Close it, and look at it again.',
      )
    // A pass would bring back the cards of those that close meanwhile.
    this.#pass.stop()
    const openSession = () => Session.open({ ...this.#reach, adaptPolicy: this.#policy.forApply })
    const run = new ApplyRun({ board: this.board, file: this.#file, settings, openSession }, steps)
    const ended = run.run().then(() => {
      this.#applying = undefined
      this.refresh()
    })
    this.#applying = { run, ended }
  }

  /** Resolves once the decision under way, if any, is finished. */
  async stop(): Promise<void> {
    this.#applying?.run.stop()
    await this.#applying?.ended
  }

  dismissResults(): void {
    if (!this.isApplying) this.board.tell({ applying: undefined })
  }
}
