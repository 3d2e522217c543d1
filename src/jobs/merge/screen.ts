// Holds what a long queue's batches suffice to hold. Whatever might merge is left to be read afresh.
import { holds, type Judgement } from '../../../rules/model/ledger.js'
import type { LedgerRow } from '../../../rules/model/row.js'
import { judgePull } from '../../judge/judge-pull.js'
import { LongQueue, restsOnDate } from '../../facts/long-queue/long-queue.js'
import { factsWithout } from '../../facts/partial-facts.js'
import type { MergeSession } from './merge-session.js'
import type { Policy } from '../../policy/policy.js'
import type { Turn } from './batch.js'

const NOT_NEEDED = 'not checked, since its text holds it already'

/** No rule vouches for a link fix without the facts, and that is no fault of the text. */
const faultsText = ({ kind, parts }: LedgerRow) =>
  kind === 'rule' && parts.some(({ status, code }) => status === 'fail' && code !== 'unvouched')

/** GitHub works this out only once it has been asked. */
const awaitsMergeability = ({ id, status }: LedgerRow) => id === 'conflict' && status === 'unknown'

/** `merges` is off in a dry run, where a verdict of `merge` needs no second reading either. */
export function screened(
  session: MergeSession,
  policy: Policy,
  turns: readonly Turn[],
  merges: boolean,
): Turn[] {
  const queue = new LongQueue(session, turns, { posts: true, mergeability: !merges })

  async function screen({ number, needsWord }: Turn): Promise<Judgement | 'passed over' | undefined> {
    const reading = await queue.read(number)
    if (!reading || (await session.decisions.of(reading.pull, policy))) return undefined
    if (needsWord) return 'passed over'
    const shortcuts = { ...reading.shortcuts, facts: factsWithout(NOT_NEEDED) }
    const byText = (await judgePull(session, { ...reading, shortcuts })).judgement
    if (byText.ledger.some(faultsText)) return byText

    const { judgement } = await judgePull(session, reading)
    if (reading.isDatedRoughly && restsOnDate(judgement.ledger)) return undefined
    const isHeld = judgement.ledger.some((row) => holds(row) && !awaitsMergeability(row))
    return isHeld || (!merges && judgement.verdict === 'merge') ? judgement : undefined
  }

  return turns.map((turn) => ({ ...turn, screen: () => screen(turn) }))
}
