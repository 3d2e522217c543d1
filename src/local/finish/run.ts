// Takes one own pull request a step nearer its verdict: choose, plan, work, push, and tell.
import { quote } from '../../../rules/model/phrases.js'
import { GitError } from '../../git/run.js'
import type { Worktree } from '../../git/worktree.js'
import { readOutline } from '../../github/open-pulls.js'
import type { Session } from '../../judge/session.js'
import type { Endpoint } from '../../llm/endpoint.js'
import type { RunRecord } from '../../report/record.js'
import { TriageWriter } from '../../triage/writer.js'
import type { Decision } from '../../triage/decision.js'
import { Documents } from '../../triage/documents.js'
import { ActionLog } from '../../triage/action-log.js'
import { report } from '../../triage/report.js'
import { failureLines } from '../steps.js'
import type { Worktrees } from '../worktrees.js'
import { Branch } from './branch.js'
import { chooseNamed, chooseNext } from './choose.js'
import { BackupRefs } from './backup-refs.js'
import { awaitingCi, unresolvedIn, verdictOn } from './outcome.js'
import { isPastRepair, stepsOf, type Plan } from './plan.js'
import { evidentFault, redAfterRepair } from './red-ci.js'
import { Stop } from './stop.js'
import { Work, type Worked } from './work.js'

export interface FinishRequest {
  number: number | 'all'
  /** Without it, the plan is shown, and nothing is run or written. */
  post: boolean
  reportDir: string
  endpoint: Endpoint | undefined
}

/** `stopped` is for work that could not be completed. */
export type Ending = 'done' | 'stopped'

class Finishing {
  readonly #log = new ActionLog(false)
  readonly #backups: BackupRefs

  constructor(
    private readonly session: Session,
    private readonly worktrees: Worktrees,
    private readonly plan: Plan,
    private readonly record: RunRecord,
  ) {
    this.#backups = new BackupRefs(plan.gated)
  }

  async #push(tree: Worktree, { head, newFiles = [] }: Worked): Promise<void> {
    const { number, headBranch: branch, head: fetched } = this.plan.gated.pull
    this.#backups.keepHead(tree)
    const now = await readOutline(this.session.github, number)
    if (!now.isOpen) throw new Stop('it was closed or merged meanwhile')
    const backup = this.#backups.backUp(tree)
    await this.worktrees.push({ branch, from: fetched, to: head }).catch((error: unknown) => {
      if (!(error instanceof GitError)) throw error
      const isStale = now.head !== fetched || error.message.includes('stale info')
      const why = isStale ? `someone else has pushed to ${quote(branch)}, so run again` : 'the push failed'
      throw new Stop(why, error.message)
    })
    this.#backups.pushed(tree, head)
    this.#log.did(number, `pushed ${head}`)
    // Said at once: the post that follows may fail.
    this.record.note(`Pushed ${head} to ${quote(branch)}. What it replaced is kept as ${backup}.`)
    for (const path of newFiles) this.record.note(`It has a new file: ${path}`)
  }

  /** On an interrupt too, where the report never comes. */
  #rescue(tree: Worktree): void {
    this.#backups.keepHead(tree)
    const { refs } = this.#backups
    if (refs.length === 0) return
    const order = refs.length > 1 ? ', the newest last' : ''
    this.worktrees.say(`Commits that were not pushed are kept in your clone${order}: ${refs.join(' ')}`)
  }

  async #work(endpoint: Endpoint | undefined): Promise<Worked> {
    const { worktrees, plan } = this
    const { gated, redCi } = plan
    const { home, pull } = gated
    if (redCi && isPastRepair(plan))
      return { head: pull.head, did: [], held: evidentFault(redCi, home.branch) ?? redAfterRepair(redCi) }
    await worktrees.fetch(home.tip, pull.head)
    const work = async (tree: Worktree) => {
      const worked = await new Work(
        worktrees,
        new Branch(worktrees, tree, gated, this.#backups),
        plan,
        endpoint,
      ).run()
      if (worked.head !== pull.head) await this.#push(tree, worked)
      return worked
    }
    return worktrees.inWorktree(pull.head, work, (tree) => this.#rescue(tree))
  }

  async #tell(decision: Decision, reportDir: string): Promise<void> {
    const log = this.#log
    await log.attempt(() => new Documents(reportDir).save(decision))
    await log.attempt(() => new TriageWriter(this.session, log).act(decision))
    report({ decisions: [decision], leftOut: 0, actionLog: log }, this.record, { logsLedgers: true })
    log.throwFailures()
  }

  async run({ endpoint, reportDir }: FinishRequest): Promise<Ending> {
    const { plan, record } = this
    const { number, head } = plan.gated.pull
    try {
      const worked = await this.#work(endpoint)
      if (worked.unresolved)
        record.note(
          `Pull request ${number} is as it was: ${unresolvedIn(worked.unresolved)}, and was aborted.`,
        )
      await this.#tell(
        worked.head === head
          ? await verdictOn(this.session, plan, worked)
          : await awaitingCi(this.session, plan, worked),
        reportDir,
      )
      return worked.unresolved ? 'stopped' : 'done'
    } catch (error) {
      if (!(error instanceof Stop)) throw error
      const sentence = `Pull request ${number} has no verdict, and nothing was published: ${error.message}.`
      const { secrets } = this.worktrees
      for (const line of failureLines(secrets.mask(sentence), secrets.mask(error.output))) record.note(line)
      return 'stopped'
    } finally {
      record.details.keptRefs = this.#backups.refs
    }
  }
}

function show(plan: Plan, record: RunRecord): void {
  const { number, title } = plan.gated.pull
  const steps = stepsOf(plan)
  record.details.plan = { number, steps }
  record.log(`The plan for pull request ${number}, ${quote(title)}:`)
  for (const [name, text] of Object.entries(steps)) record.log(`  ${name.padEnd(8)} ${text}`)
}

export async function runFinish(
  session: Session,
  worktrees: Worktrees,
  request: FinishRequest,
  record: RunRecord,
): Promise<Ending> {
  const { number, post, endpoint } = request
  const hasModel = endpoint !== undefined
  await worktrees.requireCleanTree()
  const { plan, notes } = await (number === 'all'
    ? chooseNext(session, hasModel)
    : chooseNamed(session, number, hasModel))
  for (const note of notes) record.note(note)
  if (!plan) return 'done'
  show(plan, record)
  if (post) return new Finishing(session, worktrees, plan, record).run(request)
  record.note('Nothing was run, pushed or posted. Give --post to carry out the plan.')
  return 'done'
}
