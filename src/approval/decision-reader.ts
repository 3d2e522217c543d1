// Who has given their word for a pull request's head, in any of its forms.
import { readLabeller } from '../io/github/label-events.js'
import { includesName } from '../io/github/labels.js'
import type { Pull } from '../io/github/pull.js'
import type { Post } from '../io/github/threads.js'
import type { Policy } from '../policy/policy.js'
import { readMarker, type Marker } from '../report/post.js'
import {
  readDashboard,
  rereadDashboard,
  type Dashboard,
  type DashboardReach,
  type IssueEdit,
} from './dashboard.js'
import { WORD_MODE, wordIn } from './kept.js'
import type { Decision } from './decision.js'

/** What a `labeled` or `unlabeled` event says. */
export interface Labelling {
  number: number
  head: string
  label: string
  sender: string
  isPutOn: boolean
}

/** What started this run, where that may be a word. */
export interface DecisionEvent {
  labelling?: Labelling | undefined
  edit?: IssueEdit | undefined
  /** Its giver has been checked already. */
  given?: Decision | undefined
}

export const takesTicks = (policy: Policy): boolean =>
  policy.merge.approval !== 'off' && policy.triage.dashboard

export class DecisionReader {
  /** Where a listing has shown whose posts may keep a word, the others' are not read. */
  mayBeKeptFor: ReadonlySet<number> | undefined
  #dashboard: Promise<Dashboard | undefined> | undefined

  constructor(
    private readonly reach: DashboardReach,
    readonly event: DecisionEvent = {},
  ) {}

  /** Read once, until `rereadDashboard`. */
  dashboard(): Promise<Dashboard | undefined> {
    return (this.#dashboard ??= readDashboard(this.reach))
  }

  async rereadDashboard(): Promise<Dashboard | undefined> {
    const known = await this.dashboard()
    const fresh = known && (await rereadDashboard(this.reach, known))
    this.#dashboard = Promise.resolve(fresh)
    return fresh
  }

  /** The label is on, and it was not put on anew by someone else. */
  async #labelStands(pull: Pull, by: string, { merge }: Policy): Promise<boolean> {
    const label = merge['approve-label']
    if (!includesName(pull.labels, label)) return false
    return ((await readLabeller(this.reach.github, pull.number, label)) ?? by) === by
  }

  /** The word that this run was started with. Nothing else holds it yet. */
  async given(pull: Pull, policy: Policy): Promise<Decision | undefined> {
    const { given, labelling } = this.event
    const isForIt = ({ number, head }: { number: number; head: string }) =>
      number === pull.number && head === pull.head
    if (given && isForIt({ ...given, number: given.pull })) return given
    if (!labelling?.isPutOn || !isForIt(labelling)) return undefined
    const { label, sender: by } = labelling
    const counts =
      includesName([policy.merge['approve-label']], label) &&
      (await this.reach.threads.hasWriteAccess(by)) &&
      (await this.#labelStands(pull, by, policy))
    return counts ? { kind: 'approve', pull: pull.number, head: pull.head, by, source: 'label' } : undefined
  }

  async #ticked({ number, head }: Pull, policy: Policy): Promise<Decision | undefined> {
    const boxes = takesTicks(policy) ? ((await this.dashboard())?.boxes ?? []) : []
    const ticks = boxes.filter((box) => box.isTicked && box.number === number && box.head === head)
    const tick = ticks.find(({ says }) => says === 'decline') ?? ticks[0]
    return tick?.by
      ? {
          kind: tick.says === 'merge' ? 'approve' : 'decline',
          pull: number,
          head,
          by: tick.by,
          source: 'tick',
          ...(tick.says === 'decline' && { reason: tick.typed }),
        }
      : undefined
  }

  async #reviewed({ number, head, approvedBy }: Pull): Promise<Decision | undefined> {
    for (const by of approvedBy) {
      if (await this.reach.threads.hasWriteAccess(by))
        return { kind: 'approve', pull: number, head, by, source: 'review' }
    }
    return undefined
  }

  async #keptIn(post: Post & { marker: Marker }, pull: Pull, policy: Policy): Promise<Decision | undefined> {
    const word = post.marker.head === pull.head ? wordIn(post.marker) : undefined
    if (!word || (word.by !== post.author && !(await this.reach.threads.hasWriteAccess(word.by))))
      return undefined
    return word.source !== 'label' || (await this.#labelStands(pull, word.by, policy))
      ? { kind: 'approve', pull: pull.number, head: pull.head, ...word }
      : undefined
  }

  async #kept(pull: Pull, policy: Policy): Promise<Decision | undefined> {
    if (this.mayBeKeptFor?.has(pull.number) === false) return undefined
    const posts = await this.reach.threads.marked(pull.number, readMarker)
    const lastOfTriage = posts.findLast(({ marker }) => marker.mode === 'triage')
    for (const post of posts.filter((each) => each === lastOfTriage || each.marker.mode === WORD_MODE)) {
      const word = await this.#keptIn(post, pull, policy)
      if (word) return word
    }
    return undefined
  }

  /** The word that stands for the head of `pull`. A decline wins over any yes. */
  async of(pull: Pull, policy: Policy): Promise<Decision | undefined> {
    if (policy.merge.approval === 'off' || pull.state !== 'open') return undefined
    return (
      (await this.#ticked(pull, policy)) ??
      (await this.given(pull, policy)) ??
      (await this.#reviewed(pull)) ??
      (await this.#kept(pull, policy))
    )
  }
}
