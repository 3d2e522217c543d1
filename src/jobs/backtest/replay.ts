// Reads past pull requests, so that each can be judged by the rules that the action runs.
import pLimit from 'p-limit'
import type { Facts } from '../../../rules/model/facts.js'
import type { Submission } from '../../../rules/model/submission.js'
import type { Clone } from '../../io/git/clone.js'
import { CloneReader, diffOfClone } from '../../io/git/reader.js'
import { judgeTexts } from '../../judge/judge-texts.js'
import { submissionOf, type ListTexts } from '../../list/submission.js'
import type { Policy } from '../../policy/policy.js'
import { searchList } from '../../repository/find-list.js'
import { readTexts } from '../../repository/read-texts.js'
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

type JudgeUnder = (policy: Policy) => ReturnType<typeof judgeTexts>

/** A file that the policy names may be younger than the pull request, which is no error here. */
async function textsOf({ base, diff }: PastPull, reader: CloneReader, policy: Policy): Promise<ListTexts> {
  if (base === undefined)
    return readTexts(
      reader,
      { commit: '', policy, files: [] },
      { reason: 'the branch has no single branch point' },
    )
  const { files } = await searchList(reader, base, policy)
  return readTexts(reader, { commit: base, policy, files }, diffOfClone(diff))
}

const filesOf = ({ list, translations }: Policy) => JSON.stringify([list, translations])

/** Policies that name the same files share one parse of `texts`. */
function judgeOf(pull: PastPull, texts: ListTexts, reader: CloneReader, bench: Bench): JudgeUnder {
  let parsed: Submission | undefined
  const read = (some: ListTexts) => (some === texts ? (parsed ??= submissionOf(texts)) : submissionOf(some))
  return async (policy) => {
    const own = filesOf(policy) === filesOf(bench.policy) ? texts : await textsOf(pull, reader, policy)
    return judgeTexts(own, { policy, facts: bench.facts, read })
  }
}

export async function replay<Pull extends PastPull>(
  pulls: readonly Pull[],
  bench: Bench,
  visit: (pull: Pull, judgeUnder: JudgeUnder) => Promise<void>,
): Promise<void> {
  let done = 0
  for (let start = 0; start < pulls.length; start += BATCH) {
    const [batch, reader] = [pulls.slice(start, start + BATCH), new CloneReader(bench.clone)]
    // With the trees at hand, the whole batch asks for its files at once.
    await Promise.all(batch.flatMap(({ base }) => (base === undefined ? [] : reader.files(base))))
    const read = await Promise.all(
      batch.map(async (pull) => [pull, await textsOf(pull, reader, bench.policy)] as const),
    )
    await pLimit(bench.atOnce).map(read, async ([pull, texts]) => {
      await visit(pull, judgeOf(pull, texts, reader, bench))
      bench.onProgress(++done, pulls.length)
    })
  }
}
