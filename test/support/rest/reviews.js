import { diff, isInHunk } from '../git/diff.js'
import { found, Gap, Refusal } from '../model/failures.js'
import { idOf } from '../model/identity.js'
import { standing } from '../model/pulls.js'
import { now, timestamp } from '../model/time.js'
import { requirePostable } from './issues.js'
import { requestedPull } from './lookups.js'
import { paged } from './paging.js'
import { commentShape, userShape } from './shapes.js'

const STATES = { COMMENT: 'COMMENTED', REQUEST_CHANGES: 'CHANGES_REQUESTED' }

const unprocessable = (reason) => new Refusal(422, 'Unprocessable Entity', { errors: [reason] })

const reviewShape = (pull, review) => ({
  id: idOf(review),
  user: userShape(review.author),
  body: review.body ?? '',
  state: review.state,
  commit_id: review.commit ?? pull.head,
  submitted_at: timestamp(review.submittedAt ?? pull.createdAt),
})

const inlineShape = (comment) => ({
  ...commentShape(comment),
  path: comment.path,
  line: comment.line,
  side: comment.side ?? 'RIGHT',
  commit_id: comment.commit,
  pull_request_review_id: comment.reviewId ?? null,
})

function inlineComment(github, pull, commit, { path, line, start_line: start = line, side = 'RIGHT', body }) {
  requirePostable(body)
  const { files } = diff(github.store, standing(github, pull).mergeBase, commit)
  const { patch } = files.find((file) => file.filename === path) ?? {}
  if (!patch) throw unprocessable('Path could not be resolved')
  if (![start, line].every((end) => isInHunk(patch, end, side)))
    throw unprocessable('Line could not be resolved')
  return { author: github.viewer, body, path, line, side, commit, createdAt: now() }
}

function createReview(call) {
  const { github } = call
  const pull = requestedPull(call)
  const { event, body = '', commit_id: commit = pull.head, comments = [] } = call.body
  if (event === 'APPROVE') throw unprocessable('GitHub Actions is not permitted to approve pull requests.')
  if (!STATES[event]) throw new Gap('pending reviews are not played')
  if (event === 'REQUEST_CHANGES' && pull.author === github.viewer) {
    throw unprocessable('Review Can not request changes on your own pull request')
  }
  if (body || comments.length === 0) requirePostable(body)
  const inline = comments.map((comment) => inlineComment(github, pull, commit, comment))

  const review = { author: github.viewer, state: STATES[event], body, commit, submittedAt: now() }
  pull.reviews.push(review)
  pull.reviewComments.push(...inline.map((comment) => ({ ...comment, reviewId: idOf(review) })))
  pull.updatedAt = now()
  github.writes.push({ kind: 'review', number: pull.number, event, body, commit, comments })
  return { body: reviewShape(pull, review) }
}

function editReview(call) {
  const { github, params, body } = call
  const pull = requestedPull(call)
  const review = found(pull.reviews.find(({ id }) => id === Number(params.id)))
  if (review.author !== github.viewer) throw unprocessable('Could not edit the review of another user')
  requirePostable(body.body)
  review.body = body.body
  github.writes.push({ kind: 'edit-review', number: pull.number, id: review.id, body: body.body })
  return { body: reviewShape(pull, review) }
}

function dismissReview(call) {
  const { github, params, body } = call
  const pull = requestedPull(call)
  const review = found(pull.reviews.find(({ id }) => id === Number(params.id)))
  if (!['APPROVED', 'CHANGES_REQUESTED'].includes(review.state)) {
    throw unprocessable(`Can not dismiss a ${review.state.toLowerCase()} pull request review`)
  }
  requirePostable(body.message)
  review.state = 'DISMISSED'
  github.writes.push({ kind: 'dismiss', number: pull.number, id: review.id, message: body.message })
  return { body: reviewShape(pull, review) }
}

function createInlineComment(call) {
  const { github, body } = call
  const pull = requestedPull(call)
  const comment = inlineComment(github, pull, body.commit_id ?? pull.head, body)
  pull.reviewComments.push(comment)
  github.writes.push({ kind: 'review-comment', number: pull.number, ...body })
  return { status: 201, body: inlineShape(comment) }
}

export const reviewRoutes = {
  'GET ~/pulls/{number}/reviews': {
    needs: 'pull-requests',
    answer(call) {
      const pull = requestedPull(call)
      return paged(call, pull.reviews, (review) => reviewShape(pull, review))
    },
  },
  'POST ~/pulls/{number}/reviews': { needs: 'pull-requests:write', answer: createReview },
  'PUT ~/pulls/{number}/reviews/{id}': { needs: 'pull-requests:write', answer: editReview },
  'PUT ~/pulls/{number}/reviews/{id}/dismissals': { needs: 'pull-requests:write', answer: dismissReview },

  'GET ~/pulls/{number}/comments': {
    needs: 'pull-requests',
    answer: (call) => paged(call, requestedPull(call).reviewComments, inlineShape),
  },
  'POST ~/pulls/{number}/comments': { needs: 'pull-requests:write', answer: createInlineComment },
}
