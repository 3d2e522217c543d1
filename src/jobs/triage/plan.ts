// An assessment and what the pull request shows now -> the writes that make the two agree.
import { isDeepStrictEqual } from 'node:util'
import { includesName, type Label } from '../../io/github/labels.js'
import type { Assessment } from './assessment.js'
import { requestsChanges } from './rows.js'
import { isStanding, notesOf, type MarkedPost, type Notes } from './earlier-posts.js'
import { LABELS, VERDICT_LABELS } from './verdict-labels.js'
import { saysTheSame } from './verdict-post.js'

export interface WritePlan {
  unlabel: string[]
  /** `again` says what a post that we withdrew has said before. */
  post: 'new' | 'again' | undefined
  /** A post that still says the right thing, and whose marker has more to save. */
  edit: MarkedPost | undefined
  label: Label | undefined
  dismiss: MarkedPost[]
}

export const isEmpty = ({ unlabel, post, edit, label, dismiss }: WritePlan): boolean =>
  !post && !edit && !label && unlabel.length + dismiss.length === 0

/** While the verdict is pending, a request holds until all that it asked for is seen to pass. */
const isMet = (request: MarkedPost, { ledger }: Assessment) =>
  notesOf(request).asked.every((id) => ledger.some((row) => row.id === id && row.status === 'pass'))

function isWorthSaying({ verdict, earlier }: Assessment): boolean {
  if (verdict !== 'merge') return verdict !== 'pending'
  // A request that had to be a comment cannot be dismissed, so only a later post takes it back.
  const last = earlier.posts.at(-1)
  return last?.state === 'COMMENTED' && notesOf(last).asked.length > 0
}

export function writesFor(
  assessment: Assessment,
  issues: Notes['issues'] = assessment.earlier.issues,
): WritePlan {
  const { verdict, pull, earlier, saved } = assessment
  const label = LABELS[verdict]
  const isLabelled = label !== undefined && includesName(pull.labels, label.name)
  const last = earlier.posts.at(-1)
  const same = last && saysTheSame(last, assessment) ? last : undefined
  // We take the label off before we dismiss. With the label still on, a maintainer overruled the request.
  const said = same?.state === 'DISMISSED' && !isLabelled ? undefined : same
  const hasMoreToSave = !isDeepStrictEqual([saved, issues], [earlier.saved, earlier.issues])
  const edit =
    hasMoreToSave && !earlier.wasDeclined && said?.isOurs && said.kind === 'review' ? said : undefined
  const mustPost = hasMoreToSave ? !edit : !said && isWorthSaying(assessment)
  const holds = (request: MarkedPost) =>
    requestsChanges(verdict)
      ? request === said && !mustPost
      : verdict === 'pending' && !isMet(request, assessment)
  return {
    unlabel: pull.labels.filter(
      (name) => includesName(VERDICT_LABELS, name) && name.toLowerCase() !== label?.name,
    ),
    post: mustPost ? (same && !said ? 'again' : 'new') : undefined,
    edit,
    label: isLabelled ? undefined : label,
    dismiss: earlier.posts.filter((post) => isStanding(post) && !holds(post)),
  }
}

/** What is left of `plan` when its post has to wait for the next pass. */
export const withoutPost = (plan: WritePlan, { verdict }: Assessment): WritePlan => ({
  ...plan,
  post: undefined,
  // The label would make the withdrawn post look overruled.
  label: plan.post === 'again' ? undefined : plan.label,
  dismiss: requestsChanges(verdict) ? [] : plan.dismiss,
})
