// GitHub pins the head alone. The base, the description, CI and the maintainer's word are read again, as late as can be.
import type { Snapshot } from '../../io/github/snapshots.js'
import type { MergeSession } from './merge-session.js'
import type { Decision } from '../../approval/decision.js'
import { takesTicks } from '../../approval/decision-reader.js'
import type { Policy } from '../../policy/policy.js'

const MOST_LOOKS = 3

/** Gives `undefined` if every look was outdated by a wait before it was complete. */
export async function lastLook(
  { github, snapshots, decisions }: MergeSession,
  number: number,
  head: string,
  policy: Policy,
): Promise<{ snapshot: Snapshot; word: Decision | undefined } | undefined> {
  for (let looks = 0; looks < MOST_LOOKS; looks++) {
    await github.untilWritable()
    const waitsBefore = github.waits
    const [snapshot] = await Promise.all([
      snapshots.readLast(number, head),
      takesTicks(policy) && decisions.rereadDashboard(),
    ])
    if (!snapshot) return undefined
    const word = await decisions.of(snapshot.pull, policy)
    if (policy.merge.approval === 'off' || github.waits === waitsBefore) return { snapshot, word }
  }
  return undefined
}
