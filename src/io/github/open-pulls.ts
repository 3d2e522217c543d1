// Just enough of a pull request to tell whose it is, and whether it has moved.
import * as z from 'zod'
import type { GitHub } from './client.js'
import { login, type Pull } from './pull.js'
import { nodesOf, sha } from './shapes.js'

export type PullOutline = Pick<
  Pull,
  'number' | 'isDraft' | 'author' | 'head' | 'headBranch' | 'baseBranch' | 'isFromFork' | 'labels'
> & { isOpen: boolean }

export const OUTLINE_FIELDS = `number state isDraft author { __typename login } headRefOid headRefName baseRefName
  isCrossRepository labels(first: 100) { nodes { name } }`

export const outlineFields = z.object({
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

export const pullOutlineOf = (fields: z.output<typeof outlineFields>): PullOutline => ({
  number: fields.number,
  isOpen: fields.state === 'OPEN',
  isDraft: fields.isDraft,
  author: fields.author,
  head: fields.headRefOid,
  headBranch: fields.headRefName,
  baseBranch: fields.baseRefName,
  isFromFork: fields.isCrossRepository,
  labels: fields.labels.map((label) => label.name),
})

export async function readOutline(github: GitHub, number: number): Promise<PullOutline> {
  const { repository } = await github.query({
    doing: `read pull request ${number}`,
    needs: 'pull-requests: read',
    query: `query Outline($owner: String!, $repo: String!, $number: Int!) {
      repository(owner: $owner, name: $repo) { pullRequest(number: $number) { ${OUTLINE_FIELDS} } }
    }`,
    variables: { ...github.repo, number },
    schema: z.object({ repository: z.object({ pullRequest: outlineFields }) }),
  })
  return pullOutlineOf(repository.pullRequest)
}
