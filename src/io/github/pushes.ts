// Whether a pull request may once have proposed something else than it shows.
import * as z from 'zod'
import type { GitHub } from './client.js'
import { nodesOf } from './shapes.js'

const pushes = z.object({ commits: z.object({ totalCount: z.int() }), forced: nodesOf(z.unknown()) })

export async function wasPushedTo(github: GitHub, number: number): Promise<boolean> {
  const { repository } = await github.query({
    doing: `read the pushes to pull request ${number}`,
    needs: 'pull-requests: read',
    query: `query Pushes($owner: String!, $repo: String!, $number: Int!) {
      repository(owner: $owner, name: $repo) {
        pullRequest(number: $number) {
          commits(last: 1) { totalCount }
          forced: timelineItems(last: 1, itemTypes: [HEAD_REF_FORCE_PUSHED_EVENT]) { nodes { __typename } }
        }
      }
    }`,
    variables: { ...github.repo, number },
    schema: z.object({ repository: z.object({ pullRequest: pushes }) }),
  })
  const { commits, forced } = repository.pullRequest
  return commits.totalCount > 1 || forced.length > 0
}
