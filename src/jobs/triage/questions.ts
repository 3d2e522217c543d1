// One question for each pull request that has open ones, and what is saved of the reply.
import { readViewer } from '../../io/github/viewer.js'
import type { Session } from '../../facts/session.js'
import { recommendationFor, type Choice, type Recommendation } from './advice.js'
import type { Decision } from './decision.js'
import { openRowsOf, questionKeys } from './open-questions.js'
import type { Ruling } from './saved-state.js'
import type { Subject } from './subject.js'

export interface Question {
  number: number
  title: string
  url: string
  openQuestions: string[]
  choices: Choice[]
  recommended: Recommendation
  /** `merge` is then a maintainer's approval, on which merge mode lands this commit. */
  couldLand: boolean
}

export type Reply = Pick<Ruling, 'verdict' | 'note'>

/** Gives `undefined` for a question that stays open. */
export type Ask = (question: Question) => Promise<Reply | undefined>

export function questionOf(decision: Decision): Question | undefined {
  const { pull, role, verdict, ledger, isWithheld, couldLand = false } = decision
  if (pull.state !== 'open' || isWithheld || (verdict !== 'human' && verdict !== 'rework')) return undefined
  const recommended = recommendationFor(decision)
  if (!recommended) return undefined
  const { number, title, url } = pull
  const choices: Choice[] =
    role === 'bot' ? ['merge', 'close', 'later'] : ['merge', 'rework', 'close', 'later']
  const openQuestions = openRowsOf(ledger).map((row) => row.saw)
  return { number, title, url, openQuestions, choices, recommended, couldLand }
}

/** The pull request as it stands after `reply`. */
export async function withReply(session: Session, decision: Decision, reply: Reply): Promise<Subject> {
  const { saved, ledger, couldLand } = decision
  // Accepting a new question does not take back a change that was asked for.
  const { verdict, note } = reply.verdict === 'merge' ? (saved.ruling ?? reply) : reply
  const answers = [...new Set([...(saved.ruling?.answers ?? []), ...questionKeys(ledger)])]
  const by = verdict === 'merge' && couldLand ? await readViewer(session.github) : undefined
  const isApproval = by !== undefined && (await session.threads.mayWrite(by))
  return {
    ...decision,
    saved: { ...saved, ruling: { verdict, note, answers, settles: [], ...(isApproval && { by }) } },
    ...(isApproval && {
      decision: {
        kind: 'approve',
        pull: decision.pull.number,
        head: decision.pull.head,
        by,
        source: 'answer',
      },
    }),
  }
}
