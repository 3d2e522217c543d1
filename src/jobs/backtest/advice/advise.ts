// HeldPull pull requests -> their causes, each with the line of policy that is proven to let some in.
import { verdictOf } from '../../../../rules/model/ledger.js'
import type { Policy } from '../../../policy/policy.js'
import type { PolicyAdvice } from '../../../report/backtest-advice.js'
import { isTaken } from '../../../report/backtest.js'
import type { PastPull } from '../past-pulls.js'
import { replay, type Bench } from '../replay.js'
import { needOf, type Cause } from './cause.js'
import { lineFor } from './line.js'

export interface HeldPull extends PastPull {
  causes: Cause[]
}

/** The policy with this line set in it, or `undefined` where that would be no valid policy. */
type WithLine = (line: string) => Promise<Policy | undefined>

interface Trial {
  cause: Cause
  taken: HeldPull[]
  line: string | undefined
  policy: Policy | undefined
  letIn: HeldPull[]
}

const keyOf = (cause: Cause) => JSON.stringify(needOf(cause)?.keys ?? cause.title)

const numbersOf = (pulls: readonly HeldPull[]) => pulls.map(({ number }) => number).sort((a, b) => a - b)

const couldMerge = ({ causes }: HeldPull) => causes.every(({ remedy }) => remedy !== 'none')

/** An option of `format` may change how the whole line is read, and so cure any of its faults. */
const bearsOn = (cause: Cause, { causes }: HeldPull) =>
  causes.some((own) => keyOf(own) === keyOf(cause) || [own, cause].every(({ id }) => id.startsWith('format')))

async function trialsFor(allTaken: readonly HeldPull[], withLine: WithLine): Promise<Trial[]> {
  const causes = new Map(allTaken.flatMap((pull) => pull.causes).map((cause) => [keyOf(cause), cause]))
  return Promise.all(
    [...causes].map(async ([key, cause]) => {
      const alike = ({ causes }: HeldPull) => causes.filter((each) => keyOf(each) === key)
      const taken = allTaken.filter((pull) => alike(pull).length > 0)
      const needs = taken.filter(couldMerge).map((pull) => alike(pull).flatMap((each) => needOf(each) ?? []))
      const line = lineFor(needs)
      return { cause, taken, line, policy: line === undefined ? undefined : await withLine(line), letIn: [] }
    }),
  )
}

function adviceOf({ cause, taken, line, letIn }: Trial, held: readonly HeldPull[]): PolicyAdvice {
  const { id, title, remedy } = cause
  const notTaken = held.filter(
    ({ outcome, causes }) => outcome === 'not-taken' && causes.some((own) => keyOf(own) === keyOf(cause)),
  )
  const known = { cause: id, title, held: numbersOf(taken), heldNotTaken: numbersOf(notTaken) }
  if (line === undefined || letIn.length === 0)
    return { ...known, remedy: typeof remedy === 'string' ? remedy : 'several' }
  const ending = (outcome: HeldPull['outcome']) => numbersOf(letIn.filter((pull) => pull.outcome === outcome))
  const letsIn = {
    taken: numbersOf(letIn.filter(isTaken)),
    notTaken: ending('not-taken'),
    open: ending('open'),
  }
  return { ...known, remedy: 'line', line, letsIn }
}

async function judgeAgain(held: readonly HeldPull[], trials: readonly Trial[], bench: Bench): Promise<void> {
  const trialsOf = (pull: HeldPull) => trials.filter(({ cause, policy }) => policy && bearsOn(cause, pull))
  const affected = held.filter((pull) => couldMerge(pull) && trialsOf(pull).length > 0)
  await replay(affected, bench, async (pull, judgeUnder) => {
    for (const { policy, letIn } of trialsOf(pull))
      if (policy && verdictOf((await judgeUnder(policy)).rows) === 'merge') letIn.push(pull)
  })
}

export async function advisePolicy(
  held: readonly HeldPull[],
  withLine: WithLine,
  bench: Bench,
): Promise<PolicyAdvice[]> {
  const [taken, others] = [held.filter(isTaken), held.filter((pull) => !isTaken(pull))]
  const trials = await trialsFor(taken, withLine)
  await judgeAgain(taken, trials, bench)
  // A line that lets in nothing that was taken is not offered, so the rest need not be tried under it.
  const offered = trials.filter(({ letIn }) => letIn.length > 0)
  await judgeAgain(others, offered, bench)
  const gain = (advice: PolicyAdvice) => (advice.remedy === 'line' ? advice.letsIn.taken.length : 0)
  return trials
    .map((trial) => adviceOf(trial, held))
    .sort((a, b) => gain(b) - gain(a) || b.held.length - a.held.length)
}
