// Brings the one issue up to date, after a pass over the whole queue or over a part of it.
import { factsUnder } from '../../../../rules/activity/forges.js'
import { inTurn } from '../../../io/disk/turns.js'
import { editIssue, fileIssue, hasIssuesOff } from '../../../io/github/issues.js'
import type { PullOutline } from '../../../io/github/open-pulls.js'
import type { Session } from '../../../facts/session.js'
import { readDashboard, rereadDashboard, type Dashboard } from '../../../approval/dashboard.js'
import type { Policy } from '../../../policy/policy.js'
import { keyOf } from '../../../report/post.js'
import type { ActionLog } from '../action-log.js'
import { isOursToTriage } from '../collect.js'
import type { Decision } from '../decision.js'
import { cardOf, groupOf } from './card.js'
import { itemsOf, type Standing } from './items.js'
import { pageOf } from './page.js'
import { withPlainEndings } from './stored-cards.js'

const TITLE = 'Listkeeper dashboard'

export interface PassResult {
  branch: string
  policy: Policy
  decisions: readonly Decision[]
  /** Given by a pass that had nothing to judge, whose listing is therefore still fresh. */
  open?: readonly PullOutline[] | undefined
}

const hasBoxFor = (dashboard: Dashboard | undefined, number: number) =>
  dashboard?.boxes.some((box) => box.number === number && (box.isTicked || box.note)) ?? false

async function standingsOf(session: Session, decisions: readonly Decision[], known: Dashboard | undefined) {
  const standingOf = async (decision: Decision): Promise<[number, Standing]> => {
    const { home, pull, policy, verdict } = decision
    const facts = factsUnder(policy.rulesUnder([]), session.factsAt(home.tip, []))
    const isShown = groupOf(decision) !== 'elsewhere' || hasBoxFor(known, pull.number)
    const card = isShown ? await cardOf(decision, facts) : undefined
    return [pull.number, { head: pull.head, verdict, card }]
  }
  return new Map(await Promise.all(decisions.map(standingOf)))
}

async function update(session: Session, result: PassResult, actionLog: ActionLog) {
  const { branch, policy, decisions } = result
  const { github } = session
  // Both are read afresh: while the pass ran, pull requests came and went, and another run may have filed the page.
  if (!result.open) session.queue.refresh()
  const [known, open] = await Promise.all([readDashboard(session), session.queue.outlines()])
  const standings = await standingsOf(session, decisions, known)
  const pageAfter = (old: Dashboard | undefined) => {
    const pulls = open.filter(
      (pull) => isOursToTriage(pull, branch, policy.triage) || hasBoxFor(old, pull.number),
    )
    return pageOf(itemsOf(pulls, standings, old), policy.merge)
  }
  if (!known) {
    const { number } = await fileIssue(github, { title: TITLE, body: pageAfter(undefined), labels: [] })
    actionLog.notes.push(`Opened the dashboard, issue ${number}.`)
    return
  }
  const changed = (old: Dashboard | undefined) => {
    const page = old && pageAfter(old)
    return old && page !== withPlainEndings(old.body) ? page : undefined
  }
  // GitHub cannot pin an edit to what was read, so nothing slow comes between the last read and the write.
  if (changed(known))
    await editIssue(github, known.number, async () => changed(await rereadDashboard(session, known)))
}

export async function updateDashboard(
  session: Session,
  result: PassResult,
  actionLog: ActionLog,
): Promise<void> {
  try {
    await inTurn(keyOf([session.github.repository, TITLE]), () => update(session, result, actionLog))
  } catch (error) {
    if (!hasIssuesOff(error)) throw error
    actionLog.notes.push('There is no dashboard, because the repository has issues turned off.')
  }
}
