// The result of a backtest, and the figures that the text, the page and the JSON all draw from it.
import { failedRules, type Judgement } from '../../rules/model/ledger.js'
import { count } from '../../rules/model/phrases.js'
import type { PolicyAdvice } from './backtest-advice.js'
import type { SuggestedSections } from './card/card.js'
import { judgementAsJson } from './json.js'

export const OUTCOMES = ['taken-unchanged', 'taken-edited', 'open', 'not-taken'] as const

export type PastOutcome = (typeof OUTCOMES)[number]

export interface Replayed extends Pick<Judgement, 'number' | 'head' | 'changes' | 'verdict' | 'ledger'> {
  base: string | undefined
  subject: string
  outcome: PastOutcome
  /** The kinds of fault that a repair mends. The ledger is then that of the mended list. */
  mended: string[]
  about: SuggestedSections
}

export interface Backtest {
  name: string
  /** The repository's page, if a remote says where it is. */
  url: string | undefined
  branch: string
  /** The policy's path; `undefined` for the defaults. */
  policy: string | undefined
  offline: boolean
  uncheckedRules: string[]
  notes: string[]
  pulls: Replayed[]
  advice: PolicyAdvice[]
}

export interface Tally {
  total: number
  wouldMerge: number
  /** Those of them that would land mended. */
  mended: number
}

export interface Figures {
  taken: Tally
  outcomes: Record<PastOutcome, Tally>
  /** The numbers of those that it would have merged, and the maintainers did not take. */
  mergedNotTaken: number[]
  /** Commonest first. A pull request counts under every rule that holds it. */
  holds: { rule: string; held: number; taken: number }[]
}

export const wouldMerge = (pull: Replayed): boolean => pull.verdict === 'merge'

export const landsMended = (pull: Replayed): boolean => wouldMerge(pull) && pull.mended.length > 0

export const isTaken = (pull: Pick<Replayed, 'outcome'>): boolean => pull.outcome.startsWith('taken')

export const isMergedNotTaken = (pull: Replayed): boolean => wouldMerge(pull) && pull.outcome === 'not-taken'

const tally = (pulls: readonly Replayed[]): Tally => ({
  total: pulls.length,
  wouldMerge: pulls.filter(wouldMerge).length,
  mended: pulls.filter(landsMended).length,
})

export function figuresOf(pulls: readonly Replayed[]): Figures {
  const rules = new Set(pulls.flatMap((pull) => failedRules(pull.ledger)))
  const holds = [...rules].map((rule) => {
    const held = pulls.filter((pull) => failedRules(pull.ledger).includes(rule))
    return { rule, held: held.length, taken: held.filter(isTaken).length }
  })
  const outcomes = OUTCOMES.map((outcome) => [
    outcome,
    tally(pulls.filter((pull) => pull.outcome === outcome)),
  ])
  return {
    taken: tally(pulls.filter(isTaken)),
    outcomes: Object.fromEntries(outcomes) as Figures['outcomes'],
    mergedNotTaken: pulls.filter(isMergedNotTaken).map((pull) => pull.number),
    holds: holds.sort((a, b) => b.held - a.held || a.rule.localeCompare(b.rule)),
  }
}

export const describeReplay = ({ pulls, branch, policy }: Backtest): string =>
  `${count(pulls.length, 'pull request')} to ${branch}, each replayed at its branch point under ${policy ?? 'the default policy'}.`

/** Schema 1. Keys may be added; none is ever removed or given another meaning. */
export function backtestAsJson({ pulls, url, policy, advice, ...run }: Backtest) {
  return {
    schema: 1,
    ...run,
    url: url ?? null,
    policy: policy ?? null,
    figures: figuresOf(pulls),
    pulls: pulls.map((pull) => ({
      number: pull.number,
      head: pull.head,
      base: pull.base ?? null,
      subject: pull.subject,
      outcome: pull.outcome,
      mended: pull.mended,
      about: pull.about,
      ...judgementAsJson(pull),
    })),
    advice,
  }
}
