// One pass over the queue: collect, gate, judge, act, ask, update the dashboard, report.
import pLimit from 'p-limit'
import type { Work } from '../../io/github/budget.js'
import type { Session } from '../../facts/session.js'
import type { RunRecord } from '../../report/record.js'
import { cardsOf } from './about.js'
import { reasonToUpdate } from './branch-update.js'
import { TriageWriter } from './writer.js'
import { collect, rememberStop, type Chosen, type Collected, type Target } from './collect.js'
import type { Decision } from './decision.js'
import { Documents } from './documents.js'
import { requestsChanges } from './rows.js'
import { stoppedAtGate, throughGates, type Gated } from './gate.js'
import { QueueReader } from './queue-reader.js'
import { twinsOf } from './advice.js'
import { ActionLog } from './action-log.js'
import { Judge, type Steps } from './judge.js'
import { questionOf, withReply, type Ask } from './questions.js'
import { report } from './report.js'

const AT_ONCE = 3

/** Works on the branch of an own pull request. Gives `undefined` for one that is to be judged as it stands. */
export type Finish = (gated: Gated, actionLog: ActionLog) => Promise<Decision | undefined>

export interface TriageRequest extends Steps, Target {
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
function urgency({ saved, earlier, verdict }: Decision): number {
  if (saved !== earlier.saved) return 0
  return requestsChanges(verdict) ? 1 : 2
}

const withTwins = (decision: Decision, queue: readonly Decision[]): Decision => {
  const numbers = twinsOf(decision.ledger)
  return { ...decision, twins: queue.filter(({ pull }) => numbers.includes(pull.number)) }
}

const succeeded = async <T>(attempts: readonly Promise<T | undefined>[]): Promise<T[]> =>
  (await Promise.all(attempts)).filter((result) => result !== undefined)

class Pass {
  readonly actionLog: ActionLog
  readonly #writer: TriageWriter
  readonly #documents: Documents
  readonly #judge: Judge
  readonly #limit = pLimit(AT_ONCE)
  #updated: Gated | undefined

  constructor(
    private readonly session: Session,
    private readonly request: TriageRequest,
  ) {
    this.actionLog = new ActionLog(!request.post)
    this.#writer = new TriageWriter(session, this.actionLog, request.number === 'all')
    this.#documents = new Documents(request.reportDir)
    this.#judge = new Judge(session, request)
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
  async #finish(queue: readonly Gated[]): Promise<Decision[]> {
    const { finish } = this.request
    const finished: Decision[] = []
    for (const gated of queue) {
      if (!finish || !this.#writer.mayPost(gated)) break
      const decision = await this.actionLog.attempt(() => finish(gated, this.actionLog))
      if (!decision) continue
      await this.#act(decision)
      await this.#save(decision)
      finished.push(decision)
    }
    return finished
  }

  async #decide(gated: Gated, reader: QueueReader): Promise<Decision> {
    if (gated === this.#updated)
      return this.#judge.decide(await throughGates(this.session, gated, { ciDue: 'updated' }))
    const decision = await this.#judge.decide(gated)
    const closer = await reader.readCloser(decision)
    return closer ? this.#judge.decide(closer) : decision
  }

  /** Those that are `finished` have been acted on as well. */
  async judge(chosen: readonly Chosen[]): Promise<Record<'finished' | 'decided', Decision[]>> {
    const reader = new QueueReader(this.session, chosen)
    const [finished, decided]: [Decision[], Decision[]] = [[], []]
    for (const batch of reader.batches()) {
      const queue = await succeeded(
        batch.map((pull) => this.#attempt(pull.number, 'starting', () => reader.read(pull))),
      )
      finished.push(...(await this.#finish(queue)))
      const rest = queue.filter((gated) => !finished.some(({ pull }) => pull.number === gated.pull.number))
      this.#updated ??= await this.actionLog.attempt(() => this.#updateOneBranch(rest))
      const decisions = rest.map((gated) =>
        this.#attempt(gated.pull.number, 'finishing', () => this.#decide(gated, reader)),
      )
      decided.push(...(await succeeded(decisions)))
    }
    return { finished, decided: decided.map((decision) => withTwins(decision, decided)) }
  }

  async #save(decision: Decision): Promise<void> {
    if (decision.pull.state === 'open') await this.#documents.save(decision)
  }

  async #act(decision: Decision): Promise<void> {
    await this.actionLog.attempt(() => this.#writer.act(decision), decision.pull.number)
  }

  /** Gives the decision with the maintainer's answer folded in, if there is one. */
  async #askAbout(decision: Decision): Promise<Decision> {
    const question = questionOf(decision)
    // An answer is saved in a post. With no post left for it, it would be asked for again.
    const canSave = this.actionLog.isDryRun || this.#writer.mayPost(decision)
    const reply = question && canSave ? await this.request.ask?.(question) : undefined
    if (!reply) return decision
    const answered = await throughGates(this.session, await withReply(this.session, decision, reply))
    return this.#judge.decide(answered)
  }

  /** Gives the decisions as they stand after the maintainer's answers. */
  async settle(decisions: readonly Decision[]): Promise<Decision[]> {
    for (const decision of decisions) await this.#save(decision)
    // What an author owes goes out before any question. Only a post that an answer would replace waits.
    const waits = (decision: Decision) =>
      this.request.ask !== undefined && decision.verdict === 'human' && questionOf(decision) !== undefined
    for (const decision of decisions.toSorted((a, b) => urgency(a) - urgency(b))) {
      if (!waits(decision)) await this.#act(decision)
    }
    const settled: Decision[] = []
    for (const decision of decisions) {
      // Each answer is acted on as it comes, so that an interrupt loses none.
      const final = await this.#askAbout(decision)
      if (final !== decision) await this.#save(final)
      if (final !== decision || waits(decision)) await this.#act(final)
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
  const decisions = [...finished, ...(await pass.settle(decided))]
  if (isWhole) rememberStop(session, chosen, pass.actionLog)
  const cards = await cardsOf(session, decisions)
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
  report({ decisions, cards, leftOut, actionLog: pass.actionLog }, record, request)
  pass.actionLog.throwFailures()
}
