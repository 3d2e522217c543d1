import { OFF } from '../../rules/model/answer.js'
import { answersOf, type Facts } from '../../rules/model/facts.js'
import type { Judgement } from '../../rules/model/ledger.js'
import { rowOf, type LedgerRow } from '../../rules/model/row.js'
import { additionOf, type Submission } from '../../rules/model/submission.js'
import type { Policy } from '../policy/policy.js'

/** One row for every rule. They run at once, so that their facts are fetched side by side. */
export function runRules(submission: Submission, policy: Policy, facts: Facts): Promise<LedgerRow[]> {
  const headings = additionOf(submission)?.placement.headings ?? []
  return Promise.all(
    policy.rulesUnder(headings).map(async ({ rule, on, options }) => {
      const answer = on ? await answersOf(() => rule.check({ submission, options, facts })) : OFF
      return rowOf({ kind: 'rule', id: rule.id, required: rule.requires(options) }, answer)
    }),
  )
}

export function entryOf(submission: Submission): Judgement['entry'] {
  const addition = additionOf(submission)
  if (!addition) return undefined
  const { name, url, source } = addition.entry
  return { name, url, line: source, section: addition.placement.headings.at(-1) ?? '' }
}
