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

export const ISSUE_FIELDS =
  'number title body state author { __typename login } lastEditedAt editor { __typename login }'
const needs = 'issues: write'

const viewer = z.object({ login: z.string() }).transform((user) => user.login)
export const editedIssue = z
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

const LISTINGS = {
  open: { name: 'OpenIssues', filter: 'states: [OPEN], orderBy: { field: CREATED_AT, direction: ASC }' },
  closed: {
    name: 'ClosedIssues',
    filter: 'states: [CLOSED], orderBy: { field: UPDATED_AT, direction: DESC }',
  },
}

async function readPage(github: GitHub, state: keyof typeof LISTINGS, after?: string) {
  const { name, filter } = LISTINGS[state]
  const reply = await github.query({
    doing: `list the ${state} issues`,
    needs,
    query: `query ${name}($owner: String!, $repo: String!, $pageSize: Int!, $after: String) {
      viewer { login }
      repository(owner: $owner, name: $repo) {
        issues(${filter}, first: $pageSize, after: $after) { ${PAGE_INFO} nodes { ${ISSUE_FIELDS} } }
      }
    }`,
    pageSize: 100,
    variables: { ...github.repo, after },
    schema: z.object({
      viewer,
      repository: z.object({ issues: z.object({ pageInfo: nextCursor, nodes: z.array(editedIssue) }) }),
    }),
  })
  const { nodes, pageInfo: next } = reply.repository.issues
  return { issues: nodes.map((node): EditedIssue => ({ ...node, viewer: reply.viewer })), next }
}

/** The open ones oldest first, or the closed ones by their last change. A page is read only when its turn comes. */
export async function* listEditedIssues(
  github: GitHub,
  state: keyof typeof LISTINGS = 'open',
): AsyncGenerator<EditedIssue> {
  let after: string | undefined
  do {
    const { issues, next } = await readPage(github, state, after)
    yield* issues
    after = next
  } while (after)
}
