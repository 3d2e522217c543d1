// One issue with its latest comments, and each text that it has had.
import * as z from 'zod'
import type { GitHub } from './client.js'
import { editedIssue, ISSUE_FIELDS, type EditedIssue } from './edited-issues.js'
import { login } from './pull.js'
import { nextCursor, nodesOf, PAGE_INFO, timestamp } from './shapes.js'
import { POST_FIELDS, postOf, type Post } from './threads.js'

export interface Revision {
  editor: string
  at: Date
  /** The whole text after the edit. Absent if the revision was deleted. */
  body: string | undefined
  id?: string
}

export interface IssueHistory extends EditedIssue {
  comments: Post[]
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

const details = z.object({
  createdAt: timestamp,
  lastEditedAt: timestamp.nullable(),
  comments: nodesOf(postOf('comment')),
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
        comments(last: 100) { nodes { ${POST_FIELDS} } }
        ${editsQuery(`first: ${REVISIONS.first}`)}
      } }
    }`,
    variables: { ...github.repo, number },
    schema: z.object({
      viewer: z.object({ login: z.string() }),
      repository: z.object({ issue: z.intersection(editedIssue, details) }),
    }),
  })
  const { userContentEdits: latest, createdAt, lastEditedAt, ...issue } = repository.issue
  const seam =
    known?.revisions.findIndex(({ id }) => id !== undefined && id === latest.revisions[0]?.id) ?? -1
  const revisions = [...(known?.revisions.slice(0, Math.max(0, seam)) ?? []), ...latest.revisions]
  // The history is empty until the first edit, and may lag behind the last.
  if (inPlain(revisions.at(-1)?.body) !== inPlain(issue.body))
    revisions.push({ editor: issue.editor ?? issue.author, at: lastEditedAt ?? createdAt, body: issue.body })
  return { ...issue, viewer: viewer.login, revisions, older: latest.older }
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
