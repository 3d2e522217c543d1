// What to recommend to a maintainer: the most cautious of what the open answers advise.
import { advise, type Advice, type Circumstances } from '../../../rules/model/advice.js'
import { daysBetween } from '../../../rules/model/days.js'
import { rowsWith } from '../../../rules/model/ledger.js'
import { meaningOf } from '../../../rules/model/meaning.js'
import type { LedgerRow } from '../../../rules/model/row.js'
import type { Assessment } from './assessment.js'
import { openRowsOf } from './open-questions.js'

export type Recommendation = Advice
export type PromptChoice = Advice['choice']

/** Where the questions of one pull request point different ways, the earliest wins. */
const CAUTION: PromptChoice[] = ['close', 'rework', 'later', 'merge']
const NO_ADVICE = advise.later('no rule can judge this, so read the diff first')

export const twinsOf = (ledger: readonly LedgerRow[]): number[] =>
  ledger.flatMap(({ parts }) =>
    parts.flatMap(({ code, data }) => (code === 'openTwin' ? Number(data.pull) : [])),
  )

function circumstancesOf({ pull, ledger, changes = [], twins }: Assessment): Circumstances {
  const hasPassed = (id: string) => ledger.some((row) => row.id === id && row.status === 'pass')
  return {
    number: pull.number,
    kinds: changes.map(({ kind }) => kind),
    hasPassed,
    isTested: hasPassed('ci') && pull.checks.some((check) => check.state === 'passed'),
    twin(number) {
      const twin = twins?.find((other) => other.pull.number === number)
      return twin && { verdict: twin.verdict, daysOpen: daysBetween(twin.pull.createdAt, new Date()) }
    },
  }
}

/** Gives `undefined` where nothing is open. */
export const recommendationFor = (assessment: Assessment): Advice | undefined =>
  openRowsOf(assessment.ledger)
    .flatMap((row) =>
      rowsWith('human', row.parts).map((part) => {
        const { advice = NO_ADVICE } = meaningOf(row, part)
        return typeof advice === 'function' ? advice(part.data, circumstancesOf(assessment)) : advice
      }),
    )
    .sort((a, b) => CAUTION.indexOf(a.choice) - CAUTION.indexOf(b.choice))[0]
