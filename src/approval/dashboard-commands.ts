// The commands on the dashboard that are not settled yet, each pinned to what the page showed when it was written.
import * as z from 'zod'
import type { Post } from '../io/github/threads.js'
import { readStoredCards } from '../report/card/stored.js'
import { NO_COMMIT, readMarker } from '../report/post.js'
import { answersTo, isFinal } from './answer-post.js'
import { readBoxes } from './boxes.js'
import { numberedCommandsIn, type Command } from './command.js'
import { pagesShown, type Dashboard, type DashboardReach } from './dashboard.js'
import type { CommandPost } from './decision.js'
import { TIME_TO_LOOK_MS } from './seen-head.js'
import type { PostWithMarker } from './marked-post.js'

const shownCard = z.object({
  head: z.string(),
  offersMerge: z.boolean(),
  /** The page showed another commit only just before. */
  isNew: z.boolean(),
  reasons: z.array(z.string()).optional(),
})

/** The data of an answer: the page's history does not last, so what is left keeps its pins here. */
const keptOrders = z.object({
  version: z.literal(1),
  kept: z.array(z.object({ pull: z.int(), card: shownCard.optional() })),
})

type ShownCard = z.output<typeof shownCard>

export interface DashboardOrder {
  pull: number
  command: Command
  card: ShownCard | undefined
  cause?: string | undefined
}

export interface DashboardCommand {
  by: string
  command: CommandPost
  /** One for each pull request that is left. */
  orders: DashboardOrder[]
  /** Plain text, for the lines that name no pull request. */
  faults: string[]
  isAnswered: boolean
}

/** With more, what is kept might not fit in the answer. */
const MOST_ORDERS = 250

export const keptOrdersOf = (orders: readonly DashboardOrder[]): z.input<typeof keptOrders> => ({
  version: 1,
  kept: orders.map(({ pull, card }) => ({ pull, card })),
})

/** `pages` end with the one that stood when the command was written. */
function cardsOn(pages: readonly string[]): Map<number, ShownCard> {
  const page = pages.at(-1) ?? ''
  const [boxes, cards, earlier] = [readBoxes(page), readStoredCards(page), pages.flatMap(readBoxes)]
  return new Map(
    boxes.map(({ number, head }) => {
      const offersMerge = boxes.some((box) => box.number === number && box.says === 'merge')
      const isNew = earlier.some((box) => box.number === number && box.head !== head)
      const reasons = cards.find((card) => card.number === number)?.reasons
      return [number, { head, offersMerge, isNew, reasons: offersMerge ? reasons : undefined }]
    }),
  )
}

/** Where a comment names a pull request twice, the later line counts. */
function read(body: string): { commands: Map<number, Command>; faults: string[] } {
  const lines = numberedCommandsIn(body)
  const commands = new Map(
    lines.flatMap(({ pulls, command }) => pulls.map((pull) => [pull, command] as const)),
  )
  if (commands.size > MOST_ORDERS)
    return {
      commands: new Map(),
      faults: [`Nothing was done: a comment decides at most ${MOST_ORDERS} pull requests.`],
    }
  const faults = lines.flatMap(({ pulls, command }) =>
    pulls.length === 0 && command.verb === 'faulty' ? command.fault : [],
  )
  return { commands, faults }
}

async function unsettled(
  reach: DashboardReach,
  dashboard: Dashboard,
  post: Post,
  marked: readonly PostWithMarker[],
): Promise<DashboardCommand[]> {
  const { commands, faults } = read(post.body)
  const command = { thread: dashboard.number, id: post.id, at: post.createdAt }
  const answer = answersTo({ head: NO_COMMIT, command }, marked).at(-1)
  if (commands.size + faults.length === 0 || post.edited || (answer && isFinal(answer))) return []
  if (!(await reach.threads.mayWrite(post.author))) return []

  const kept = answer && (keptOrders.safeParse(answer.marker.data).data?.kept ?? [])
  const cards = kept
    ? new Map(kept.map(({ pull, card }) => [pull, card]))
    : cardsOn(
        await pagesShown(reach, dashboard, new Date(command.at.getTime() - TIME_TO_LOOK_MS), command.at),
      )
  const causes = new Map(readStoredCards(dashboard.body).map(({ number, cause }) => [number, cause]))
  const orders = [...commands]
    .filter(([pull]) => !kept || cards.has(pull))
    .map(([pull, each]) => ({ pull, command: each, card: cards.get(pull), cause: causes.get(pull) }))
  return [{ by: post.author, command, orders, faults: kept ? [] : faults, isAnswered: answer !== undefined }]
}

/** Oldest first. */
export async function readDashboardCommands(
  reach: DashboardReach,
  dashboard: Dashboard,
): Promise<DashboardCommand[]> {
  const { comments } = dashboard.issue
  const marked = await reach.threads.trusted(comments, readMarker)
  const found: DashboardCommand[] = []
  for (const post of comments) found.push(...(await unsettled(reach, dashboard, post, marked)))
  return found
}
