// GitHub pins the head alone. The base, the description, CI and the maintainer's decision are read again, as late as can be.
import type { Standing } from '../../approval/decision-reader.js'
import type { Snapshot } from '../../io/github/snapshots.js'
import type { Policy } from '../../policy/policy.js'
import type { MergeRun } from './merge-run.js'

/** A pull request, and what the maintainers have said of it. */
export interface PullLook extends Snapshot {
  standing: Standing
  /** A write may follow it at once. */
  isLast?: boolean
}

const MOST_LOOKS = 3

export async function lookAt({ session, decisions }: MergeRun, snapshot: Snapshot): Promise<PullLook> {
  const policy = await session.policyAt(snapshot.home.tip)
  return { ...snapshot, standing: await decisions.standing(snapshot.pull, policy) }
}

/** Gives `undefined` if every look was outdated by a wait before it was complete. */
export async function lastLook(
  { session: { github, snapshots, threads }, decisions }: MergeRun,
  { number, head }: { number: number; head: string },
  policy: Policy,
): Promise<PullLook | undefined> {
  const takesDecisions = policy.merge.approval !== 'off'
  for (let looks = 0; looks < MOST_LOOKS; looks++) {
    await github.untilWritable()
    const waitsBefore = github.waits
    const [snapshot, posts] = await Promise.all([
      snapshots.readLast(number, head),
      takesDecisions ? threads.posts(number) : undefined,
      decisions.rereadPage(policy),
    ])
    if (!snapshot) return undefined
    const standing = await decisions.standing(snapshot.pull, policy, posts)
    if (!takesDecisions || github.waits === waitsBefore) return { ...snapshot, standing, isLast: true }
  }
  return undefined
}
