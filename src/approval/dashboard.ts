// Finds the dashboard, and tells the ticks that count from those that do not.
import type { GitHub } from '../io/github/client.js'
import { listEditedIssues, readEditedIssue, type EditedIssue } from '../io/github/edited-issues.js'
import type { Threads } from '../io/github/threads.js'
import { isListkeeper } from '../io/github/viewer.js'
import { isSameBox, looksLikeDashboard, readBoxes, unticked, type Box } from './boxes.js'

export interface Dashboard {
  number: number
  title: string
  /** As it stands on GitHub. */
  body: string
  /** In the order of the page. Each ticked one has `by`; a tick that does not count is off, with a note. */
  boxes: Box[]
}

/** What an `issues: edited` event says. */
export interface IssueEdit {
  number: number
  sender: string
  before: string
  after: string
}

interface Reach {
  github: GitHub
  threads: Threads
}

const isTickedIn = (body: string, box: Box) =>
  readBoxes(body).some((other) => other.isTicked && isSameBox(box, other))

/** Who answers for a tick: the event that made it knows best, and otherwise there is the last editor alone. */
async function tickerOf(box: Box, issue: EditedIssue, threads: Threads, edit: IssueEdit | undefined) {
  const editor = issue.editor ?? issue.author
  const isPerson = await threads.hasWriteAccess(editor)
  if (edit?.number === issue.number) {
    const [before, after] = [isTickedIn(edit.before, box), isTickedIn(edit.after, box)]
    if (after && !before) return edit.sender
    // It was taken off while Listkeeper was rewriting the page.
    if (before && !after && !isPerson) return undefined
  }
  return isPerson || isListkeeper(editor, issue.viewer) ? (box.by ?? editor) : editor
}

async function dashboardOf(issue: EditedIssue, threads: Threads, edit?: IssueEdit): Promise<Dashboard> {
  const verified = async (box: Box): Promise<Box> => {
    if (!box.isTicked) return box
    const by = await tickerOf(box, issue, threads, edit)
    if (by === undefined) return unticked(box, 'The tick was taken back.')
    return (await threads.hasWriteAccess(by))
      ? { ...box, by }
      : unticked(box, `The tick did not count: ${by} edited the page, and is no person with write access.`)
  }
  const { number, title, body } = issue
  return { number, title, body, boxes: await Promise.all(readBoxes(body).map(verified)) }
}

/** The oldest open one that Listkeeper, or someone with write access, has opened. */
export async function readDashboard(
  { github, threads }: Reach,
  edit?: IssueEdit,
): Promise<Dashboard | undefined> {
  for await (const issue of listEditedIssues(github)) {
    if (!looksLikeDashboard(issue.body)) continue
    if (isListkeeper(issue.author, issue.viewer) || (await threads.hasWriteAccess(issue.author)))
      return dashboardOf(issue, threads, edit)
  }
  return undefined
}

/** For the last look before a write. Gives `undefined` if it has been closed, or is a dashboard no more. */
export async function rereadDashboard(
  { github, threads }: Reach,
  { number }: Dashboard,
  edit?: IssueEdit,
): Promise<Dashboard | undefined> {
  const issue = await readEditedIssue(github, number)
  return issue.isOpen && looksLikeDashboard(issue.body) ? dashboardOf(issue, threads, edit) : undefined
}

export const PUSHED_SINCE = 'A commit was pushed after the tick, so look at it again.'

/** The box for a new page. It keeps the tick and the note of the old one, while the commit is the same. */
export function carriedOver(fresh: Pick<Box, 'says' | 'number' | 'head'>, old: Dashboard | undefined): Box {
  const box = { says: fresh.says, number: fresh.number, head: fresh.head, isTicked: false }
  const earlier = old?.boxes.find(({ says, number }) => says === box.says && number === box.number)
  if (earlier?.head === box.head) return earlier
  return earlier?.isTicked ? unticked(box, PUSHED_SINCE) : box
}
