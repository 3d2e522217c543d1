// The short list that a pass leaves the maintainer. What authors owe is in their posts, and not here.
import { rowsWith } from '../../../rules/model/ledger.js'
import { allOf, count, quote } from '../../../rules/model/phrases.js'
import type { Verdict } from '../../../rules/model/verdict.js'
import { stoppedEarly } from '../../facts/long-queue/order.js'
import type { Card } from '../../report/card/card.js'
import { overviewOfCards } from '../../report/card/overview.js'
import { forMarkdown, shortened } from '../../report/escape.js'
import { captionedList, pullAsMarkdown } from '../../report/overview.js'
import type { RunRecord } from '../../report/record.js'
import type { Assessment } from './assessment.js'
import type { ActionLog } from './action-log.js'
import { maintainerAction, recommendationText, VERBS } from './maintainer-actions.js'
import { questionOf } from './questions.js'
import { resultOf } from './result.js'

export interface PassOutcome {
  assessments: Assessment[]
  /** Of those that are open. */
  cards?: Card[]
  /** How many open pull requests the pass left out. */
  leftOut: number
  actionLog: ActionLog
}

/** Plain text about one pull request. */
interface Line {
  about: Assessment
  lead?: string
  text: string
}

/** The document has the rest. */
const LONGEST_REASON = 300

const briefly = (reason: string) =>
  reason.length > LONGEST_REASON ? shortened(reason, LONGEST_REASON) : reason.replace(/\.?$/, '.')

const TALLIED: [words: string, verdicts: Verdict[]][] = [
  ['to close', ['close']],
  ['to judge', ['human']],
  ['to merge', ['merge']],
  ['with the author', ['blocked', 'rework']],
  ['pending', ['pending']],
]

function tally({ assessments, leftOut, actionLog }: PassOutcome): string {
  const open = assessments.filter(({ pull }) => pull.state === 'open')
  const parts = TALLIED.flatMap(([words, verdicts]) => {
    const { length } = open.filter(({ verdict }) => verdicts.includes(verdict))
    return length > 0 ? [`${length} ${words}`] : []
  })
  const found =
    open.length > 0
      ? `Triaged ${count(open.length, 'pull request')}: ${allOf(parts)}`
      : 'No open pull request was triaged'
  const skipped = leftOut > 0 ? `; ${leftOut} left out` : ''
  return `${found}${skipped}.${actionLog.isDryRun ? ' This was a dry run, so nothing was written to GitHub.' : ''}`
}

function forMaintainer({ assessments }: PassOutcome): Line[] {
  const lines = assessments.flatMap((about) => {
    const action = maintainerAction(about)
    const question = questionOf(about)
    const text =
      action && (question ? `${briefly(action.why)} ${recommendationText(question)}` : briefly(action.why))
    return action && text ? [{ about, lead: action.verb, text }] : []
  })
  return lines.sort((a, b) => VERBS.indexOf(a.lead) - VERBS.indexOf(b.lead))
}

/** Those on pull requests that are with their authors. The others stand in their `judge` lines. */
const sideQuestions = ({ assessments }: PassOutcome): Line[] =>
  assessments.flatMap((about) => {
    const question = about.verdict === 'rework' && questionOf(about)
    return question
      ? [
          {
            about,
            lead: 'question',
            text: `${briefly(question.openQuestions.join('; '))} ${recommendationText(question)}`,
          },
        ]
      : []
  })

const actions = ({ assessments, actionLog }: PassOutcome): Line[] =>
  assessments.flatMap((about) => {
    const done = actionLog.actions.get(about.pull.number)
    return done ? [{ about, text: `${done.join('; ')}.` }] : []
  })

const awaitsCi = ({ ledger }: Assessment) => rowsWith('pending', ledger).some((row) => row.id === 'ci')

const pending = (assessments: readonly Assessment[]): Line[] =>
  assessments
    .filter(({ verdict }) => verdict === 'pending')
    .map((about) => ({
      about,
      text: `${rowsWith('pending', about.ledger)
        .map((row) => row.saw)
        .join('; ')}.`,
    }))

function notes({ assessments, actionLog }: PassOutcome): string[] {
  const { size } = actionLog.postponed
  const { shortfall, unfinished } = actionLog
  return [
    ...assessments
      .filter(({ pull }) => pull.state !== 'open')
      .map(({ pull }) => `Pull request ${pull.number} is ${pull.state}, so it was left alone.`),
    ...actionLog.notes,
    ...(size > 0 ? [`${count(size, 'post')} must wait for the next pass, as max-posts says.`] : []),
    ...(shortfall ? [stoppedEarly(unfinished.size, shortfall)] : []),
  ]
}

const asText = ({ about: { pull }, lead = '', text }: Line) =>
  `  ${lead.padEnd(8)} #${pull.number} ${quote(pull.title)}: ${text}`

const asMarkdown = ({ about: { pull }, lead, text }: Line) =>
  `${lead ? `**${lead}** ` : ''}${pullAsMarkdown(pull)} ${forMarkdown(`${quote(pull.title)}: ${text}`)}`

function summarySections(outcome: PassOutcome): string[] {
  const { assessments, actionLog } = outcome
  const issues = actionLog.issues.map(
    ({ number, title, pull }) => `${number > 0 ? `#${number} ` : ''}${forMarkdown(title)}, from #${pull}`,
  )
  const lists: [heading: string, items: string[]][] = [
    ['For you', forMaintainer(outcome).map(asMarkdown)],
    ['Questions that can wait for the author', sideQuestions(outcome).map(asMarkdown)],
    [
      actionLog.isDryRun ? 'Actions that a real pass would take' : 'Actions taken',
      actions(outcome).map(asMarkdown),
    ],
    ['Awaiting CI', pending(assessments.filter(awaitsCi)).map(asMarkdown)],
    [
      'Pending for other reasons',
      pending(assessments.filter((assessment) => !awaitsCi(assessment))).map(asMarkdown),
    ],
    [actionLog.isDryRun ? 'Issues that a real pass would file' : 'Issues filed', issues],
  ]
  return [
    tally(outcome),
    ...overviewOfCards(outcome.cards ?? []),
    ...lists.flatMap(([heading, items]) => captionedList(heading, items)),
  ]
}

/** Puts the pass into `record`. With `logsLedgers`, the log has every ledger before the short list. */
export function report(
  outcome: PassOutcome,
  record: RunRecord,
  { logsLedgers }: { logsLedgers: boolean },
): void {
  const cards = new Map(outcome.cards?.map((card) => [card.number, card]))
  for (const result of outcome.assessments.map((assessment) =>
    resultOf(assessment, cards.get(assessment.pull.number), outcome.actionLog),
  )) {
    if (logsLedgers) record.add(result)
    else record.results.push(result)
  }
  record.summarisesLedgers = false
  record.sections.push(...summarySections(outcome))
  for (const line of [tally(outcome), ...[...forMaintainer(outcome), ...sideQuestions(outcome)].map(asText)])
    record.log(line)
  for (const note of notes(outcome)) record.note(note)
}
