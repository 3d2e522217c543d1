// A decision as the JSON report gives it.
import type { Card } from '../../report/card/card.js'
import type { Result } from '../../report/result.js'
import type { ActionLog } from './action-log.js'
import type { Decision } from './decision.js'
import { confidenceOf } from './documents.js'
import { maintainerAction } from './maintainer-actions.js'
import { questionOf, type Question } from './questions.js'
import { authorItems } from './rows.js'

/** Each key here is in schema 1 for good. */
const questionAsJson = ({ number, title, url, openQuestions, choices, recommended }: Question) => ({
  number,
  title,
  url,
  openQuestions,
  choices,
  recommended,
})

export function resultOf(decision: Decision, card: Card | undefined, actionLog: ActionLog): Result {
  const { home, pull, changes = [], verdict, ledger, role } = decision
  const { number, title, url, head } = pull
  const question = questionOf(decision)
  const details = {
    role,
    group: card?.group ?? null,
    about: card?.about ?? null,
    confidence: confidenceOf(decision),
    authorItems: authorItems(ledger).map((item) => item.saw),
    forMaintainer: maintainerAction(decision) ?? null,
    question: question ? questionAsJson(question) : null,
    actions: actionLog.actions.get(number) ?? [],
    issuesFiled: actionLog.issues.flatMap((issue) => (issue.pull === number && issue.number) || []),
  }
  return { number, title, url, head, tip: home.tip, changes, verdict, ledger, details }
}
