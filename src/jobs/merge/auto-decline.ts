// `merge.auto-decline`: the policy's own decision, where nothing is in doubt and no maintainer has a say.
import type { Decline } from '../../approval/decision.js'
import { includesName } from '../../io/github/labels.js'
import type { Threads } from '../../io/github/threads.js'
import type { Judged } from '../../judge/judge-pull.js'

export async function autoDecline(
  threads: Threads,
  { home, pull, policy, judgement }: Judged,
): Promise<Decline | undefined> {
  const { merge } = policy
  const isSpared =
    !merge['auto-decline'] ||
    judgement.verdict !== 'close' ||
    judgement.ledger.some(({ parts }) => parts.some(({ status }) => status === 'unknown')) ||
    pull.isDraft ||
    pull.baseBranch !== home.branch ||
    pull.approvedBy.length > 0 ||
    [...merge['hold-labels'], merge['approve-label']].some((label) => includesName(pull.labels, label)) ||
    (await threads.hasWriteAccess(pull.author))
  return isSpared
    ? undefined
    : { kind: 'decline', pull: pull.number, head: pull.head, by: 'Listkeeper', source: 'policy' }
}
