// A held pull request -> why, and what it would need of the policy. Read from the answers' codes and data.
import type { Answer } from '../../../../rules/model/answer.js'
import { subjectOf } from '../../../../rules/model/change.js'
import { holds } from '../../../../rules/model/ledger.js'
import type { Submission } from '../../../../rules/model/submission.js'
import { amendmentsOf, canBeReplayed, mechanicalFaults } from '../../../judge/repair/faults.js'
import type { Ruled } from '../../../judge/repair/mend.js'
import { isMapping, type Policy } from '../../../policy/policy.js'
import { scopesOver, type Scope } from '../../../policy/scopes.js'
import type { Cause } from './cause.js'
import { causeOfOtherFiles, type Files } from './files.js'
import { lastingCause } from './lasting.js'
import { OPTIONS } from './options.js'

export interface Ground extends Files {
  policy: Policy
}

const REPAIR: Cause = {
  id: 'merge.repair',
  title: 'Faults that a repair mends',
  remedy: { keys: ['merge', 'repair'], value: true },
}

const LIMITS: Partial<Record<string, [key: string, title: string]>> = {
  tooManyAdditions: ['additions', 'More new entries than the policy allows'],
  tooManyLinkFixes: ['link-fixes', 'More link fixes than the policy allows'],
  tooManyRemovals: ['removals', 'More removals than the policy allows'],
}

const sets = ({ settings }: Scope, rule: string, option?: string) =>
  settings.some(({ [rule]: given }) => (option ? isMapping(given) && option in given : given !== undefined))

function causesOfOptions(id: string, answer: Answer, { changes }: Submission, policy: Policy): Cause[] {
  const change = changes[answer.change ?? -1]
  if (!change) return []
  const { headings } = subjectOf(change).placement
  const translated = change.translations.map(subjectOf).find(({ file }) => file === answer.translation)
  const { entry, file } = translated ?? subjectOf(change)
  const scopes = scopesOver(policy.ownScopes, headings, file)
  const lastToName = scopes.findLast((scope) => sets(scope, id))
  const at = (scope: Scope | undefined, ...keys: string[]) => [...(scope?.keys ?? []), 'rules', id, ...keys]
  if (id === 'order')
    return [{ id, title: 'An entry out of order', remedy: { keys: at(lastToName), value: 'off' } }]

  const inForce = policy.rulesUnder(headings, file).find(({ rule }) => rule.id === id)
  // Options for the whole list would turn on a rule that only a section has.
  const isListWide = policy.rulesUnder([]).some(({ rule, on }) => rule.id === id && on)
  return (OPTIONS[id]?.[answer.code]?.(answer.data, entry) ?? []).flatMap(([key, title, wanted]): Cause[] => {
    const now = [inForce?.options[key]].flat().filter((item) => typeof item === 'string')
    const value = Array.isArray(wanted) ? [...new Set([...now, ...wanted])] : wanted
    const isNothingNew = value === undefined || (Array.isArray(value) && value.length === now.length)
    if (isNothingNew || !inForce?.rule.options.safeParse({ [key]: value }).success) return []
    const scope = scopes.findLast((each) => sets(each, id, key)) ?? (isListWide ? undefined : lastToName)
    return [{ id: `${id}.${key}`, title, remedy: { keys: at(scope, key), value } }]
  })
}

function causesOfAnswer(rule: string, answer: Answer, submission: Submission, ground: Ground): Cause[] {
  const [key, title] = LIMITS[answer.code] ?? []
  if (key && title)
    return [
      { id: `changes.${key}`, title, remedy: { keys: ['changes', key], value: Number(answer.data.found) } },
    ]
  if (answer.code === 'otherFiles') return causeOfOtherFiles(submission, ground)
  return causesOfOptions(rule, answer, submission, ground.policy)
}

export function causesOf({ rows, submission }: Ruled, ground: Ground): Cause[] {
  const wouldBeMended =
    !ground.policy.merge.repair &&
    canBeReplayed(submission) &&
    mechanicalFaults(submission, amendmentsOf(rows, submission).values()).length > 0
  const causes = rows.flatMap(({ id, parts }) =>
    parts.filter(holds).flatMap((answer) => {
      const found = causesOfAnswer(id, answer, submission, ground)
      if (found.length > 0) return found
      const lasting = lastingCause(id, answer.code)
      const isMechanical = id === 'single-entry' || (answer.status === 'fail' && answer.suggestion)
      return wouldBeMended && isMechanical && lasting.remedy === 'check' ? [] : lasting
    }),
  )
  return wouldBeMended ? [REPAIR, ...causes] : causes
}
