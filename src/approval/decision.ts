// A maintainer's yes or no to one commit, and what it does to a ledger.
import { advise } from '../../rules/model/advice.js'
import { fail, pass, skipped, type Answer } from '../../rules/model/answer.js'
import { defineMessages } from '../../rules/model/evidence.js'
import { holds, type Ledger } from '../../rules/model/ledger.js'
import { defineMeanings, isApprovable } from '../../rules/model/meaning.js'
import { rowOf, type LedgerRow, type Waive } from '../../rules/model/row.js'
import type { MergeSettings } from '../policy/merge-settings.js'

const FORMS = {
  review: 'in a review',
  label: 'with a label',
  tick: 'on the dashboard',
  answer: 'in triage',
  command: 'on the command line',
}

export interface Word {
  says: 'merge' | 'decline'
  /** Who gave it. */
  by: string
  form: keyof typeof FORMS
}

type Giver = Pick<Word, 'by' | 'form'>

export const howGiven = ({ form }: Giver): string => FORMS[form]

const say = defineMessages({
  accepted: (word: Giver) => `${word.by} accepted this commit ${howGiven(word)}`,
  declined: (word: Giver) => `${word.by} declined it ${howGiven(word)}`,
  awaited: () => 'no maintainer has accepted this commit',
  notGiven: () => 'no maintainer has given a word',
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

function approvalAnswer(word: Word | undefined, { approval }: MergeSettings): Answer {
  if (!word) return approval === 'required' ? fail('human', say.awaited()) : skipped(say.notGiven())
  const { says, by, form } = word
  return says === 'merge' ? pass(say.accepted({ by, form })) : fail('close', say.declined({ by, form }))
}

/** The gate that `merge.approval` adds, unless it is `off`. */
export function approvalRows(word: Word | undefined, settings: MergeSettings): LedgerRow[] {
  if (settings.approval === 'off') return []
  const required = settings.approval === 'required' ? 'a maintainer’s word' : 'no maintainer declines it'
  return [rowOf({ kind: 'gate', id: 'approval', required, meanings }, approvalAnswer(word, settings))]
}

/** What a yes does to each answer. */
export const waiveByWord: Waive = (row, answer) =>
  holds(answer) && isApprovable(row, answer)
    ? { ...skipped(say.settled({ reason: answer.saw })), change: answer.change }
    : answer

/** `ledger` with what `word` settles lifted, and with the `approval` gate. */
export function withWord(ledger: Ledger, word: Word | undefined, settings: MergeSettings): LedgerRow[] {
  const waive = word?.says === 'merge' && settings.approval !== 'off' ? waiveByWord : undefined
  return [
    ...ledger.map((row) => (waive ? rowOf(row, row.parts, waive) : row)),
    ...approvalRows(word, settings),
  ]
}

const passesWithTime = (answer: Answer) =>
  answer.status === 'fail' ? answer.verdict === 'pending' : answer.status === 'unknown' && !answer.lasting

/** Whether a yes would land it, now or once what is pending has passed. */
export const couldWordLand = (ledger: Ledger, settings: MergeSettings): boolean =>
  settings.approval !== 'off' &&
  ledger.every((row) =>
    row.parts.filter(holds).every((part) => isApprovable(row, part) || passesWithTime(part)),
  )
