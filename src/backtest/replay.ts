// Past pull requests -> their ledgers, by the rules that the action runs.
import pLimit from 'p-limit'
import { summaryOfChange } from '../../rules/model/change.js'
import type { Facts } from '../../rules/model/facts.js'
import { verdictOf } from '../../rules/model/ledger.js'
import type { Clone } from '../git/clone.js'
import { CloneReader, diffOfClone } from '../git/reader.js'
import { judgeTexts } from '../judge/judge-texts.js'
import type { ListTexts } from '../list/submission.js'
import type { Policy } from '../policy/policy.js'
import type { Replayed } from '../report/backtest.js'
import { searchList } from '../repository/find-list.js'
import { readTexts } from '../repository/read-texts.js'
import type { PastPull } from './past-pulls.js'

/** How many have their lists read by one git process. */
const BATCH = 25

export interface Bench {
  clone: Clone
  policy: Policy
  facts: Facts
  /** Each pull request under way keeps its parsed list in memory, which pays only while it waits for a fact. */
  atOnce: number
  onProgress: (done: number, total: number) => void
}

/** A file that the policy names may be younger than the pull request, which is no error here. */
async function textsOf({ base, diff }: PastPull, reader: CloneReader, policy: Policy): Promise<ListTexts> {
  if (base === undefined) return readTexts(reader, [], { reason: 'the branch has no single branch point' })
  return readTexts(reader, (await searchList(reader, base, policy)).files, diffOfClone(diff))
}

export async function replay(pulls: readonly PastPull[], bench: Bench): Promise<Replayed[]> {
  const replayed: Replayed[] = []
  const judge = async ([{ number, head, base, subject, outcome }, texts]: readonly [PastPull, ListTexts]) => {
    const { submission, rows: ledger } = await judgeTexts(texts, { policy: bench.policy, facts: bench.facts })
    const [changes, verdict] = [submission.changes.map(summaryOfChange), verdictOf(ledger)]
    replayed.push({ number, head, base, subject, changes, verdict, outcome, ledger })
    bench.onProgress(replayed.length, pulls.length)
  }
  for (let start = 0; start < pulls.length; start += BATCH) {
    const [batch, reader] = [pulls.slice(start, start + BATCH), new CloneReader(bench.clone)]
    // With the trees at hand, the whole batch asks for its files at once.
    await Promise.all(batch.flatMap(({ base }) => (base === undefined ? [] : reader.files(base))))
    const read = await Promise.all(
      batch.map(async (pull) => [pull, await textsOf(pull, reader, bench.policy)] as const),
    )
    await pLimit(bench.atOnce).map(read, judge)
  }
  return replayed.sort((a, b) => a.number - b.number)
}
