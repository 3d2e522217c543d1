// What a run is going to do to a pull request, worked out from GitHub alone.
import { heededChecks } from '../../../judge/ci.js'
import type { Session } from '../../../facts/session.js'
import { findList } from '../../../repository/find-list.js'
import { digestOf } from '../../../report/post.js'
import { pathsOf, reasonToUpdate } from '../../../jobs/triage/branch-update.js'
import { knownReview } from '../../../jobs/triage/code-review.js'
import type { Gated } from '../../../jobs/triage/gate.js'
import { hasRuntimeFile } from './paths.js'
import { holdsRepair, readRedCi, type RedCi } from './red-ci.js'

export interface Plan {
  gated: Gated
  /** Why the branch is rebased, if it is. */
  rebase: string | undefined
  /** `rules` for a change to the list alone, and `known` where a post has saved this commit's review. */
  review: 'model' | 'no-model' | 'rules' | 'known'
  touchesRuntime: boolean
  redCi: RedCi | undefined
  repairTried: boolean
  /** Stands for all that a verdict on this commit rests on. While it is the same, there is nothing new to do. */
  state: string
}

/** A repair needs the findings in full, and a marker has only their gist. */
function isKnownReviewEnough(gated: Gated, hasModel: boolean): boolean {
  const known = knownReview(gated)
  if (!known || (known.isByRules && hasModel)) return false
  return known.authorItems.length === 0 || gated.policy.local.repair === ''
}

export async function planFor(session: Session, gated: Gated, hasModel: boolean): Promise<Plan> {
  const { home, pull, policy, earlier } = gated
  const [comparison, list, rebase] = await Promise.all([
    session.comparisons.between(home.tip, pull.head),
    findList(session.objects, home.tip, policy),
    pull.mergeable === 'no' ? 'it conflicts with its base' : reasonToUpdate(session, gated),
  ])
  const paths = pathsOf(comparison)
  const fresh = hasModel ? 'model' : 'no-model'
  const ofCode = !rebase && isKnownReviewEnough(gated, hasModel) ? 'known' : fresh
  const ci = heededChecks(await session.ownJob.others(pull.checks), policy.merge)
    .map(({ name, state }) => `${name} ${state}`)
    .sort()
  return {
    gated,
    rebase,
    review: paths.every((path) => list.some((file) => file.path === path)) ? 'rules' : ofCode,
    touchesRuntime: hasRuntimeFile(paths, policy.local),
    redCi: await readRedCi(session, gated, comparison),
    repairTried: earlier.repairTried || holdsRepair(comparison, pull),
    state: digestOf([ci, pull.mergeable, Boolean(rebase), policy.local, policy.review, hasModel]),
  }
}

/** Nothing is left to try, so the branch is not worked on. */
export const isPastRepair = ({ redCi, repairTried }: Plan): boolean => repairTried && redCi?.isOwn === true
