// Why a pull request is held, as a card gives it and as a tick on that card is held to.
import type { Answer } from '../../../rules/model/answer.js'
import type { LedgerRow } from '../../../rules/model/row.js'
import type { Verdict } from '../../../rules/model/verdict.js'
import type { CardReason } from './card.js'

/** As in `removal/notGone/0`. It names no line, so it outlasts a change to the list around the entry. */
export const reasonKey = (rowId: string, { code, change }: Answer): string =>
  [rowId, code, ...(change === undefined ? [] : [change])].join('/')

function leadsTo(verdict: Verdict, answer: Answer): boolean {
  if (answer.status === 'unknown') return verdict === (answer.lasting ? 'human' : 'pending')
  return answer.status === 'fail' && answer.verdict === verdict
}

/** A missing approval is no reason: it is what the card asks for. */
export const reasonsFor = (verdict: Verdict, ledger: readonly LedgerRow[]): CardReason[] =>
  ledger
    .filter(({ id }) => id !== 'approval')
    .flatMap(({ id, parts }) =>
      parts
        .filter((part) => leadsTo(verdict, part))
        .map((part) => ({ key: reasonKey(id, part), saw: part.saw })),
    )

/** What a decline tells the author of a pull request that is recommended to close. Plain text. */
export function closingCause(ledger: readonly LedgerRow[]): string | undefined {
  const said = new Set(reasonsFor('close', ledger).map(({ saw }) => saw.replace(/\.$/, '')))
  return said.size > 0 ? `The reason: ${[...said].join('; ')}.` : undefined
}
