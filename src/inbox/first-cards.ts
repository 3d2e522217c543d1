// A verdict needs every other pull request, and a thousand take ten pages to list. These few cards do not wait.
import { Unavailable } from '../../rules/model/facts.js'
import type { Session } from '../facts/session.js'
import type { PullOutline } from '../io/github/open-pulls.js'
import { readBoth } from '../io/github/queue-pages.js'
import { assess } from '../jobs/triage/assess.js'
import type { Assessment } from '../jobs/triage/assessment.js'
import { isOursToTriage } from '../jobs/triage/collect.js'

const FIRST_CARDS = 3

export async function readOldestOpen({ github }: Session): Promise<PullOutline[]> {
  const { open } = await readBoth(github, { open: null, closed: undefined })
  return open?.nodes.flatMap(({ outline }) => outline ?? []) ?? []
}

/** Their search for duplicates is `unknown`. */
export async function assessFirst(
  session: Session,
  oldest: readonly PullOutline[],
): Promise<Promise<Assessment>[]> {
  const { branch, tip } = await session.snapshots.latestHome()
  const policy = await session.policyAt(tip)
  const otherPulls = () => Promise.reject(new Unavailable('the other pull requests are still being listed'))
  const shortcuts = { diff: undefined, facts: { ...session.factsAt(tip, policy), otherPulls } }
  return oldest
    .filter((pull) => isOursToTriage(pull, branch, policy.triage))
    .slice(0, FIRST_CARDS)
    .map(async ({ number, head }) => {
      const [snapshot, posts] = await Promise.all([
        session.snapshots.read(number, head),
        session.threads.posts(number),
        session.comparisons.between(tip, head),
      ])
      return assess(session, { ...snapshot, posts, shortcuts })
    })
}
