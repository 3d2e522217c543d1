// Past pull requests -> their ledgers, by the rules that the action runs.
import pLimit from 'p-limit'
import type { Facts } from '../../rules/model/facts.js'
import { verdictOf } from '../../rules/model/ledger.js'
import type { Submission } from '../../rules/model/submission.js'
import type { Clone } from '../git/clone.js'
import { readProposals } from '../git/submission.js'
import { entryOf, runRules } from '../judge/run-rules.js'
import type { Policy } from '../policy/policy.js'
import type { Replayed } from '../report/backtest.js'
import type { PastPull } from './past-pulls.js'

/** How many have their lists read by one git process. */
const BATCH = 50

const withoutDiff = (listPath: string): Submission => ({
  listPath,
  files: undefined,
  change: { kind: 'unreadable', reason: 'the branch has no single branch point' },
})

export interface Bench {
  clone: Clone
  policy: Policy
  facts: Facts
  /** Each pull request under way keeps its parsed list in memory, which pays only while it waits for a fact. */
  atOnce: number
  onProgress: (done: number, total: number) => void
}

export async function replay(pulls: readonly PastPull[], bench: Bench): Promise<Replayed[]> {
  const replayed: Replayed[] = []
  for (let start = 0; start < pulls.length; start += BATCH) {
    const batch = pulls.slice(start, start + BATCH)
    const submissionOf = await readProposals(bench.clone, batch)
    const judge = async (pull: PastPull) => {
      const { number, head, base, subject, outcome, listPath } = pull
      const submission = base === undefined ? withoutDiff(listPath) : submissionOf(pull)
      const ledger = await runRules(submission, bench.policy, bench.facts)
      const [entry, verdict] = [entryOf(submission), verdictOf(ledger)]
      replayed.push({ number, head, base, subject, entry, verdict, outcome, ledger })
      bench.onProgress(replayed.length, pulls.length)
    }
    await pLimit(bench.atOnce).map(batch, judge)
  }
  return replayed.sort((a, b) => a.number - b.number)
}
