// Brings the one issue up to date, after a pass over the whole queue or over a part of it.
import { inTurn } from '../../../io/disk/turns.js'
import { fileIssue, hasIssuesOff } from '../../../io/github/issues.js'
import type { PullOutline } from '../../../io/github/open-pulls.js'
import type { Session } from '../../../facts/session.js'
import { readDashboard, rewriteDashboard, type Dashboard } from '../../../approval/dashboard.js'
import type { Policy } from '../../../policy/policy.js'
import type { Card } from '../../../report/card/card.js'
import { renderCard } from '../../../report/card/markdown.js'
import { digestOf } from '../../../report/post.js'
import type { ActionLog } from '../action-log.js'
import { isOursToTriage } from '../collect.js'
import { dashboardItemsOf } from './items.js'
import { dashboardPageOf } from './page.js'

const TITLE = 'Listkeeper dashboard'

export interface PassResult {
  branch: string
  policy: Policy
  cards: readonly Card[]
  /** Given by a pass that had nothing to judge, whose listing is therefore still fresh. */
  open?: readonly PullOutline[] | undefined
}

const hasBoxFor = (dashboard: Dashboard | undefined, number: number) =>
  dashboard?.boxes.some((box) => box.number === number && (box.isTicked || box.note)) ?? false

async function update(session: Session, result: PassResult, actionLog: ActionLog) {
  const { branch, policy, cards } = result
  const { github } = session
  // Both are read afresh: while the pass ran, pull requests came and went, and another run may have filed the page.
  if (!result.open) session.queue.refresh()
  const [known, open] = await Promise.all([readDashboard(session), session.queue.outlines()])
  const judged = new Map(
    cards.map((card) => [card.number, { verdict: card.verdict, card: renderCard(card) }]),
  )
  const pageAfter = (old: Dashboard | undefined) => {
    const pulls = open.filter(
      (pull) => isOursToTriage(pull, branch, policy.triage) || hasBoxFor(old, pull.number),
    )
    // Ticks from before approvals were turned off mean nothing.
    const last = old && policy.merge.approval === 'off' ? { ...old, boxes: [] } : old
    return dashboardPageOf(dashboardItemsOf(pulls, judged, last), policy.merge)
  }
  if (!known) {
    const { number } = await fileIssue(github, { title: TITLE, body: pageAfter(undefined), labels: [] })
    session.remembered.dashboard = number
    actionLog.notes.push(`Opened the dashboard, issue ${number}.`)
    return
  }
  await rewriteDashboard(session, known, pageAfter)
}

export async function updateDashboard(
  session: Session,
  result: PassResult,
  actionLog: ActionLog,
): Promise<void> {
  try {
    await inTurn(digestOf([session.github.repository, TITLE]), () => update(session, result, actionLog))
  } catch (error) {
    if (!hasIssuesOff(error)) throw error
    actionLog.notes.push('There is no dashboard, because the repository has issues turned off.')
  }
}
