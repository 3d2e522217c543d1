// What a maintainer is told on the pull request, where their decision has not landed.
import { answerPost, answersTo } from '../../approval/answer-post.js'
import { beginsWithCommand } from '../../approval/command.js'
import type { Approval, Given } from '../../approval/decision.js'
import { sinceLastDecline } from '../../approval/decline-post.js'
import { KEPT_MODE, keptIn, keptPost, voidedPost } from '../../approval/kept-post.js'
import type { PostWithMarker } from '../../approval/marked-post.js'
import { includesName } from '../../io/github/labels.js'
import { editPost, postComment } from '../../io/github/posting.js'
import type { Policy } from '../../policy/policy.js'
import { forMarkdown } from '../../report/escape.js'
import { readMarker } from '../../report/post.js'
import type { Landing } from './land.js'
import { lastLook, type PullLook } from './last-look.js'
import type { MergeRun } from './merge-run.js'
import type { DecisionOutcome } from './outcome.js'

const LONGEST_CAUSE = 2000

/** A command on the dashboard is answered there. */
const isOnItsPull = ({ command, pull }: Given) => (command?.thread ?? pull) === pull

export async function answerMisfires({ session, dryRun }: MergeRun, { standing }: PullLook): Promise<void> {
  for (const misfire of dryRun ? [] : standing.misfires.filter(isOnItsPull)) {
    if (misfire.answer)
      await postComment(session.github, misfire.pull, answerPost(misfire, 'final', [misfire.answer]))
  }
}

async function answerCommand(
  { session }: MergeRun,
  approval: Approval,
  { kind, cause }: { kind: string; cause: string },
) {
  const why = forMarkdown(cause.slice(0, LONGEST_CAUSE))
  const earlier = answersTo(approval, await session.threads.marked(approval.pull, readMarker))
  if (kind === 'waiting' && earlier.length > 0) return
  const post =
    kind === 'waiting'
      ? answerPost(approval, 'kept', [
          `This is approved, and lands once nothing else holds it: ${why}.`,
          'Deleting the command takes it back, and so does `/decline`. A push voids it.',
        ])
      : answerPost(approval, 'final', [
          `Nothing landed: ${why}.`,
          `No approval lifts that. Once ${approval.amendment ? 'the amendment or the pull request' : 'it'} is mended, comment \`/merge\` again.`,
        ])
  await postComment(session.github, approval.pull, post)
}

const ownKeptPost = (marked: readonly PostWithMarker[]) =>
  sinceLastDecline(marked).findLast((post) => post.isOurs && post.marker.mode === KEPT_MODE)

/** The inbox keeps its own queue, where a decision can be taken back. */
function cameWithRun({ decisions: { event } }: MergeRun, approval: Approval): boolean {
  return approval.source === 'label'
    ? event.labelling !== undefined
    : approval === event.given && approval.source !== 'inbox'
}

/** Keeps an approval that would be gone with this run. */
export async function keep(run: MergeRun, approval: Approval, policy: Policy): Promise<void> {
  if (run.dryRun || !cameWithRun(run, approval)) return
  const { github } = run.session
  const {
    decision,
    marked,
    posts = [],
  } = (await lastLook(run, { number: approval.pull, head: approval.head }, policy))?.standing ?? {}
  if (!marked || decision?.source !== approval.source || decision.head !== approval.head) return
  const [body, post] = [keptPost(approval), ownKeptPost(marked)]
  // The same yes, given again after a command, must be seen to be the later one.
  const isOvertaken = posts.some(
    (other) => post && other.createdAt > post.createdAt && beginsWithCommand(other.body),
  )
  if (!post || (isOvertaken && approval.source !== 'label')) await postComment(github, approval.pull, body)
  else if (post.body !== body) await editPost(github, approval.pull, post, body)
  run.session.warnings.add(
    `The approval of ${approval.by} is kept, and a later run lands pull request ${approval.pull} once it can.`,
  )
}

/** A hold may be lifted later, by a person or by the policy. But whoever is told of a refusal must be able to rely on it. */
function isWorthKeeping({ amendment }: Approval, { kind, judgement }: DecisionOutcome): boolean {
  const isPastHope =
    judgement.verdict === 'close' ||
    judgement.ledger.some((row) => row.id === 'files' && row.status === 'fail')
  return kind === 'waiting' || !(isPastHope || amendment)
}

/** Whoever asks for other words no longer wants the old ones. A refused command holds by its own comment. */
async function voidKept({ session: { github, threads } }: MergeRun, { pull, head }: Approval): Promise<void> {
  for (const post of sinceLastDecline(await threads.marked(pull, readMarker))) {
    if (post.marker.head === head && keptIn(post.marker))
      await editPost(github, pull, post, voidedPost(head, 'A later amendment was refused'))
  }
}

export async function answerApproval(
  run: MergeRun,
  approval: Approval,
  outcome: DecisionOutcome,
  landing: Landing,
): Promise<void> {
  if (run.dryRun || !('cause' in outcome)) return
  if (isWorthKeeping(approval, outcome)) await keep(run, approval, landing.judged.policy)
  else if (approval.amendment && approval === run.decisions.event.given) await voidKept(run, approval)
  const isForNextRun = landing.failure !== undefined && outcome.kind === 'waiting'
  if (approval.command && isOnItsPull(approval) && !isForNextRun) await answerCommand(run, approval, outcome)
}

/** The label is off, or on again by someone who may not approve. */
export async function voidKeptLabel(
  { session, decisions, dryRun }: MergeRun,
  { merge }: Policy,
): Promise<void> {
  const { labelling } = decisions.event
  if (
    dryRun ||
    merge.approval === 'off' ||
    !labelling ||
    !includesName([merge['approve-label']], labelling.label)
  )
    return
  if (labelling.isPutOn && (await session.threads.hasWriteAccess(labelling.sender))) return
  const post = ownKeptPost(await session.threads.marked(labelling.number, readMarker))
  if (post && keptIn(post.marker)?.source === 'label')
    await editPost(
      session.github,
      labelling.number,
      post,
      voidedPost(post.marker.head, 'The label was taken off'),
    )
}
