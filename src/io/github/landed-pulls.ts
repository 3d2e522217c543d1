// Several pull requests that have landed, with what was last said on each.
import * as z from 'zod'
import type { GitHub } from './client.js'
import { nodesOf, sha } from './shapes.js'
import { POST_FIELDS, postOf } from './threads.js'

const MOST_COMMENTS = 30

const landedPull = z.object({
  number: z.int(),
  url: z.string(),
  state: z.string(),
  locked: z.boolean(),
  headRefOid: sha,
  comments: nodesOf(postOf('comment')),
})

export type LandedPull = z.output<typeof landedPull>

/** A number that is no pull request is left out. */
export async function readLandedPulls(github: GitHub, numbers: readonly number[]): Promise<LandedPull[]> {
  if (numbers.length === 0) return []
  const fields = `number url state locked headRefOid comments(last: ${MOST_COMMENTS}) { nodes { ${POST_FIELDS} } }`
  const { repository } = await github.query({
    doing: 'read the pull requests that landed lately',
    needs: 'pull-requests: read',
    query: `query LandedPulls($owner: String!, $repo: String!) {
      repository(owner: $owner, name: $repo) {
        ${numbers.map((number, at) => `p${at}: pullRequest(number: ${number}) { ${fields} }`).join('\n')}
      }
    }`,
    variables: github.repo,
    schema: z.object({ repository: z.record(z.string(), landedPull.nullable()) }),
    tolerate: ({ type }) => type === 'NOT_FOUND',
  })
  return Object.values(repository).filter((pull) => pull !== null)
}
