// What may be a maintainer's decision, on every open pull request at once. A stranger can fake these signs.
import * as z from 'zod'
import type { GitHub } from './client.js'
import { nextCursor, PAGE_INFO, sha } from './shapes.js'

export interface DecisionSigns {
  number: number
  head: string
  isApproved: boolean
  /** The bodies of its latest comments and reviews. */
  posts: string[]
  hasOlderPosts: boolean
}

const latestOf = (posts: string) => `${posts}(last: 20) { totalCount nodes { body } }`

const latest = z.object({ totalCount: z.int(), nodes: z.array(z.object({ body: z.string() })) })

const signs = z
  .object({
    number: z.int(),
    headRefOid: sha,
    approvals: z.object({ totalCount: z.int() }),
    comments: latest,
    reviews: latest,
  })
  .transform(({ number, headRefOid: head, approvals, comments, reviews }): DecisionSigns => {
    const posts = [...comments.nodes, ...reviews.nodes].map((post) => post.body)
    const hasOlderPosts = posts.length < comments.totalCount + reviews.totalCount
    return { number, head, isApproved: approvals.totalCount > 0, posts, hasOlderPosts }
  })

export async function listDecisionSigns(github: GitHub): Promise<DecisionSigns[]> {
  const found: DecisionSigns[] = []
  let after: string | undefined
  do {
    const { repository } = await github.query({
      doing: 'look for maintainers’ decisions on the open pull requests',
      needs: 'pull-requests: read',
      query: `query DecisionSigns($owner: String!, $repo: String!, $pageSize: Int!, $after: String) {
        repository(owner: $owner, name: $repo) {
          pullRequests(states: [OPEN], first: $pageSize, after: $after, orderBy: { field: CREATED_AT, direction: ASC }) {
            ${PAGE_INFO} nodes {
              number headRefOid
              approvals: reviews(states: [APPROVED], first: 1) { totalCount }
              ${latestOf('comments')}
              ${latestOf('reviews')}
            }
          }
        }
      }`,
      pageSize: 50,
      variables: { ...github.repo, after },
      schema: z.object({
        repository: z.object({ pullRequests: z.object({ pageInfo: nextCursor, nodes: z.array(signs) }) }),
      }),
    })
    found.push(...repository.pullRequests.nodes)
    after = repository.pullRequests.pageInfo
  } while (after)
  return found
}
