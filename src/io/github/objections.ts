// The standing requests for changes on open pull requests, and whether each has been pushed to.
import * as z from 'zod'
import type { GitHub } from './client.js'
import { readPulls } from './pull-batches.js'
import { login } from './pull.js'
import { nodesOf, sha, timestamp } from './shapes.js'

const FIELDS = `headRefOid commits(last: 1) { totalCount }
  latestOpinionatedReviews(first: 10, writersOnly: true) {
    nodes { state body submittedAt commit { oid } author { __typename login } }
  }
  forced: timelineItems(last: 1, itemTypes: [HEAD_REF_FORCE_PUSHED_EVENT]) {
    nodes { ... on HeadRefForcePushedEvent { createdAt } }
  }`

const reviewed = z
  .object({
    headRefOid: sha,
    commits: z.object({ totalCount: z.int() }),
    latestOpinionatedReviews: nodesOf(
      z.object({
        state: z.string(),
        body: z.string(),
        submittedAt: timestamp.nullable(),
        commit: z.object({ oid: sha }).nullable(),
        author: login,
      }),
    ),
    forced: nodesOf(z.object({ createdAt: timestamp })),
  })
  .transform(({ headRefOid: head, commits, latestOpinionatedReviews: reviews, forced: [forced] }) => ({
    head,
    wasPushedTo: commits.totalCount > 1 || forced !== undefined,
    reviews: reviews.map(({ commit, submittedAt, ...review }) => {
      // A review's commit can follow a force push.
      const hasFollowed = commit?.oid === head && forced && submittedAt && forced.createdAt > submittedAt
      return { ...review, commit: hasFollowed ? undefined : commit?.oid }
    }),
  }))

export type ReviewedPull = z.output<typeof reviewed>

export const readReviewed = (github: GitHub, numbers: readonly number[]): Promise<ReviewedPull[]> =>
  readPulls(github, numbers, {
    doing: 'read the reviews of the author’s other pull requests',
    needs: 'pull-requests: read',
    name: 'Objections',
    fields: FIELDS,
    schema: reviewed,
  })
