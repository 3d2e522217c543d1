// One pass over the open pull requests. Each card goes on the board as soon as it is judged.
import { isLong } from '../facts/long-queue/order.js'
import type { Session } from '../facts/session.js'
import { BudgetLow } from '../io/github/budget.js'
import { isGitHubError } from '../io/github/errors.js'
import type { PullOutline } from '../io/github/open-pulls.js'
import { aboutEach } from '../jobs/triage/about.js'
import { assessAll } from '../jobs/triage/assess.js'
import type { Assessment } from '../jobs/triage/assessment.js'
import { cardOf } from '../jobs/triage/card.js'
import { isOursToTriage } from '../jobs/triage/collect.js'
import type { Policy } from '../policy/policy.js'
import type { Board } from './board.js'
import { dropDecisionsOnClosed } from './choose.js'
import type { DecisionFile } from './decision-file.js'
import { explainFailure } from './explain.js'
import { assessFirst, readOldestOpen } from './first-cards.js'
import { inboxCardOf } from './inbox-card.js'
import { readListOutline, sectionsByFile, type ListOutline } from './list-outline.js'
import type { InboxPolicy } from './policy.js'
import { previewOf, Previews } from './previews.js'
import type { AmendmentPreview, InboxCard, PreviewRequest } from './protocol.js'
import { noticesOf, tellOfViewer } from './notices.js'

/** So many authors are asked about in one query. */
const ABOUT_BATCH = 25

interface PassMeans {
  board: Board
  file: DecisionFile
  policy: InboxPolicy
}

interface Ground {
  session: Session
  branch: string
  policy: Policy
  outline: ListOutline
}

export class JudgingPass {
  /** GitHub has taken the token, and knows the repository. */
  readonly reached: Promise<unknown>
  readonly #ground: Promise<Ground>
  readonly #previews = new Previews()
  #isStopped = false

  constructor(
    session: Promise<Session>,
    private readonly means: PassMeans,
  ) {
    means.board.tell({ judging: { done: 0 }, failure: undefined })
    const home = session.then(({ snapshots }) => snapshots.home())
    this.reached = Promise.all([home, session.then((opened) => tellOfViewer(opened, means.board))])
    this.#ground = Promise.all([session, home]).then(async ([opened, { branch, tip }]) => {
      const policy = await opened.policyAt(tip)
      return { session: opened, branch, policy, outline: await readListOutline(opened.objects, tip, policy) }
    })
    // A failure of these is met again when their turn comes.
    session.then((opened) => this.#showFirst(opened)).catch(() => undefined)
    Promise.all([
      this.reached,
      this.#ground,
      session.then(({ queue }) => (queue.forgetOutlines(), queue.outlines())),
    ])
      .then(([, ground, open]) => this.#judge(ground, open))
      .catch((error: unknown) => this.#board?.tell({ judging: undefined, failure: explainFailure(error) }))
  }

  /** A pass that was stopped has nothing more to show. */
  get #board(): Board | undefined {
    return this.#isStopped ? undefined : this.means.board
  }

  stop(): void {
    this.#board?.tell({ judging: undefined })
    this.#isStopped = true
  }

  async policy(): Promise<Policy> {
    return (await this.#ground).policy
  }

  async preview(request: PreviewRequest): Promise<AmendmentPreview> {
    const { session } = await this.#ground
    const assessment = await this.#previews.assess(session, request, this.means.board.overview.viewer)
    return previewOf(await this.#cardOf(assessment))
  }

  async #cardOf(assessment: Assessment): Promise<InboxCard> {
    const { session, outline } = await this.#ground
    return inboxCardOf(await cardOf(session, assessment), outline, this.means.policy.settlesHolds)
  }

  async #showFirst(session: Session): Promise<void> {
    if (this.means.board.size > 0) return
    const [oldest] = await Promise.all([readOldestOpen(session), this.#ground])
    const show = async (assessment: Promise<Assessment>) => {
      const card = await this.#cardOf(await assessment)
      const { number, head } = card
      if (this.#board?.overview.judging && !this.#board.pull(number))
        this.#board.show({ number, head, card, isProvisional: true })
    }
    if (isLong(oldest)) await Promise.all((await assessFirst(session, oldest)).map(show))
  }

  async #showCard(assessment: Assessment): Promise<void> {
    const { number, head, state } = assessment.pull
    if (state !== 'open') return this.#board?.remove((each) => each === number)
    const card = await this.#cardOf(assessment)
    const last = this.#board?.pull(number)
    this.#board?.show({
      number,
      head,
      card: { ...card, about: last?.head === head ? last.card?.about : undefined },
    })
  }

  async #addAbout(session: Session, assessments: readonly Assessment[]): Promise<void> {
    for (const [number, about] of await aboutEach(session, assessments)) {
      const pull = this.#board?.pull(number)
      if (pull?.card) this.#board?.show({ ...pull, card: { ...pull.card, about } })
    }
  }

  async #judge(ground: Ground, open: readonly PullOutline[]): Promise<void> {
    const { session, branch, policy, outline } = ground
    const chosen = open.filter((pull) => isOursToTriage(pull, branch, policy.triage))
    const heads = new Map(chosen.map(({ number, head }) => [number, head]))
    const notices = () => noticesOf(session, this.means.policy)
    this.#board?.tell({
      declineComment: policy.merge['decline-comment'],
      declineReasons: policy.merge['decline-reasons'],
      sections: sectionsByFile(outline),
      leftOut: open.length - chosen.length,
      notices: notices(),
      judging: { done: 0, total: chosen.length },
    })
    this.#board?.remove((number) => !heads.has(number))
    await dropDecisionsOnClosed(this.means.file, open)

    const lackAbout: Assessment[] = []
    let done = 0
    for await (const result of assessAll(session, chosen)) {
      if (this.#isStopped) return
      const { number } = result
      if ('assessment' in result) {
        await this.#showCard(result.assessment)
        lackAbout.push(result.assessment)
      } else if (result.error instanceof BudgetLow || isGitHubError(result.error, 'spent', 'unauthorized'))
        throw result.error
      else this.#board?.show({ number, head: heads.get(number) ?? '', failure: explainFailure(result.error) })
      if (lackAbout.length === ABOUT_BATCH) await this.#addAbout(session, lackAbout.splice(0))
      this.#board?.tell({ judging: { done: ++done, total: chosen.length } })
    }
    await this.#addAbout(session, lackAbout)
    await session.saveCache().catch(() => undefined)
    this.#board?.tell({ judging: undefined, notices: notices() })
  }
}
