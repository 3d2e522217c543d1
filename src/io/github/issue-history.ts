// One issue with its comments, and each text that it has had.
import * as z from 'zod'
import type { GitHub } from './client.js'
import { editedIssue, ISSUE_FIELDS, type EditedIssue } from './edited-issues.js'
import { login } from './pull.js'
import { nextCursor, PAGE_INFO, timestamp } from './shapes.js'
import { POST_FIELDS, postOf, type Post } from './threads.js'

export interface Revision {
  editor: string
  at: Date
  /** The whole text after the edit. Absent if the revision was deleted. */
  body: string | undefined
  id?: string
}

export interface IssueHistory extends EditedIssue {
  /** The latest, oldest first. `withAllComments` reads the rest. */
  comments: Post[]
  commentCount: number
  /** Leads to the comments before the first. */
  olderComments: string | undefined
  /** Oldest first. The last is the text as it stands. */
  revisions: Revision[]
  /** Leads to those before the first. */
  older: string | undefined
}

/** A revision is as long as the issue, and the latest few nearly always suffice. */
const REVISIONS = { first: 4, later: 20 }

const editsQuery = (args: string) =>
  `userContentEdits(${args}) { ${PAGE_INFO} nodes { id editedAt diff editor { __typename login } } }`

const edits = z
  .object({
    pageInfo: nextCursor,
    nodes: z.array(
      z.object({ id: z.string(), editedAt: timestamp, diff: z.string().nullable(), editor: login }),
    ),
  })
  .transform(({ pageInfo, nodes }) => ({
    older: pageInfo,
    revisions: nodes
      .map(({ id, editor, editedAt, diff }): Revision => ({
        id,
        editor,
        at: editedAt,
        body: diff ?? undefined,
      }))
      .toReversed(),
  }))

const commentsQuery = (args: string) =>
  `comments(${args}) { totalCount pageInfo { hasPreviousPage startCursor } nodes { ${POST_FIELDS} } }`

const commentPage = z
  .object({
    totalCount: z.int(),
    pageInfo: z.object({ hasPreviousPage: z.boolean(), startCursor: z.string().nullable() }),
    nodes: z.array(postOf('comment')),
  })
  .transform(({ totalCount, pageInfo, nodes }) => ({
    comments: nodes,
    commentCount: totalCount,
    olderComments: pageInfo.hasPreviousPage ? (pageInfo.startCursor ?? undefined) : undefined,
  }))

const details = z.object({
  createdAt: timestamp,
  lastEditedAt: timestamp.nullable(),
  comments: commentPage,
  userContentEdits: edits,
})

const inPlain = (body = '') => body.replaceAll('\r\n', '\n').trim()

/** What `known` has of the older revisions is not asked for again. */
export async function readIssueHistory(
  github: GitHub,
  number: number,
  known?: IssueHistory,
): Promise<IssueHistory> {
  const { viewer, repository } = await github.query({
    doing: `read issue ${number}`,
    needs: 'issues: write',
    query: `query Issue($owner: String!, $repo: String!, $number: Int!) {
      viewer { login }
      repository(owner: $owner, name: $repo) { issue(number: $number) {
        ${ISSUE_FIELDS} createdAt
        ${commentsQuery('last: 100')}
        ${editsQuery(`first: ${REVISIONS.first}`)}
      } }
    }`,
    variables: { ...github.repo, number },
    schema: z.object({
      viewer: z.object({ login: z.string() }),
      repository: z.object({ issue: z.intersection(editedIssue, details) }),
    }),
  })
  const { userContentEdits: latest, createdAt, lastEditedAt, comments, ...issue } = repository.issue
  const seam =
    known?.revisions.findIndex(({ id }) => id !== undefined && id === latest.revisions[0]?.id) ?? -1
  const revisions = [...(known?.revisions.slice(0, Math.max(0, seam)) ?? []), ...latest.revisions]
  // The history is empty until the first edit, and may lag behind the last.
  if (inPlain(revisions.at(-1)?.body) !== inPlain(issue.body))
    revisions.push({ editor: issue.editor ?? issue.author, at: lastEditedAt ?? createdAt, body: issue.body })
  return { ...issue, ...comments, viewer: viewer.login, revisions, older: latest.older }
}

/** `history`, reaching one page further back. */
export async function withOlderRevisions(github: GitHub, history: IssueHistory): Promise<IssueHistory> {
  const { repository } = await github.query({
    doing: `read the edits of issue ${history.number}`,
    needs: 'issues: write',
    query: `query IssueEdits($owner: String!, $repo: String!, $number: Int!, $after: String) {
      repository(owner: $owner, name: $repo) {
        issue(number: $number) { ${editsQuery(`first: ${REVISIONS.later}, after: $after`)} }
      }
    }`,
    variables: { ...github.repo, number: history.number, after: history.older },
    schema: z.object({ repository: z.object({ issue: z.object({ userContentEdits: edits }) }) }),
  })
  const { revisions, older } = repository.issue.userContentEdits
  const unknown = revisions.filter(({ id }) => !history.revisions.some((known) => known.id === id))
  return { ...history, revisions: [...unknown, ...history.revisions], older }
}

/** `history`, with every comment. The older ones of `known` are read again only if one of them was deleted. */
export async function withAllComments(
  github: GitHub,
  history: IssueHistory,
  known?: IssueHistory,
): Promise<IssueHistory> {
  if (history.olderComments === undefined) return history
  const seam = known?.comments.findIndex(({ id }) => id === history.comments[0]?.id) ?? -1
  if (known && seam > 0 && seam + history.comments.length === history.commentCount)
    return {
      ...history,
      comments: [...known.comments.slice(0, seam), ...history.comments],
      olderComments: undefined,
    }
  const { repository } = await github.query({
    doing: `read the comments on issue ${history.number}`,
    needs: 'issues: write',
    query: `query IssueComments($owner: String!, $repo: String!, $number: Int!, $before: String) {
      repository(owner: $owner, name: $repo) {
        issue(number: $number) { ${commentsQuery('last: 100, before: $before')} }
      }
    }`,
    variables: { ...github.repo, number: history.number, before: history.olderComments },
    schema: z.object({ repository: z.object({ issue: z.object({ comments: commentPage }) }) }),
  })
  const { comments, olderComments } = repository.issue.comments
  return withAllComments(github, { ...history, comments: [...comments, ...history.comments], olderComments })
}
