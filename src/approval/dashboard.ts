// Finds the dashboard, tells the ticks that count from those that do not, and rewrites it without losing one.
import type { CacheContent } from '../io/github/cache.js'
import { listEditedIssues, type EditedIssue } from '../io/github/edited-issues.js'
import { isGitHubError } from '../io/github/errors.js'
import { readIssueHistory, withAllComments, type IssueHistory } from '../io/github/issue-history.js'
import { editIssue } from '../io/github/issues.js'
import { isListkeeper } from '../io/github/viewer.js'
import { looksLikeDashboard, unticked, type Box } from './boxes.js'
import { lookBack, type PageReach } from './page-history.js'
import { rewritesIn, sinceLastRewrite, stamped, unstamped } from './revisions.js'
import { replayTicks } from './ticks.js'

export interface Dashboard {
  number: number
  title: string
  /** As Listkeeper last wrote it. No edit but a tick, and the words behind it, outlasts the next rewrite. */
  body: string
  /** Each ticked one has `by`; a tick that does not count is off, with a note. */
  boxes: Box[]
  /** As it stands on GitHub. */
  issue: IssueHistory
}

/** What an `issues: edited` event says. */
export interface IssueEdit {
  number: number
  before: string
  after: string
}

export interface DashboardReach extends PageReach {
  remembered: CacheContent
}

const isDashboard = async ({ threads }: DashboardReach, { isOpen, body, author, viewer }: EditedIssue) =>
  isOpen && looksLikeDashboard(body) && (isListkeeper(author, viewer) || threads.hasWriteAccess(author))

async function readIssue(
  reach: DashboardReach,
  number: number,
  known?: IssueHistory,
): Promise<Dashboard | undefined> {
  const latest = await readIssueHistory(reach.github, number, known)
  if (!(await isDashboard(reach, latest))) return undefined
  const { found, issue } = await lookBack(
    reach,
    await withAllComments(reach.github, latest, known),
    sinceLastRewrite,
  )
  if (!found) return undefined
  const verified = async (box: Box): Promise<Box> =>
    box.by === undefined || (await reach.threads.hasWriteAccess(box.by))
      ? box
      : unticked(box, `The tick did not count: ${box.by} made it, and is no person with write access.`)
  const boxes = await Promise.all(replayTicks(found.rewrite, found.edits).map(verified))
  reach.remembered.dashboard = number
  return { number, title: issue.title, body: unstamped(found.rewrite.body), boxes, issue }
}

function unlessDeleted(error: unknown): undefined {
  if (!isGitHubError(error, 'missing')) throw error
}

/** The oldest open one that Listkeeper, or someone with write access, has opened. */
export async function readDashboard(reach: DashboardReach): Promise<Dashboard | undefined> {
  const { dashboard: last } = reach.remembered
  const known = last && (await readIssue(reach, last).catch(unlessDeleted))
  if (known) return known
  for await (const issue of listEditedIssues(reach.github)) {
    if (await isDashboard(reach, issue)) return readIssue(reach, issue.number)
  }
  return undefined
}

/** For the last look before a write. Gives `undefined` if it has been closed, or is a dashboard no more. */
export const rereadDashboard = (
  reach: DashboardReach,
  { number, issue }: Dashboard,
): Promise<Dashboard | undefined> => readIssue(reach, number, issue)

/** The pages that Listkeeper showed between two times, oldest first. There are none if the history has forgotten them. */
export async function pagesShown(
  reach: DashboardReach,
  { issue }: Dashboard,
  from: Date,
  to: Date,
): Promise<string[]> {
  const { found = [] } = await lookBack(reach, issue, (revisions, isWhole) => {
    const rewrites = rewritesIn(revisions, isWhole).filter(({ at, role }) => at <= to && role !== 'other')
    const first = rewrites.findLastIndex(({ at }) => at <= from)
    return first >= 0 || isWhole ? rewrites.slice(Math.max(0, first)) : undefined
  })
  return found.map(({ body }) => body)
}

/** Writes the page that `pageAfter` makes of the latest one, unless that is `undefined` or changes nothing. */
export async function rewriteDashboard(
  reach: DashboardReach,
  known: Dashboard,
  pageAfter: (old: Dashboard) => string | undefined,
): Promise<void> {
  const changed = (old: Dashboard | undefined) => {
    const page = old && pageAfter(old)
    return page && unstamped(page) !== unstamped(old.issue.body) ? stamped(page, old.issue.body) : undefined
  }
  if (!changed(known)) return
  await reach.github.untilWritable()
  await editIssue(reach.github, known.number, async () => changed(await rereadDashboard(reach, known)))
}

export const PUSHED_SINCE = 'A commit was pushed after the tick, so look at it again.'

/** The box for a new page. It keeps the tick, the words and the note of the old one, while the commit is the same. */
export function carriedOver(
  { says, number, head }: Pick<Box, 'says' | 'number' | 'head'>,
  old: Pick<Dashboard, 'boxes'> | undefined,
): Box {
  const box = { says, number, head, isTicked: false }
  const earlier = old?.boxes.filter((other) => other.says === says && other.number === number) ?? []
  const isVoided = earlier.some((other) => other.isTicked && other.head !== head)
  const same = earlier.find((other) => other.head === head)
  return isVoided && !same?.isTicked ? unticked(box, PUSHED_SINCE) : (same ?? box)
}
