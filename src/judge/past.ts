// The facts on what maintainers said before. They rest on Listkeeper's own posts, which the session cannot read.
import type { OtherPull, ProposedChange } from '../../rules/model/other-pull.js'
import type { Objection, PastCommit, PastFacts } from '../../rules/model/past.js'
import type { SubmittedPull } from '../../rules/model/submission.js'
import { isReturnable } from '../approval/decline-post.js'
import { Proposals } from '../facts/proposals.js'
import type { Session } from '../facts/session.js'
import type { DefaultBranch } from '../io/github/default-branch.js'
import { asFact } from '../io/github/errors.js'
import { readFirstParent, readHistory, type History } from '../io/github/history.js'
import { includesName } from '../io/github/labels.js'
import { readReviewed, type ReviewedPull } from '../io/github/objections.js'
import type { PullOutline } from '../io/github/open-pulls.js'
import { PULLS_PER_QUERY } from '../io/github/pull-batches.js'
import { Memo } from '../io/net/memo.js'
import type { Policy } from '../policy/policy.js'
import { readMarker } from '../report/post.js'
import { isMaintainersRequest } from './requests.js'

/** What one run has read, whichever pull request asked. */
class Past {
  readonly #histories = new Memo<History>()
  readonly #changes = new Memo<ProposedChange>()
  readonly #reviewed = new Map<number, Promise<ReviewedPull | undefined>>()

  constructor(private readonly session: Session) {}

  async postsOn({ number }: OtherPull) {
    const { threads } = this.session
    const posts = await threads.posts(number)
    const decline = (await threads.trusted(posts, readMarker)).findLast(
      ({ marker }) => marker.mode === 'decline',
    )
    return {
      mayComeBack: decline !== undefined && isReturnable(decline.marker),
      hadChangesRequested: posts.some(isMaintainersRequest),
    }
  }

  /** A query costs the same for one as for fifty, so it takes along those that a sweep will ask about next. */
  #readReviews(wanted: readonly PullOutline[], open: readonly PullOutline[]): void {
    const isUnread = ({ number }: PullOutline) => !this.#reviewed.has(number)
    if (!wanted.some(isUnread)) return
    const byAuthor = new Map<string, number>()
    for (const { author } of open) byAuthor.set(author, (byAuthor.get(author) ?? 0) + 1)
    const next = this.#reviewed.size > 0 ? open.filter(({ author }) => byAuthor.get(author) !== 1) : []
    const numbers = [...new Set([...wanted, ...next].filter(isUnread).map(({ number }) => number))].slice(
      0,
      PULLS_PER_QUERY,
    )
    const read = readReviewed(this.session.github, numbers)
    numbers.forEach((number, at) => {
      const one = read.then((all) => all[at])
      this.#reviewed.set(number, one)
      one.catch(() => this.#reviewed.delete(number))
    })
  }

  async objectionsBeside(
    own: SubmittedPull,
    addedAt: (commit: string) => Promise<ProposedChange>,
  ): Promise<Objection[]> {
    const open = await this.session.queue.outlines()
    const others = open
      .filter(({ author, number }) => author === own.author && number !== own.number)
      .slice(-PULLS_PER_QUERY)
    this.#readReviews(others, open)
    const objections = others.map(async ({ number, labels }): Promise<Objection[]> => {
      const read = await this.#reviewed.get(number)
      if (!read?.wasPushedTo) return []
      const commits = [
        ...read.reviews.filter(isMaintainersRequest).map(({ commit }) => commit),
        // A label names no commit.
        ...(labels.some((label) => includesName(own.holdLabels, label)) ? [undefined] : []),
      ].filter((commit) => commit !== read.head)
      return Promise.all(
        commits.map(async (commit) => ({
          pull: number,
          entries: commit ? (await addedAt(commit)).added : undefined,
        })),
      )
    })
    return (await Promise.all(objections)).flat()
  }

  async commitsSince({ tip, history: first }: DefaultBranch, since: Date): Promise<PastCommit[]> {
    const { github, remembered } = this.session
    const read = async () =>
      (remembered.history = await readHistory(github, { tip, since }, { first, known: remembered.history }))
    return (await this.#histories.get(`${tip} ${since.toISOString()}`, read)).commits
  }

  entriesChangedBy({ sha }: PastCommit, proposals: Proposals): Promise<ProposedChange> {
    const { github, remembered } = this.session
    return this.#changes.get(sha, async () => {
      if (remembered.pastChanges[sha]) return remembered.pastChanges[sha]
      const parent = await readFirstParent(github, sha)
      return (remembered.pastChanges[sha] = parent
        ? await proposals.ofCommit(sha, parent)
        : { added: [], removed: [] })
    })
  }
}

const PASTS = new WeakMap<Session, Past>()

export function pastFactsOf(session: Session, home: DefaultBranch, policy: Policy): PastFacts {
  const past = PASTS.get(session) ?? new Past(session)
  PASTS.set(session, past)
  const proposals = new Proposals(session, { tip: home.tip, policy })
  return {
    postsOn: (pull) => asFact('its posts', past.postsOn(pull)),
    objectionsBeside: (own) =>
      asFact(
        'the author’s other pull requests',
        past.objectionsBeside(own, (commit) => proposals.ofCommit(commit, home.tip)),
      ),
    commitsSince: (date) => asFact('the history of the list', past.commitsSince(home, date)),
    entriesChangedBy: (commit) =>
      asFact(`the commit ${commit.sha}`, past.entriesChangedBy(commit, proposals)),
  }
}
