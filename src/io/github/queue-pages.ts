// The two ways to list pull requests. Search is no third: it lags, by no known bound.
import * as z from 'zod'
import type { Closing, OtherPull } from '../../../rules/model/other-pull.js'
import type { GitHub } from './client.js'
import { OUTLINE_FIELDS, outlineFields, pullOutlineOf } from './open-pulls.js'
import { actor, nextCursor, nodesOf, PAGE_INFO, sha, timestamp } from './shapes.js'

const FIELDS = `${OUTLINE_FIELDS} title body additions createdAt updatedAt`

const CLOSING_FIELDS = `closedAt lastEditedAt
  latestOpinionatedReviews(first: 5, writersOnly: true) { nodes { state author { __typename } } }
  closings: timelineItems(last: 1, itemTypes: [CLOSED_EVENT]) { nodes { ... on ClosedEvent { actor { login } } } }
  renames: timelineItems(last: 1, itemTypes: [RENAMED_TITLE_EVENT]) { nodes { __typename } }`

const OPEN_PAGE = `${PAGE_INFO} nodes { ${FIELDS} }`
const PAGE = `${PAGE_INFO} nodes { ${FIELDS} ${CLOSING_FIELDS} }`

const common = z.object({
  number: z.int(),
  title: z.string(),
  body: z.string(),
  headRefOid: sha,
  additions: z.int(),
  createdAt: timestamp,
  updatedAt: timestamp,
})

const ended = common.extend({
  state: z.enum(['CLOSED', 'MERGED']),
  closedAt: timestamp.nullable(),
  lastEditedAt: timestamp.nullable(),
  author: actor,
  labels: nodesOf(z.object({ name: z.string() })),
  latestOpinionatedReviews: nodesOf(
    z.object({ state: z.string(), author: z.object({ __typename: z.string() }).nullable() }),
  ),
  closings: nodesOf(z.object({ actor })),
  renames: nodesOf(z.unknown()),
})

function closingOf(fields: z.output<typeof ended>): Closing {
  const [author, closer] = [fields.author?.login, fields.closings[0]?.actor?.login]
  return {
    at: fields.closedAt ?? fields.updatedAt,
    byAuthor: closer !== undefined && closer === author,
    past: {
      author,
      labels: fields.labels.map((label) => label.name),
      hadChangesRequested: fields.latestOpinionatedReviews.some(
        (review) => review.state === 'CHANGES_REQUESTED' && review.author?.__typename !== 'Bot',
      ),
      isReworded: fields.lastEditedAt !== null || fields.renames.length > 0,
    },
  }
}

const listed = z
  .discriminatedUnion('state', [common.extend({ ...outlineFields.shape, state: z.literal('OPEN') }), ended])
  .transform((fields) => {
    const { number, title, body, additions, createdAt, updatedAt } = fields
    const pull: OtherPull = { number, title, body, head: fields.headRefOid, additions, createdAt }
    if (fields.state === 'OPEN') return { pull, updatedAt, outline: pullOutlineOf(fields) }
    return { pull: { ...pull, closed: closingOf(fields) }, updatedAt, isMerged: fields.state === 'MERGED' }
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
          @include(if: $withOpen) { ${OPEN_PAGE} }
        closed: pullRequests(states: [CLOSED], first: $pageSize, after: $closed, orderBy: { field: UPDATED_AT, direction: DESC })
          @include(if: $withClosed) { ${PAGE} }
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
        recent: pullRequests(first: $pageSize, after: $after, orderBy: { field: UPDATED_AT, direction: DESC }) { ${PAGE} }
      }
    }`,
    // The largest page that costs one point.
    pageSize: 36,
    variables: { ...github.repo, after },
    schema: z.object({ repository: z.object({ open: z.object({ totalCount: z.int() }), recent: page }) }),
  })
  return repository
}
