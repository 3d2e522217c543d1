// An assessment as the JSON report gives it.
import type { Card } from '../../report/card/card.js'
import type { Result } from '../../report/result.js'
import type { ActionLog } from './action-log.js'
import type { Assessment } from './assessment.js'
import { confidenceOf } from './documents.js'
import { maintainerAction } from './maintainer-actions.js'
import { questionOf, type TriageQuestion } from './questions.js'
import { authorItems } from './rows.js'

/** Each key here is in schema 1 for good. */
const questionAsJson = ({ number, title, url, openQuestions, choices, recommended }: TriageQuestion) => ({
  number,
  title,
  url,
  openQuestions,
  choices,
  recommended,
})

export function resultOf(assessment: Assessment, card: Card | undefined, actionLog: ActionLog): Result {
  const { home, pull, changes = [], verdict, ledger, role } = assessment
  const { number, title, url, head } = pull
  const question = questionOf(assessment)
  const details = {
    role,
    group: card?.group ?? null,
    about: card?.about ?? null,
    confidence: confidenceOf(assessment),
    authorItems: authorItems(ledger).map((item) => item.saw),
    forMaintainer: maintainerAction(assessment) ?? null,
    question: question ? questionAsJson(question) : null,
    actions: actionLog.actions.get(number) ?? [],
    issuesFiled: actionLog.issues.flatMap((issue) => (issue.pull === number && issue.number) || []),
  }
  return { number, title, url, head, tip: home.tip, changes, verdict, ledger, details }
}
