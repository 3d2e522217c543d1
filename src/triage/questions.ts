// One question for each pull request that has open ones, and what is saved of the reply.
import { recommendationFor, type Choice, type Recommendation } from './advice.js'
import type { Decision } from './decision.js'
import { openRowsOf, questionKeys } from './open-questions.js'
import type { Ruling, SavedState } from './saved-state.js'

export interface Question {
  number: number
  title: string
  url: string
  openQuestions: string[]
  choices: Choice[]
  recommended: Recommendation
}

export type Reply = Pick<Ruling, 'verdict' | 'note'>

/** Gives `undefined` for a question that stays open. */
export type Ask = (question: Question) => Promise<Reply | undefined>

export function questionOf(decision: Decision): Question | undefined {
  const { pull, role, verdict, ledger, isWithheld } = decision
  if (pull.state !== 'open' || isWithheld || (verdict !== 'human' && verdict !== 'rework')) return undefined
  const recommended = recommendationFor(decision)
  if (!recommended) return undefined
  const { number, title, url } = pull
  const choices: Choice[] =
    role === 'bot' ? ['merge', 'close', 'later'] : ['merge', 'rework', 'close', 'later']
  const openQuestions = openRowsOf(ledger).map((row) => row.saw)
  return { number, title, url, openQuestions, choices, recommended }
}

export function savedWith(reply: Reply, { saved, ledger }: Decision): SavedState {
  // Accepting a new question does not take back a change that was asked for.
  const { verdict, note } = reply.verdict === 'merge' ? (saved.ruling ?? reply) : reply
  const answers = [...new Set([...(saved.ruling?.answers ?? []), ...questionKeys(ledger)])]
  return { ...saved, ruling: { verdict, note, answers, settles: [] } }
}
