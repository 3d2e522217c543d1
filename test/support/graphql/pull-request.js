import { baseTip, changedFiles, closingIssues, readMergeability, standing, totalOf } from '../model/pulls.js'
import { timestamp } from '../model/time.js'
import { connection } from './connection.js'
import { objectNode } from './git-objects.js'
import { actorNode, issueNode, labelNode, postFields } from './threads.js'

const MERGEABLE = { true: 'MERGEABLE', false: 'CONFLICTING', null: 'UNKNOWN' }

export function pullNode(github, pull) {
  const files = () => changedFiles(github, pull)
  // Two fields tell of mergeability. Asking for both is one read, and they agree.
  let mergeability
  const merging = () => (mergeability ??= readMergeability(github, pull))
  const reviewsOf = (reviews, args) => connection(reviews, args, (review) => reviewNode(github, pull, review))

  return {
    ...issueNode(github, pull),
    __typename: 'PullRequest',
    id: `PR_${pull.number}`,
    url: `https://github.com/${github.name}/pull/${pull.number}`,
    authorAssociation: pull.association ?? 'NONE',
    isDraft: pull.draft,
    locked: pull.locked ?? false,
    merged: pull.merged,
    mergedAt: pull.merged ? timestamp(pull.closedAt) : null,
    mergeCommit: () => pull.mergeCommit && objectNode(github, pull.mergeCommit),
    isCrossRepository: pull.fork,
    headRefName: pull.headRef,
    headRefOid: pull.head,
    baseRefName: pull.base,
    baseRefOid: pull.baseSha,
    baseRef: () => ({ __typename: 'Ref', target: objectNode(github, baseTip(github, pull)) }),
    headRepositoryOwner: ownerNode(pull.fork ? pull.author : github.name.split('/')[0]),
    additions: () => totalOf(files(), 'additions'),
    deletions: () => totalOf(files(), 'deletions'),
    changedFiles: () => files().length,
    files: (args) => connection(files(), args, fileNode),
    mergeable: () => MERGEABLE[merging().mergeable],
    mergeStateStatus: () => merging().state.toUpperCase(),
    isMergeQueueEnabled: github.settings.mergeQueue,
    stack: pull.stacked ? { id: `PRS_${pull.number}` } : null,
    commits: (args) =>
      connection(standing(github, pull).ahead, args, ({ oid }) => ({
        __typename: 'PullRequestCommit',
        commit: objectNode(github, oid),
      })),
    closingIssuesReferences: (args) =>
      connection(closingIssues(github, pull), args, (issue) => issueNode(github, issue)),
    reviews: (args) =>
      reviewsOf(
        pull.reviews.filter(({ state }) => !args.states || [args.states].flat().includes(state)),
        args,
      ),
    latestOpinionatedReviews: (args) => reviewsOf(standingOpinions(github, pull, args), args),
    timelineItems: (args) => connection(timeline(pull, args), args),
  }
}

/** A bot owns no repository, but tests do not trouble to say that its branch is in none of its own. */
const ownerNode = (login) => login && { ...actorNode(login), __typename: 'User' }

const fileNode = ({ filename, additions, deletions, status }) => ({
  __typename: 'PullRequestChangedFile',
  path: filename,
  additions,
  deletions,
  changeType: status === 'removed' ? 'DELETED' : status.toUpperCase(),
})

const reviewNode = (github, pull, review) => ({
  __typename: 'PullRequestReview',
  ...postFields(github, review, review.submittedAt ?? pull.createdAt),
  state: review.state,
  submittedAt: timestamp(review.submittedAt ?? pull.createdAt),
  commit: () => objectNode(github, review.commit ?? pull.head),
})

/** Each reviewer's last approval or request for changes: a comment leaves it standing, a dismissal ends it. */
function standingOpinions({ writers }, { reviews }, { writersOnly }) {
  const opinions = reviews.filter(({ state }) => !['COMMENTED', 'PENDING'].includes(state))
  return [...new Map(opinions.map((review) => [review.author, review])).values()]
    .filter(({ state }) => state !== 'DISMISSED')
    .filter(({ author }) => !writersOnly || writers.includes(author))
}

/** `pull.events` holds such as `{ type: 'HeadRefForcePushed', createdAt }`, oldest first. */
function timeline(pull, { itemTypes }) {
  const events = (pull.events ?? []).map(
    ({ type, createdAt, actor = pull.author, label, commit = pull.head }) => ({
      __typename: `${type}Event`,
      actor: actorNode(actor),
      createdAt: timestamp(createdAt),
      afterCommit: { __typename: 'Commit', oid: commit },
      label: label && labelNode(label),
    }),
  )
  const typeOf = ({ __typename }) => __typename.replace(/(?<=.)[A-Z]/g, '_$&').toUpperCase()
  return [...events, ...closings(pull)].filter((item) => itemTypes?.includes(typeOf(item)) ?? true)
}

function closings({ state, closedBy, closedAt, isClosedByCommit }) {
  if (state === 'open') return []
  return [
    {
      __typename: 'ClosedEvent',
      actor: actorNode(closedBy),
      createdAt: timestamp(closedAt),
      closer: isClosedByCommit ? { __typename: 'Commit' } : null,
    },
  ]
}
