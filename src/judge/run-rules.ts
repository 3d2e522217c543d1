import { skipped } from '../../rules/model/answer.js'
import { answerOf, type Facts } from '../../rules/model/facts.js'
import type { Judgement, LedgerRow } from '../../rules/model/ledger.js'
import { additionOf, type Submission } from '../../rules/model/submission.js'
import type { Policy } from '../policy/policy.js'

/** One row for every rule. They run at once, so that their facts are fetched side by side. */
export function runRules(submission: Submission, policy: Policy, facts: Facts): Promise<LedgerRow[]> {
  const headings = additionOf(submission)?.placement.headings ?? []
  return Promise.all(
    policy.rulesUnder(headings).map(async ({ rule, on, options }) => {
      const answer = on ? await answerOf(() => rule.check({ submission, options, facts })) : skipped('off')
      return { kind: 'rule', id: rule.id, ...answer, required: rule.requires(options) }
    }),
  )
}

export function entryOf(submission: Submission): Judgement['entry'] {
  const addition = additionOf(submission)
  if (!addition) return undefined
  const { name, url, source } = addition.entry
  return { name, url, line: source, section: addition.placement.headings.at(-1) ?? '' }
}
