// The two ways to list pull requests. Search is no third: it lags, by no known bound.
import * as z from 'zod'
import type { OtherPull } from '../../rules/model/facts.js'
import type { GitHub } from './client.js'
import { actor, nextCursor, nodesOf, PAGE_INFO, sha, timestamp } from './shapes.js'

const FIELDS = `${PAGE_INFO} nodes {
  number title body state headRefOid additions createdAt updatedAt closedAt author { login }
  timelineItems(last: 1, itemTypes: [CLOSED_EVENT]) { nodes { ... on ClosedEvent { actor { login } } } }
}`

const listed = z
  .object({
    number: z.int(),
    title: z.string(),
    body: z.string(),
    state: z.enum(['OPEN', 'CLOSED', 'MERGED']),
    headRefOid: sha,
    additions: z.int(),
    createdAt: timestamp,
    updatedAt: timestamp,
    closedAt: timestamp.nullable(),
    author: actor,
    timelineItems: nodesOf(z.object({ actor })),
  })
  .transform(({ number, title, body, additions, createdAt, updatedAt, ...fields }) => {
    const closer = fields.timelineItems[0]?.actor?.login
    const byAuthor = closer !== undefined && closer === fields.author?.login
    const pull: OtherPull = { number, title, body, head: fields.headRefOid, additions, createdAt }
    if (fields.state !== 'OPEN') pull.closed = { at: fields.closedAt ?? updatedAt, byAuthor }
    return { pull, updatedAt, isMerged: fields.state === 'MERGED' }
  })

const page = z.object({ pageInfo: nextCursor, nodes: z.array(listed) })

export type Listed = z.output<typeof listed>
export type Page = z.output<typeof page>

const purpose = { doing: 'list the pull requests', needs: 'pull-requests: read' }

/** The next page of the open ones and of the closed ones. A cursor of `null` starts, and `undefined` leaves out. */
export async function readBoth(
  github: GitHub,
  cursors: Record<'open' | 'closed', string | null | undefined>,
) {
  const [withOpen, withClosed] = [cursors.open !== undefined, cursors.closed !== undefined]
  const { repository } = await github.query({
    ...purpose,
    query: `query Queue($owner: String!, $repo: String!, $pageSize: Int!, $withOpen: Boolean!, $open: String, $withClosed: Boolean!, $closed: String) {
      repository(owner: $owner, name: $repo) {
        open: pullRequests(states: [OPEN], first: $pageSize, after: $open, orderBy: { field: CREATED_AT, direction: ASC })
          @include(if: $withOpen) { ${FIELDS} }
        closed: pullRequests(states: [CLOSED], first: $pageSize, after: $closed, orderBy: { field: UPDATED_AT, direction: DESC })
          @include(if: $withClosed) { ${FIELDS} }
      }
    }`,
    pageSize: 100,
    variables: { ...github.repo, ...cursors, withOpen, withClosed },
    schema: z.object({
      repository: z.object({
        open: withOpen ? page : page.optional(),
        closed: withClosed ? page : page.optional(),
      }),
    }),
  })
  return repository
}

/** A page of all pull requests, the last updated first, and how many are open. */
export async function readRecent(github: GitHub, after: string | undefined) {
  const { repository } = await github.query({
    ...purpose,
    query: `query RecentlyUpdated($owner: String!, $repo: String!, $pageSize: Int!, $after: String) {
      repository(owner: $owner, name: $repo) {
        open: pullRequests(states: [OPEN], first: 1) { totalCount }
        recent: pullRequests(first: $pageSize, after: $after, orderBy: { field: UPDATED_AT, direction: DESC }) { ${FIELDS} }
      }
    }`,
    pageSize: 50,
    variables: { ...github.repo, after },
    schema: z.object({ repository: z.object({ open: z.object({ totalCount: z.int() }), recent: page }) }),
  })
  return repository
}
