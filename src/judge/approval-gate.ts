// What a maintainer's decision does to a ledger.
import { advise } from '../../rules/model/advice.js'
import { fail, pass, skipped, type Answer } from '../../rules/model/answer.js'
import { defineMessages } from '../../rules/model/evidence.js'
import { holds, liftHolds, type Ledger, type LiftHold } from '../../rules/model/ledger.js'
import { defineMeanings, isApprovable } from '../../rules/model/meaning.js'
import { rowOf, type LedgerRow } from '../../rules/model/row.js'
import type { MergeSettings } from '../policy/merge-settings.js'
import { howGiven, type Amendment, type Approval, type Decision } from '../approval/decision.js'
import { reasonKey } from '../report/card/reasons.js'

type Giver = Pick<Decision, 'by' | 'source'>

const say = defineMessages({
  accepted: (decision: Giver) => `${decision.by} accepted this commit ${howGiven(decision)}`,
  declined: (decision: Giver) => `${decision.by} declined it ${howGiven(decision)}`,
  awaited: () => 'no maintainer has accepted this commit',
  notGiven: () => 'no maintainer has decided',
  objection: ({ by }: { by: string }) =>
    `the last command of ${by} was not carried out; give a new one, or delete it`,
  settled: ({ reason }: { reason: string }) => `a maintainer has accepted it: ${reason}`,
})

const meanings = defineMeanings(say, {
  awaited: {
    approvable: true,
    advice(_data, around) {
      if (!around.kinds.includes('add')) return advise.merge('every change is proven')
      return around.hasPassed('activity')
        ? advise.merge('it keeps every rule, and its repository is alive')
        : advise.later('no rule knows the project, so visit it first')
    },
  },
})

function approvalAnswer(decision: Decision | undefined, { approval }: MergeSettings): Answer {
  if (!decision) return approval === 'required' ? fail('human', say.awaited()) : skipped(say.notGiven())
  const { kind, by, source } = decision
  return kind === 'approve' ? pass(say.accepted({ by, source })) : fail('close', say.declined({ by, source }))
}

/** The gate that `merge.approval` adds, unless it is `off`. */
export function approvalRows(decision: Decision | undefined, settings: MergeSettings): LedgerRow[] {
  if (settings.approval === 'off') return []
  const required = settings.approval === 'required' ? 'a maintainer’s approval' : 'no maintainer declines it'
  return [rowOf({ kind: 'gate', id: 'approval', required, meanings }, approvalAnswer(decision, settings))]
}

export function commandRows(by: string | undefined): LedgerRow[] {
  const required = 'no command that asks for something else'
  return by ? [rowOf({ kind: 'gate', id: 'command', required }, fail('human', say.objection({ by })))] : []
}

/** A yes that was given to a card settles only the holds that the card gave. */
const liftBy =
  ({ shown }: Approval): LiftHold =>
  (row, hold) =>
    isApprovable(row, hold) && (shown?.includes(reasonKey(row.id, hold)) ?? true)
      ? say.settled({ reason: hold.saw })
      : undefined

/** `ledger` with what `decision` settles lifted, and with the `approval` gate. */
export function withDecision(
  ledger: Ledger,
  decision: Decision | undefined,
  settings: MergeSettings,
): Ledger {
  const lifts = decision?.kind === 'approve' && settings.approval !== 'off'
  return [...(lifts ? liftHolds(ledger, liftBy(decision)) : ledger), ...approvalRows(decision, settings)]
}

export const amendmentOf = (decision: Decision | undefined): Amendment | undefined =>
  decision?.kind === 'approve' ? decision.amendment : undefined

const passesWithTime = (answer: Answer) =>
  answer.status === 'fail' ? answer.verdict === 'pending' : answer.status === 'unknown' && !answer.lasting

/** Whether a yes would land it, now or once what is pending has passed. */
export const couldApprovalLand = (ledger: Ledger, settings: MergeSettings): boolean =>
  settings.approval !== 'off' &&
  ledger.every((row) =>
    row.parts.filter(holds).every((part) => isApprovable(row, part) || passesWithTime(part)),
  )
