// One question for each pull request that has open ones, and what is saved of the reply.
import { rowsWith } from '../../../rules/model/ledger.js'
import { readViewer } from '../../io/github/viewer.js'
import type { Session } from '../../facts/session.js'
import { recommendationFor, type PromptChoice, type Recommendation } from './advice.js'
import type { Assessment } from './assessment.js'
import { openRowsOf, questionKeys } from './open-questions.js'
import type { PromptAnswer } from './saved-state.js'
import type { TriagedPull } from './triaged-pull.js'

export interface TriageQuestion {
  number: number
  title: string
  url: string
  openQuestions: string[]
  choices: PromptChoice[]
  recommended: Recommendation
  /** `merge` is then a maintainer's approval, on which merge mode lands this commit. */
  couldLand: boolean
}

export type TypedAnswer = Pick<PromptAnswer, 'verdict' | 'note'>

/** Gives `undefined` for a question that stays open. */
export type Ask = (question: TriageQuestion) => Promise<TypedAnswer | undefined>

export function questionOf(assessment: Assessment): TriageQuestion | undefined {
  const { pull, role, verdict, ledger, isWithheld, couldLand = false } = assessment
  if (pull.state !== 'open' || isWithheld || (verdict !== 'human' && verdict !== 'rework')) return undefined
  const recommended = recommendationFor(assessment)
  if (!recommended) return undefined
  const { number, title, url } = pull
  const choices: PromptChoice[] =
    role === 'bot' ? ['merge', 'close', 'later'] : ['merge', 'rework', 'close', 'later']
  const open = openRowsOf(ledger)
  // An approval settles every hold that is left, so the prompt names each.
  const settled = couldLand ? rowsWith('human', ledger).filter((row) => !open.includes(row)) : []
  const openQuestions = [...open, ...settled].map((row) => row.saw)
  return { number, title, url, openQuestions, choices, recommended, couldLand }
}

/** The pull request as it stands after `reply`. */
export async function withReply(
  session: Session,
  assessment: Assessment,
  reply: TypedAnswer,
): Promise<TriagedPull> {
  const { saved, ledger, couldLand } = assessment
  // Accepting a new question does not take back a change that was asked for.
  const { verdict, note } = reply.verdict === 'merge' ? (saved.ruling ?? reply) : reply
  const answers = [...new Set([...(saved.ruling?.answers ?? []), ...questionKeys(ledger)])]
  const by = verdict === 'merge' && couldLand ? await readViewer(session.github) : undefined
  const isApproval = by !== undefined && (await session.threads.mayWrite(by))
  return {
    ...assessment,
    saved: { ...saved, ruling: { verdict, note, answers, settles: [], ...(isApproval && { by }) } },
    ...(isApproval && {
      decision: {
        kind: 'approve',
        pull: assessment.pull.number,
        head: assessment.pull.head,
        by,
        source: 'answer',
      },
    }),
  }
}
