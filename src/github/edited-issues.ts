// Issues with who last edited them, which GraphQL alone tells.
import * as z from 'zod'
import type { GitHub } from './client.js'
import { login } from './pull.js'
import { nextCursor, PAGE_INFO } from './shapes.js'

export interface EditedIssue {
  number: number
  title: string
  body: string
  isOpen: boolean
  author: string
  /** Absent if nobody has edited it. */
  editor: string | undefined
  /** The token's own identity. */
  viewer: string
}

const FIELDS = 'number title body state author { __typename login } lastEditedAt editor { __typename login }'
const needs = 'issues: write'

const viewer = z.object({ login: z.string() }).transform((user) => user.login)
const issue = z
  .object({
    number: z.int(),
    title: z.string(),
    body: z.string(),
    state: z.string(),
    author: login,
    lastEditedAt: z.string().nullable(),
    editor: login,
  })
  .transform(({ state, lastEditedAt, editor, ...fields }) => ({
    ...fields,
    isOpen: state === 'OPEN',
    editor: lastEditedAt === null ? undefined : editor,
  }))

/** The open ones, oldest first. A page is read only when its turn comes. */
export async function* listEditedIssues(github: GitHub): AsyncGenerator<EditedIssue> {
  let after: string | undefined
  do {
    const reply = await github.query({
      doing: 'list the open issues',
      needs,
      query: `query OpenIssues($owner: String!, $repo: String!, $pageSize: Int!, $after: String) {
        viewer { login }
        repository(owner: $owner, name: $repo) {
          issues(states: [OPEN], first: $pageSize, after: $after, orderBy: { field: CREATED_AT, direction: ASC }) {
            ${PAGE_INFO} nodes { ${FIELDS} }
          }
        }
      }`,
      pageSize: 100,
      variables: { ...github.repo, after },
      schema: z.object({
        viewer,
        repository: z.object({ issues: z.object({ pageInfo: nextCursor, nodes: z.array(issue) }) }),
      }),
    })
    yield* reply.repository.issues.nodes.map((node) => ({ ...node, viewer: reply.viewer }))
    after = reply.repository.issues.pageInfo
  } while (after)
}

export async function readEditedIssue(github: GitHub, number: number): Promise<EditedIssue> {
  const reply = await github.query({
    doing: `read issue ${number}`,
    needs,
    query: `query Issue($owner: String!, $repo: String!, $number: Int!) {
      viewer { login }
      repository(owner: $owner, name: $repo) { issue(number: $number) { ${FIELDS} } }
    }`,
    variables: { ...github.repo, number },
    schema: z.object({ viewer, repository: z.object({ issue }) }),
  })
  return { ...reply.repository.issue, viewer: reply.viewer }
}
