// Comments and reviews, each written at most once. Nothing here can approve or close.
import * as z from 'zod'
import type { GitHub } from './client.js'
import { isGitHubError } from './errors.js'
import { Threads, type Post } from './threads.js'
import { writeOnce } from './write-once.js'

export interface LineComment {
  path: string
  /** In the new file. */
  line: number
  body: string
}

export interface Review {
  commit: string
  body: string
  requestChanges: boolean
  comments?: LineComment[]
}

const needs = 'pull-requests: write'
const created = z.object({ id: z.number() })

/** A post has landed if it is the token's latest. An equal one from long ago has later ones behind it. */
async function findLanded(github: GitHub, number: number, kind: Post['kind'], body: string) {
  const ours = (await new Threads(github).posts(number)).filter((post) => post.isOurs && post.body !== '')
  const latest = ours.filter((post) => post.createdAt.getTime() === ours.at(-1)?.createdAt.getTime())
  return latest.find(
    (post) => post.kind === kind && post.state !== 'DISMISSED' && post.body.trim() === body.trim(),
  )
}

export async function postComment(github: GitHub, number: number, body: string): Promise<void> {
  await writeOnce(
    () =>
      github.write({
        doing: `comment on pull request ${number}`,
        needs,
        schema: created,
        send: (rest) => rest.issues.createComment({ ...github.repo, issue_number: number, body }),
      }),
    () => findLanded(github, number, 'comment', body),
  )
}

/** Replaces the text of one of the token's own posts, which notifies nobody. */
export async function editPost(
  github: GitHub,
  number: number,
  { kind, id }: Pick<Post, 'kind' | 'id'>,
  body: string,
): Promise<void> {
  await writeOnce(
    () =>
      github.write({
        doing: `edit a ${kind} on pull request ${number}`,
        needs,
        schema: created,
        send: (rest) =>
          kind === 'review'
            ? rest.pulls.updateReview({ ...github.repo, pull_number: number, review_id: id, body })
            : rest.issues.updateComment({ ...github.repo, comment_id: id, body }),
      }),
    async () =>
      (await new Threads(github).posts(number)).find(
        (post) => post.id === id && post.body.trim() === body.trim(),
      ),
  )
}

/** GitHub refuses a request for changes on the token's own pull request, so that becomes a comment. */
export async function postReview(
  github: GitHub,
  number: number,
  review: Review,
): Promise<{ id: number; requestedChanges: boolean }> {
  const { commit, body, requestChanges, comments = [] } = review
  try {
    const { id } = await writeOnce<{ id: number }>(
      () =>
        github.write({
          doing: `review pull request ${number}`,
          needs,
          schema: created,
          send: (rest) =>
            rest.pulls.createReview({
              ...github.repo,
              pull_number: number,
              commit_id: commit,
              event: requestChanges ? 'REQUEST_CHANGES' : 'COMMENT',
              body,
              comments: comments.map((comment) => ({ ...comment, side: 'RIGHT' })),
            }),
        }),
      () => findLanded(github, number, 'review', body),
    )
    return { id, requestedChanges: requestChanges }
  } catch (error) {
    // With line comments, a refusal may be about those, which is the caller's to handle.
    const isAboutEvent =
      isGitHubError(error, 'refused') && (comments.length === 0 || /request changes/i.test(error.detail))
    if (!requestChanges || !isAboutEvent) throw error
    return postReview(github, number, { ...review, requestChanges: false })
  }
}

export async function dismissReview(
  github: GitHub,
  number: number,
  id: number,
  message: string,
): Promise<void> {
  await writeOnce(
    () =>
      github.write({
        doing: `dismiss a review of pull request ${number}`,
        needs,
        schema: created,
        send: (rest) =>
          rest.pulls.dismissReview({ ...github.repo, pull_number: number, review_id: id, message }),
      }),
    async () =>
      (await new Threads(github).posts(number)).find((post) => post.id === id && post.state === 'DISMISSED'),
  )
}
