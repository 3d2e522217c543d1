// One question for each pull request with open questions, and the answer that the evidence favours.
import { decide, type Decision } from './decision.js'
import { findingKey, type TriageRow } from './rows.js'
import type { Ruling } from './earlier-posts.js'
import { openQuestionsOf } from './open-questions.js'

/** `later` leaves the question open. */
export type Choice = Ruling['verdict'] | 'later'

export interface Recommendation {
  choice: Choice
  because: string
}

export interface Question {
  number: number
  title: string
  url: string
  openQuestions: string[]
  choices: Choice[]
  recommended: Recommendation
}

export type Reply = Omit<Ruling, 'settles'>

/** Gives `undefined` for a question that stays open. */
export type Ask = (question: Question) => Promise<Reply | undefined>

/** Where the open questions of one pull request point different ways, the earliest wins. */
const CAUTION: Choice[] = ['close', 'rework', 'later', 'merge']

function aboutDuplicate({ saw }: TriageRow, number: number): Recommendation {
  const openTwins = [...saw.matchAll(/pull request (\d+), which is open/g)].map(([, twin]) => Number(twin))
  if (saw.includes('closed without a merge')) return { choice: 'close', because: 'it was turned down before' }
  if (openTwins.length === 0) return { choice: 'later', because: 'compare the two entries first' }
  return openTwins.every((twin) => twin > number)
    ? { choice: 'merge', because: 'this pull request came first' }
    : { choice: 'close', because: 'the other pull request came first' }
}

function recommend(finding: TriageRow, { pull, ledger, changes }: Decision): Recommendation {
  const hasPassed = (id: string) => ledger.some((row) => row.id === id && row.status === 'pass')
  if (finding.id === 'duplicate') return aboutDuplicate(finding, pull.number)
  if (finding.id === 'bump' || finding.id === 'changelog') {
    return hasPassed('ci') && pull.checks.some((check) => check.state === 'passed')
      ? { choice: 'merge', because: 'CI passes with the new version' }
      : { choice: 'later', because: 'no CI has tried the new version' }
  }
  if (!changes?.length || ['files', 'single-entry', 'review'].includes(finding.id)) {
    return { choice: 'later', because: 'no rule can judge this change, so read the diff first' }
  }
  return finding.id === 'activity' && !hasPassed('reachability')
    ? { choice: 'later', because: 'nothing shows that the project is alive, so visit it first' }
    : { choice: 'merge', because: 'no rule speaks against the project' }
}

export function questionOf(decision: Decision): Question | undefined {
  const { pull, role, verdict, ledger, isWithheld } = decision
  if (pull.state !== 'open' || isWithheld || (verdict !== 'human' && verdict !== 'rework')) return undefined
  const openQuestions = openQuestionsOf(ledger)
  const [recommended] = openQuestions
    .map((finding) => recommend(finding, decision))
    .sort((a, b) => CAUTION.indexOf(a.choice) - CAUTION.indexOf(b.choice))
  if (!recommended) return undefined
  const { number, title, url } = pull
  const choices: Choice[] =
    role === 'bot' ? ['merge', 'close', 'later'] : ['merge', 'rework', 'close', 'later']
  return {
    number,
    title,
    url,
    openQuestions: openQuestions.map((finding) => finding.saw),
    choices,
    recommended,
  }
}

export function withReply(decision: Decision, reply: Reply): Decision {
  const { saved, ledger } = decision
  const settles = [...(saved.ruling?.settles ?? []), ...openQuestionsOf(ledger).map(findingKey)]
  // Accepting a new open question does not take back a change that was asked for.
  const standing = reply.verdict === 'merge' ? (saved.ruling ?? reply) : reply
  return decide(decision, { ...decision, saved: { ...saved, ruling: { ...standing, settles } } })
}
