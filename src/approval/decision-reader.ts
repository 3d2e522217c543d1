// Asks every source what the maintainers have said of a pull request's head, and which of it stands.
import type { Pull } from '../io/github/pull.js'
import type { Post } from '../io/github/threads.js'
import type { Policy } from '../policy/policy.js'
import { readMarker } from '../report/post.js'
import { readDashboardCommands, type DashboardCommand } from './dashboard-commands.js'
import { readDashboard, rereadDashboard, type Dashboard, type DashboardReach } from './dashboard.js'
import type { Decision } from './decision.js'
import type { PostWithMarker } from './marked-post.js'
import type { DecisionEvent, Misfire, Source } from './source.js'
import { commandLine } from './sources/command-line.js'
import { pullComment } from './sources/pull-comment.js'
import { dashboardComment } from './sources/dashboard-comment.js'
import { label } from './sources/label.js'
import { review } from './sources/review.js'
import { tick } from './sources/tick.js'
import { triageAnswer } from './sources/triage-answer.js'

/** Of two equal decisions, the first one's giver is named. */
export const SOURCES = {
  commandLine,
  pullComment,
  label,
  review,
  triageAnswer,
  dashboardComment,
  tick,
} satisfies Record<string, Source>

export interface Standing {
  decision?: Decision | undefined
  /** What keeps it from landing as it stands. Then no yes is the `decision`. */
  objection?: Misfire | undefined
  misfires: Misfire[]
  /** The posts on it, if they were read, and those with a marker that counts. */
  posts?: Post[]
  marked?: PostWithMarker[]
}

interface Page {
  dashboard: Dashboard | undefined
  dashboardCommands: DashboardCommand[]
}

const NO_PAGE: Page = { dashboard: undefined, dashboardCommands: [] }

export const takesTicks = (policy: Policy): boolean =>
  policy.merge.approval !== 'off' && policy.triage.dashboard

/**
 * A no wins over any yes, and a yes with an amendment over one without. But a yes from the command line or the inbox
 * is for what its giver saw, and so replaces all that came before it. `given` is later than any comment.
 */
function strongest(said: readonly (Decision | Misfire)[], given: Decision | undefined): Standing {
  const timeOf = (each: Decision | Misfire) =>
    each === given ? Infinity : ((each.command?.at ?? each.keptAt)?.getTime() ?? 0)
  const latestFirst = said.toSorted((a, b) => timeOf(b) - timeOf(a))
  const misfires = said.filter((each) => each.kind === 'misfire')
  const decline = latestFirst.find((each) => each.kind === 'decline')
  if (decline) return { decision: decline, misfires }
  // A ticked Decline is a no for as long as it is ticked, though its reason is not fit to be posted.
  const ticked = misfires.find(({ source }) => source === 'tick')
  if (ticked) return { objection: ticked, misfires }
  const objection = latestFirst.filter((each) => each.kind === 'misfire').find(({ objects }) => objects)
  const accepted = said.find((each) => each === given || each.keptAt)
  const isSince = (each: Decision, other: Decision | Misfire | undefined) =>
    !other || each === other || (each.command ? timeOf(each) >= timeOf(other) : timeOf(each) > timeOf(other))
  const approvals = latestFirst
    .filter((each) => each.kind === 'approve')
    .filter((each) => isSince(each, objection) && isSince(each, accepted))
  const decision =
    approvals.find(({ amendment }) => amendment) ?? approvals.find(({ shown }) => !shown) ?? approvals[0]
  return decision ? { decision, misfires } : { objection, misfires }
}

export class DecisionReader {
  /** Where a listing has shown whose posts may hold a decision, the others' are not read. */
  mayHavePosts: ReadonlySet<number> | undefined
  #page: Promise<Page> | undefined

  constructor(
    private readonly reach: DashboardReach,
    readonly event: DecisionEvent = {},
  ) {}

  async #pageOf(reading: Promise<Dashboard | undefined>): Promise<Page> {
    const dashboard = await reading
    return dashboard
      ? { dashboard, dashboardCommands: await readDashboardCommands(this.reach, dashboard) }
      : NO_PAGE
  }

  /** The dashboard, where it takes decisions. It is read once, until `rereadPage`. */
  async page(policy: Policy): Promise<Page> {
    return takesTicks(policy) ? (this.#page ??= this.#pageOf(readDashboard(this.reach))) : NO_PAGE
  }

  async rereadPage(policy: Policy): Promise<Page> {
    const isFirst = this.#page === undefined
    const page = await this.page(policy)
    if (isFirst || !page.dashboard) return page
    const fresh = await this.#pageOf(rereadDashboard(this.reach, page.dashboard))
    this.#page = Promise.resolve(fresh)
    return fresh
  }

  #sourcesFor({ number, state }: Pull, policy: Policy): Source[] {
    if (policy.merge.approval === 'off') return []
    if (state === 'open') return Object.values(SOURCES)
    return this.event.command?.thread === number ? [pullComment] : []
  }

  /** `known` are its posts, where the caller has read them. */
  async standing(pull: Pull, policy: Policy, known?: Post[]): Promise<Standing> {
    const { reach, event } = this
    const sources = this.#sourcesFor(pull, policy)
    if (sources.length === 0) {
      const isGiven = event.given?.pull === pull.number && event.given.head === pull.head
      return { decision: isGiven ? event.given : undefined, misfires: [] }
    }
    const readsPosts = known !== undefined || (this.mayHavePosts?.has(pull.number) ?? true)
    const [posts, page] = await Promise.all([
      known ?? (readsPosts ? reach.threads.posts(pull.number) : []),
      this.page(policy),
    ])
    const marked = await reach.threads.trusted(posts, readMarker)
    const { github, threads } = reach
    const context = { pull, settings: policy.merge, event, github, threads, posts, marked, ...page }
    const said = await Promise.all(sources.map(async (source) => source(context)))
    const standing = strongest(
      said.filter((each) => each !== undefined),
      event.given,
    )
    return readsPosts ? { ...standing, posts, marked } : standing
  }

  /** The decision that stands for the head of `pull`. */
  async of(pull: Pull, policy: Policy, known?: Post[]): Promise<Decision | undefined> {
    return (await this.standing(pull, policy, known)).decision
  }
}
