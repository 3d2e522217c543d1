// A held pull request -> why, and what it would need of the policy. Read from the answers' codes and data.
import type { Answer } from '../../../../rules/model/answer.js'
import { subjectOf } from '../../../../rules/model/change.js'
import { holds } from '../../../../rules/model/ledger.js'
import { meaningOf } from '../../../../rules/model/meaning.js'
import type { LedgerRow } from '../../../../rules/model/row.js'
import type { Submission } from '../../../../rules/model/submission.js'
import { correctionsOf, canBeReplayed, mechanicalFaults } from '../../../judge/repair/faults.js'
import type { Ruled } from '../../../judge/repair/ruled.js'
import { isMapping, type Policy } from '../../../policy/policy.js'
import { scopesOver, type Scope } from '../../../policy/scopes.js'
import type { Cause } from './cause.js'
import { causeOfOtherFiles, type Files } from './files.js'

export interface Ground extends Files {
  policy: Policy
}

const REPAIR: Cause = {
  id: 'merge.repair',
  title: 'Faults that a repair mends',
  remedy: { keys: ['merge', 'repair'], value: true },
}

const sets = ({ settings }: Scope, rule: string, option?: string) =>
  settings.some(({ [rule]: given }) => (option ? isMapping(given) && option in given : given !== undefined))

function causesOfOptions(row: LedgerRow, answer: Answer, { changes }: Submission, policy: Policy): Cause[] {
  const [{ id }, { cause }] = [row, meaningOf(row, answer)]
  const change = changes[answer.change ?? -1]
  if (!change) return []
  const { headings } = subjectOf(change).placement
  const translated = change.translations.map(subjectOf).find(({ file }) => file === answer.translation)
  const { entry, file } = translated ?? subjectOf(change)
  const scopes = scopesOver(policy.ownScopes, headings, file)
  const lastToName = scopes.findLast((scope) => sets(scope, id))
  const at = (scope: Scope | undefined, ...keys: string[]) => [...(scope?.keys ?? []), 'rules', id, ...keys]
  if (cause?.turnsRuleOff)
    return [{ id, title: cause.title ?? id, remedy: { keys: at(lastToName), value: 'off' } }]

  const inForce = policy.rulesUnder(headings, file).find(({ rule }) => rule.id === id)
  // Options for the whole list would turn on a rule that only a section has.
  const isListWide = policy.rulesUnder([]).some(({ rule, on }) => rule.id === id && on)
  return (cause?.options?.(answer.data, entry) ?? []).flatMap(([key, title, wanted]): Cause[] => {
    const now = [inForce?.options[key]].flat().filter((item) => typeof item === 'string')
    const value = Array.isArray(wanted) ? [...new Set([...now, ...wanted])] : wanted
    const isNothingNew = value === undefined || (Array.isArray(value) && value.length === now.length)
    if (isNothingNew || !inForce?.rule.options.safeParse({ [key]: value }).success) return []
    const scope = scopes.findLast((each) => sets(each, id, key)) ?? (isListWide ? undefined : lastToName)
    return [{ id: `${id}.${key}`, title, remedy: { keys: at(scope, key), value } }]
  })
}

function causesOfAnswer(row: LedgerRow, answer: Answer, submission: Submission, ground: Ground): Cause[] {
  const { limit: key, title } = meaningOf(row, answer).cause ?? {}
  if (key && title)
    return [
      { id: `changes.${key}`, title, remedy: { keys: ['changes', key], value: Number(answer.data.found) } },
    ]
  if (answer.code === 'otherFiles') return causeOfOtherFiles(submission, ground)
  return causesOfOptions(row, answer, submission, ground.policy)
}

function lastingCause(row: LedgerRow, answer: Answer): Cause {
  const { title = `Another fault under the rule ${row.id}`, underAnyPolicy } =
    meaningOf(row, answer).cause ?? {}
  return { id: `${row.id}:${answer.code}`, title, remedy: underAnyPolicy ? 'none' : 'check' }
}

export function causesOf({ rows, submission }: Ruled, ground: Ground): Cause[] {
  const wouldBeMended =
    !ground.policy.merge.repair &&
    canBeReplayed(submission) &&
    mechanicalFaults(submission, correctionsOf(rows, submission).values()).length > 0
  const causes = rows.flatMap((row) =>
    row.parts.filter(holds).flatMap((answer) => {
      const found = causesOfAnswer(row, answer, submission, ground)
      if (found.length > 0) return found
      const lasting = lastingCause(row, answer)
      const isMechanical = row.id === 'single-entry' || (answer.status === 'fail' && answer.suggestion)
      return wouldBeMended && isMechanical && lasting.remedy === 'check' ? [] : lasting
    }),
  )
  return wouldBeMended ? [REPAIR, ...causes] : causes
}
