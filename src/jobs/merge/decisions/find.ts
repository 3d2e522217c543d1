// Which open pull requests may have a maintainer's word, without reading each one.
import { listWordSigns } from '../../../io/github/approval-signs.js'
import type { MergeSession } from '../merge-session.js'
import { mayKeepWord } from '../../../approval/kept.js'
import { takesTicks } from '../../../approval/decision-reader.js'
import type { Policy } from '../../../policy/policy.js'

/** With `number`, only if the dashboard is that issue. */
export async function tickedPulls(session: MergeSession, policy: Policy, number?: number): Promise<number[]> {
  const dashboard = takesTicks(policy) ? await session.decisions.dashboard() : undefined
  if (!dashboard || (number !== undefined && number !== dashboard.number)) return []
  return dashboard.boxes.filter((box) => box.isTicked).map((box) => box.number)
}

export async function pullsWithSignsOfWord(session: MergeSession, policy: Policy): Promise<number[]> {
  const [ticked, signs] = await Promise.all([tickedPulls(session, policy), listWordSigns(session.github)])
  const kept = signs
    .filter(
      ({ head, posts, hasOlderPosts }) => hasOlderPosts || posts.some((body) => mayKeepWord(body, head)),
    )
    .map((pull) => pull.number)
  session.decisions.mayBeKeptFor = new Set(kept)
  return [...ticked, ...kept, ...signs.filter((pull) => pull.isApproved).map((pull) => pull.number)]
}
