// The answer that the evidence favours. `merge` takes evidence for the project, not just a lack of any against it.
import type { Answer } from '../../../rules/model/answer.js'
import { daysBetween } from '../../../rules/model/days.js'
import type { LedgerRow } from '../../../rules/model/row.js'
import type { Decision } from './decision.js'
import { openRowsOf } from './open-questions.js'
import { requestsChanges, rowsWith } from './rows.js'
import type { Ruling } from './saved-state.js'

/** `later` leaves the question open. */
export type Choice = Ruling['verdict'] | 'later'

export interface Recommendation {
  choice: Choice
  because: string
}

/** Where the questions of one pull request point different ways, the earliest wins. */
const CAUTION: Choice[] = ['close', 'rework', 'later', 'merge']
/** So long may the author of an older twin take to mend it, and stay first. */
const PATIENCE_DAYS = 30

const merge = (because: string): Recommendation => ({ choice: 'merge', because })
const close = (because: string): Recommendation => ({ choice: 'close', because })
const later = (because: string): Recommendation => ({ choice: 'later', because })

const hasPassed = ({ ledger }: Decision, id: string) =>
  ledger.some((row) => row.id === id && row.status === 'pass')

export const twinsOf = (ledger: readonly LedgerRow[]): number[] =>
  ledger.flatMap(({ parts }) =>
    parts.flatMap(({ code, data }) => (code === 'openTwin' ? Number(data.pull) : [])),
  )

function aboutTwin(number: number, { pull, twins }: Decision): Recommendation {
  if (number > pull.number) return merge('this pull request came first')
  const twin = twins?.find((other) => other.pull.number === number)
  if (!twin || twin.verdict === 'pending') return later(`compare it with pull request ${number} first`)
  if (!requestsChanges(twin.verdict)) return close(`pull request ${number} came first, and is sound`)
  if (twin.verdict === 'close') return merge(`pull request ${number} came first, but is to be closed`)
  return daysBetween(twin.pull.createdAt, new Date()) > PATIENCE_DAYS
    ? merge(`pull request ${number} came first, but is old, and still has faults`)
    : later(`pull request ${number} came first, and its author may yet mend it`)
}

function aboutDuplicate({ code, data }: Answer, decision: Decision): Recommendation {
  if (code === 'turnedDown' || code === 'removalRefused') return close('it was turned down before')
  if (code === 'objectedTo') return close('a maintainer objected to it before')
  return code === 'openTwin' ? aboutTwin(Number(data.pull), decision) : later('compare the two entries first')
}

function about(id: string, answer: Answer, decision: Decision): Recommendation {
  switch (id) {
    case 'duplicate':
      return aboutDuplicate(answer, decision)
    case 'approval':
      if (decision.changes?.every(({ kind }) => kind !== 'add')) return merge('every change is proven')
      return hasPassed(decision, 'activity')
        ? merge('it keeps every rule, and its repository is alive')
        : later('no rule knows the project, so visit it first')
    case 'bump':
    case 'changelog':
      return hasPassed(decision, 'ci') && decision.pull.checks.some((check) => check.state === 'passed')
        ? merge('CI passes with the new version')
        : later('no CI has tried the new version')
    case 'activity':
      return later('nothing shows that the project is alive, so visit it first')
    case 'reachability':
      return answer.status === 'unknown' && hasPassed(decision, 'activity')
        ? merge('its repository is alive, though its site could not be checked')
        : later('its site could not be checked, so visit it first')
    case 'single-entry':
      return later(answer.code === 'edited' ? 'compare the two wordings' : 'read the diff first')
    case 'section':
    case 'standing':
      return later('the policy leaves this to your taste')
    default:
      return later('no rule can judge this, so read the diff first')
  }
}

/** Gives `undefined` where nothing is open. */
export const recommendationFor = (decision: Decision): Recommendation | undefined =>
  openRowsOf(decision.ledger)
    .flatMap(({ id, parts }) => rowsWith('human', parts).map((part) => about(id, part, decision)))
    .sort((a, b) => CAUTION.indexOf(a.choice) - CAUTION.indexOf(b.choice))[0]
