// The answers that are a matter of judgement, and what a maintainer's ruling does to them.
import { fail, pass, type Answer } from '../../../rules/model/answer.js'
import { defineMessages } from '../../../rules/model/evidence.js'
import { rowsWith, type LiftHold } from '../../../rules/model/ledger.js'
import { rowOf, type LedgerRow } from '../../../rules/model/row.js'
import { answerKey } from './rows.js'
import type { PromptAnswer } from './saved-state.js'
import { keysAnsweredBy } from './stored-history.js'

export const ANSWER = 'answer'

const withNote = (words: string, note: string) => (note ? `${words}: ${note}` : words)

const say = defineMessages({
  accepted: () => 'a maintainer accepted it',
  turnedDown: ({ note }: { note: string }) => withNote('a maintainer turned it down', note),
  changeAsked: ({ note }: { note: string }) => withNote('a maintainer asks for a change', note),
  decided: (data: { reason: string; key: string }) => `a maintainer has decided: ${data.reason}`,
})

/** The other gates want something done on GitHub, such as approving CI, and no answer would do it. */
export const openRowsOf = (ledger: readonly LedgerRow[]): LedgerRow[] =>
  rowsWith('human', ledger).filter(({ kind, id }) => kind === 'rule' || id === 'closing' || id === 'approval')

const keysOf = ({ id, parts }: LedgerRow) => rowsWith('human', parts).map((part) => answerKey(id, part))

/** The keys of all that a ruling given now answers: what is open, and what has been decided. */
export const questionKeys = (ledger: readonly LedgerRow[]): string[] => [
  ...ledger.flatMap(({ parts }) =>
    parts.flatMap(({ code, data }) => (code === 'decided' ? String(data.key) : [])),
  ),
  ...openRowsOf(ledger).flatMap(keysOf),
]

/** A ruling settles the questions that it was asked about. Whatever else holds the pull request still does. */
export function liftByAnswer(ruling: PromptAnswer, ledger: readonly LedgerRow[]): LiftHold {
  const settled = keysAnsweredBy(ruling, openRowsOf(ledger).map(keysOf))
  return ({ id }, answer) => {
    const key = answerKey(id, answer)
    return settled.includes(key) ? say.decided({ reason: answer.saw, key }) : undefined
  }
}

function answerOf({ verdict, note }: PromptAnswer): Answer {
  if (verdict === 'merge') return pass(say.accepted())
  return fail(verdict, verdict === 'close' ? say.turnedDown({ note }) : say.changeAsked({ note }))
}

export const answerRows = (ruling: PromptAnswer | undefined): LedgerRow[] =>
  ruling
    ? [
        rowOf(
          { kind: 'gate', id: ANSWER, required: 'a maintainer’s consent', otherwise: { remedy: '' } },
          answerOf(ruling),
        ),
      ]
    : []
