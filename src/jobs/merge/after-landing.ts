// What follows a landing: the close, `merge.dispatch` and the comment. The comment comes last, as the receipt for all three.
import { closePull, reopenPull } from '../../io/github/closing.js'
import { isGitHubError, mayBeItsOwn } from '../../io/github/errors.js'
import { dispatchWorkflow } from '../../io/github/merging.js'
import { readOutline } from '../../io/github/open-pulls.js'
import { postComment } from '../../io/github/posting.js'
import type { Judged } from '../../judge/judge-pull.js'
import { describeRepair, type Repair } from '../../judge/repair/mend.js'
import { LATER_PUSH, repairPost } from '../../report/repair-post.js'
import { messageOf } from '../../run-error.js'
import type { MergeRun } from './merge-run.js'
import { verifyMerge } from './verify-merge.js'

export interface Landed {
  number: number
  /** Empty for none. */
  comment: string
  /** The head that was judged, if it landed as a commit of its own. */
  mendedHead: string | undefined
  branch: string
  workflows: readonly string[]
}

/** An entry that has only been moved differs in no line. */
function linesOf({ judgement }: Judged, { lines, amended }: Repair): Repair['lines'] {
  const added = judgement.changes.flatMap(({ after }) => after ?? [])
  return amended.length > 0 && lines.added.length === 0 ? { ...lines, added } : lines
}

export class AfterLanding {
  readonly #failures: string[] = []
  /** The workflows start once, after the last landing. Until then, its comment is withheld. */
  #untold: Landed | undefined

  constructor(private readonly run: MergeRun) {}

  async #tell({ number, comment }: Landed): Promise<void> {
    if (comment.trim() === '') return
    await postComment(this.run.session.github, number, comment).catch((error: unknown) => {
      // A locked conversation takes no comment.
      if (!mayBeItsOwn(error)) throw error
      this.#failures.push(error.message)
    })
  }

  /** GitHub may be slow to act on the commit's keyword, and acts on it even where more was pushed meanwhile. */
  async #closeOrKeep(landed: Landed): Promise<Landed> {
    const { github } = this.run.session
    const { isOpen, head } = await readOutline(github, landed.number)
    if (head === landed.mendedHead) {
      if (isOpen) await closePull(github, landed.number)
      return landed
    }
    if (!isOpen)
      await reopenPull(github, landed.number).catch((error: unknown) => {
        // GitHub refuses where the branch is gone, or was forced since. The comment tells its author.
        if (!mayBeItsOwn(error)) throw error
      })
    return { ...landed, comment: `${LATER_PUSH}\n\n${landed.comment}` }
  }

  async add(given: Landed): Promise<void> {
    const landed = given.mendedHead === undefined ? given : await this.#closeOrKeep(given)
    const earlier = this.#untold
    this.#untold = landed.workflows.length > 0 ? landed : undefined
    if (earlier) await this.#tell(earlier)
    if (!this.#untold) await this.#tell(landed)
  }

  /** For a landing of this run. */
  async begin(judged: Judged, commit: string): Promise<void> {
    const { home, pull, policy, repair, decision } = judged
    // A mended commit is pinned to the tip that was judged, and a merge is not.
    if (!repair) await verifyMerge(this.run.session, judged, commit)
    const amendedBy = repair && repair.amended.length > 0 ? decision?.by : undefined
    await this.add({
      number: pull.number,
      comment: repair
        ? repairPost({
            url: pull.url,
            commit,
            saw: describeRepair(repair).saw,
            lines: linesOf(judged, repair),
            amendedBy,
          })
        : policy.merge.comment,
      mendedHead: repair && pull.head,
      branch: home.branch,
      workflows: policy.merge.dispatch,
    })
  }

  /** A merge by GITHUB_TOKEN starts no `push` workflow. Gives the message of each step that has failed. */
  async finish(): Promise<string[]> {
    const last = this.#untold
    this.#untold = undefined
    const errors: unknown[] = []
    for (const workflow of last?.workflows ?? [])
      await dispatchWorkflow(this.run.session.github, workflow, last?.branch ?? '').catch((error: unknown) =>
        errors.push(error),
      )
    const isWorthAnotherRun = errors.some((error) => isGitHubError(error, 'transient', 'throttled', 'spent'))
    if (last && !isWorthAnotherRun) await this.#tell(last).catch((error: unknown) => errors.push(error))
    return [...this.#failures, ...errors.map(messageOf)]
  }
}
