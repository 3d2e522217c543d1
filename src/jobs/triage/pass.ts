// One pass over the queue: collect, gate, judge, act, ask, update the dashboard, report.
import pLimit from 'p-limit'
import type { Work } from '../../io/github/budget.js'
import type { Session } from '../../facts/session.js'
import type { RunRecord } from '../../report/record.js'
import { cardsOf } from './about.js'
import { reasonToUpdate } from './branch-update.js'
import { TriageWriter } from './writer.js'
import { collect, rememberStop, type Chosen, type Collected, type PassTarget } from './collect.js'
import type { Assessment } from './assessment.js'
import { Documents } from './documents.js'
import { requestsChanges } from './rows.js'
import { stoppedAtGate, throughGates, type Gated } from './gate.js'
import { PULLS_AT_ONCE, QueueReader } from './queue-reader.js'
import { twinsOf } from './advice.js'
import { ActionLog } from './action-log.js'
import { Assessor, type CodeSteps } from './assessor.js'
import { questionOf, withReply, type Ask } from './questions.js'
import { report } from './report.js'

/** Works on the branch of an own pull request. Gives `undefined` for one that is to be judged as it stands. */
export type Finish = (gated: Gated, actionLog: ActionLog) => Promise<Assessment | undefined>

export interface TriageRequest extends CodeSteps, PassTarget {
  /** Without it, nothing is written to GitHub. */
  post: boolean
  reportDir: string
  logsLedgers: boolean
  /** Without it, the open questions are left in the report. */
  ask?: Ask | undefined
  finish?: Finish | undefined
}

const mayUpdate = (gated: Gated) =>
  gated.policy.triage['update-branches'] &&
  gated.role === 'own' &&
  gated.gates.every((row) => !['state', 'base', 'labels'].includes(row.id) || row.status === 'pass') &&
  !stoppedAtGate(gated)

/** Who gets the posts of a pass: first what was costly to learn, then authors who have something to do. */
function urgency({ saved, earlier, verdict }: Assessment): number {
  if (saved !== earlier.saved) return 0
  return requestsChanges(verdict) ? 1 : 2
}

const withTwins = (assessment: Assessment, queue: readonly Assessment[]): Assessment => {
  const numbers = twinsOf(assessment.ledger)
  return { ...assessment, twins: queue.filter(({ pull }) => numbers.includes(pull.number)) }
}

const succeeded = async <T>(attempts: readonly Promise<T | undefined>[]): Promise<T[]> =>
  (await Promise.all(attempts)).filter((result) => result !== undefined)

class Pass {
  readonly actionLog: ActionLog
  readonly #writer: TriageWriter
  readonly #documents: Documents
  readonly #judge: Assessor
  readonly #limit = pLimit(PULLS_AT_ONCE)
  #updated: Gated | undefined

  constructor(
    private readonly session: Session,
    private readonly request: TriageRequest,
  ) {
    this.actionLog = new ActionLog(!request.post)
    this.#writer = new TriageWriter(session, this.actionLog, request.number === 'all')
    this.#documents = new Documents(request.reportDir)
    this.#judge = new Assessor(session, request)
  }

  /** A pull request that is named is seen to, whatever is left of the budget. */
  #attempt<T>(number: number, kind: Work, work: () => Promise<T>): Promise<T | undefined> {
    return this.#limit(() =>
      this.actionLog.attempt(() => {
        if (this.request.number === 'all') this.session.github.budget.demand(kind)
        return work()
      }, number),
    )
  }

  async collect(): Promise<Collected> {
    const collected = await collect(this.session, this.request)
    await this.#documents.sweep(collected.open.map((pull) => pull.number))
    return collected
  }

  /** Gives the pull request whose branch it updated. It comes before judging, which an update would waste. */
  async #updateOneBranch(queue: readonly Gated[]): Promise<Gated | undefined> {
    for (const gated of queue.filter(mayUpdate)) {
      const reason = await reasonToUpdate(this.session, gated)
      if (reason && (await this.#writer.updateBranch(gated, reason))) return gated
    }
    return undefined
  }

  /** A push is told of at once, so no work starts without a post left for it. */
  async #finish(queue: readonly Gated[]): Promise<Assessment[]> {
    const { finish } = this.request
    const finished: Assessment[] = []
    for (const gated of queue) {
      if (!finish || !this.#writer.mayPost(gated)) break
      const assessment = await this.actionLog.attempt(() => finish(gated, this.actionLog))
      if (!assessment) continue
      await this.#act(assessment)
      await this.#save(assessment)
      finished.push(assessment)
    }
    return finished
  }

  async #assess(gated: Gated, reader: QueueReader): Promise<Assessment> {
    if (gated === this.#updated)
      return this.#judge.assess(await throughGates(this.session, gated, { ciDue: 'updated' }))
    return reader.assess(gated, this.#judge)
  }

  /** Those that are `finished` have been acted on as well. */
  async judge(chosen: readonly Chosen[]): Promise<Record<'finished' | 'decided', Assessment[]>> {
    const reader = new QueueReader(this.session, chosen)
    const [finished, decided]: [Assessment[], Assessment[]] = [[], []]
    for (const batch of reader.batches()) {
      const queue = await succeeded(
        batch.map((pull) => this.#attempt(pull.number, 'starting', () => reader.read(pull))),
      )
      finished.push(...(await this.#finish(queue)))
      const rest = queue.filter((gated) => !finished.some(({ pull }) => pull.number === gated.pull.number))
      this.#updated ??= await this.actionLog.attempt(() => this.#updateOneBranch(rest))
      const assessments = rest.map((gated) =>
        this.#attempt(gated.pull.number, 'finishing', () => this.#assess(gated, reader)),
      )
      decided.push(...(await succeeded(assessments)))
    }
    return { finished, decided: decided.map((assessment) => withTwins(assessment, decided)) }
  }

  async #save(assessment: Assessment): Promise<void> {
    if (assessment.pull.state === 'open') await this.#documents.save(assessment)
  }

  async #act(assessment: Assessment): Promise<void> {
    await this.actionLog.attempt(() => this.#writer.act(assessment), assessment.pull.number)
  }

  /** Gives the assessment with the maintainer's answer folded in, if there is one. */
  async #askAbout(assessment: Assessment): Promise<Assessment> {
    const question = questionOf(assessment)
    // An answer is saved in a post. With no post left for it, it would be asked for again.
    const canSave = this.actionLog.isDryRun || this.#writer.mayPost(assessment)
    const reply = question && canSave ? await this.request.ask?.(question) : undefined
    if (!reply) return assessment
    const answered = await throughGates(this.session, await withReply(this.session, assessment, reply))
    return this.#judge.assess(answered)
  }

  /** Gives the assessments as they stand after the maintainer's answers. */
  async settle(assessments: readonly Assessment[]): Promise<Assessment[]> {
    for (const assessment of assessments) await this.#save(assessment)
    // What an author owes goes out before any question. Only a post that an answer would replace waits.
    const waits = (assessment: Assessment) =>
      this.request.ask !== undefined && assessment.verdict === 'human' && questionOf(assessment) !== undefined
    for (const assessment of assessments.toSorted((a, b) => urgency(a) - urgency(b))) {
      if (!waits(assessment)) await this.#act(assessment)
    }
    const settled: Assessment[] = []
    for (const assessment of assessments) {
      // Each answer is acted on as it comes, so that an interrupt loses none.
      const final = await this.#askAbout(assessment)
      if (final !== assessment) await this.#save(final)
      if (final !== assessment || waits(assessment)) await this.#act(final)
      settled.push(final)
    }
    return settled
  }
}

/** Whatever fails for one pull request, the others are seen to and reported before the error is thrown. */
export async function runTriage(session: Session, request: TriageRequest, record: RunRecord): Promise<void> {
  const pass = new Pass(session, request)
  const { branch, policy, open, chosen, leftOut, isWhole } = await pass.collect()
  const { finished, decided } = await pass.judge(chosen)
  const forCards = decided.filter(({ pull }) =>
    chosen.some((it) => it.isForCardOnly && it.number === pull.number),
  )
  const settled = await pass.settle(decided.filter((assessment) => !forCards.includes(assessment)))
  const assessments = [...finished, ...settled, ...forCards]
  if (isWhole) rememberStop(session, chosen, pass.actionLog)
  const cards = await cardsOf(session, assessments)
  if (policy.triage.dashboard && request.post) {
    const { updateDashboard } = await import('./dashboard/update.js')
    await pass.actionLog.attempt(() =>
      updateDashboard(
        session,
        { branch, policy, cards, open: chosen.length === 0 ? open : undefined },
        pass.actionLog,
      ),
    )
  }
  report({ assessments, cards, leftOut, actionLog: pass.actionLog }, record, request)
  pass.actionLog.throwFailures()
}
