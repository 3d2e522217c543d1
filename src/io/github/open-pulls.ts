// Just enough of a pull request to tell whose it is, and whether it has moved.
import * as z from 'zod'
import type { GitHub } from './client.js'
import { login, type Pull } from './pull.js'
import { nextCursor, nodesOf, PAGE_INFO, sha } from './shapes.js'

export type PullOutline = Pick<
  Pull,
  'number' | 'isDraft' | 'author' | 'head' | 'headBranch' | 'baseBranch' | 'isFromFork' | 'labels'
> & { isOpen: boolean }

const FIELDS = `number state isDraft author { __typename login } headRefOid headRefName baseRefName
  isCrossRepository labels(first: 100) { nodes { name } }`

const outline = z
  .object({
    number: z.int(),
    state: z.string(),
    isDraft: z.boolean(),
    author: login,
    headRefOid: sha,
    headRefName: z.string(),
    baseRefName: z.string(),
    isCrossRepository: z.boolean(),
    labels: nodesOf(z.object({ name: z.string() })),
  })
  .transform(
    ({ state, headRefOid, headRefName, baseRefName, isCrossRepository, labels, ...fields }): PullOutline => ({
      ...fields,
      isOpen: state === 'OPEN',
      head: headRefOid,
      headBranch: headRefName,
      baseBranch: baseRefName,
      isFromFork: isCrossRepository,
      labels: labels.map((label) => label.name),
    }),
  )

const page = z.object({ pageInfo: nextCursor, nodes: z.array(outline) })

/** Oldest first. */
export async function listOpenPulls(github: GitHub): Promise<PullOutline[]> {
  const pulls: PullOutline[] = []
  let after: string | undefined
  do {
    const { repository } = await github.query({
      doing: `list the open pull requests of ${github.repository}`,
      needs: 'pull-requests: read',
      query: `query OpenPulls($owner: String!, $repo: String!, $pageSize: Int!, $after: String) {
        repository(owner: $owner, name: $repo) {
          pullRequests(states: [OPEN], first: $pageSize, after: $after, orderBy: { field: CREATED_AT, direction: ASC }) {
            ${PAGE_INFO} nodes { ${FIELDS} }
          }
        }
      }`,
      pageSize: 100,
      variables: { ...github.repo, after },
      schema: z.object({ repository: z.object({ pullRequests: page }) }),
    })
    pulls.push(...repository.pullRequests.nodes)
    after = repository.pullRequests.pageInfo
  } while (after)
  return pulls
}

export async function readOutline(github: GitHub, number: number): Promise<PullOutline> {
  const { repository } = await github.query({
    doing: `read pull request ${number}`,
    needs: 'pull-requests: read',
    query: `query Outline($owner: String!, $repo: String!, $number: Int!) {
      repository(owner: $owner, name: $repo) { pullRequest(number: $number) { ${FIELDS} } }
    }`,
    variables: { ...github.repo, number },
    schema: z.object({ repository: z.object({ pullRequest: outline }) }),
  })
  return repository.pullRequest
}
