// Holds what a long queue's batches suffice to hold. Whatever might merge is left to be read afresh.
import { holds, type Judgement } from '../../../rules/model/ledger.js'
import type { LedgerRow } from '../../../rules/model/row.js'
import { judgePull } from '../../judge/judge-pull.js'
import { LongQueue, restsOnDate } from '../../facts/long-queue/long-queue.js'
import { factsWithout } from '../../facts/partial-facts.js'
import type { Policy } from '../../policy/policy.js'
import { autoDecline } from './auto-decline.js'
import type { MergeRun } from './merge-run.js'
import type { Turn } from './turn.js'

const NOT_NEEDED = 'not checked, since its text holds it already'

/** No rule vouches for a link fix without the facts, and that is no fault of the text. */
const faultsText = ({ kind, parts }: LedgerRow) =>
  kind === 'rule' && parts.some(({ status, code }) => status === 'fail' && code !== 'unvouched')

/** GitHub works this out only once it has been asked. */
const awaitsMergeability = ({ id, status }: LedgerRow) => id === 'conflict' && status === 'unknown'

export function screened(
  { session, decisions, dryRun }: MergeRun,
  policy: Policy,
  turns: readonly Turn[],
): Turn[] {
  const queue = new LongQueue(session, turns, { posts: true, mergeability: dryRun })
  const declines = policy.merge['auto-decline']

  async function screen({ number, unattended }: Turn): Promise<Judgement | 'passed over' | undefined> {
    const reading = await queue.read(number)
    if (!reading) return undefined
    const { decision, objection, misfires } = await decisions.standing(reading.pull, policy, reading.posts)
    if (decision ?? objection ?? misfires.some(({ answer }) => answer)) return undefined
    if (unattended === 'nothing') return 'passed over'
    // A fault in the text may hide a reason to close it.
    if (!declines) {
      const shortcuts = { ...reading.shortcuts, facts: factsWithout(NOT_NEEDED) }
      const byText = (await judgePull(session, { ...reading, shortcuts })).judgement
      if (byText.ledger.some(faultsText)) return byText
    }

    const judged = await judgePull(session, reading)
    const { judgement } = judged
    const knownSoFar = { ...judgement, ledger: judgement.ledger.filter((row) => !awaitsMergeability(row)) }
    if (await autoDecline(session.threads, { ...judged, judgement: knownSoFar })) return undefined
    if (unattended) return 'passed over'
    if (reading.isDatedRoughly && restsOnDate(judgement.ledger)) return undefined
    // In a dry run, a verdict of `merge` needs no second reading either.
    return knownSoFar.ledger.some(holds) || (dryRun && judgement.verdict === 'merge') ? judgement : undefined
  }

  return turns.map((turn) => ({ ...turn, screen: () => screen(turn) }))
}
