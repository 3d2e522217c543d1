import * as z from 'zod'
import type { GitHub } from './client.js'
import { readOutline } from './open-pulls.js'
import { nodesOf, timestamp } from './shapes.js'
import { writeOnce } from './write-once.js'

async function setState(github: GitHub, number: number, state: 'open' | 'closed'): Promise<void> {
  await writeOnce<unknown>(
    () =>
      github.write({
        doing: `${state === 'open' ? 'reopen' : 'close'} pull request ${number}`,
        needs: 'pull-requests: write',
        schema: z.object({ state: z.literal(state) }),
        send: (rest) => rest.pulls.update({ ...github.repo, pull_number: number, state }),
      }),
    async () => ((await readOutline(github, number)).isOpen === (state === 'open') ? true : undefined),
  )
}

export const closePull = (github: GitHub, number: number): Promise<void> => setState(github, number, 'closed')

export const reopenPull = (github: GitHub, number: number): Promise<void> => setState(github, number, 'open')

/** When a pull request was last closed, though it may be open again. */
export async function readLastClosing(github: GitHub, number: number): Promise<Date | undefined> {
  const timelineItems = nodesOf(z.object({ createdAt: timestamp }))
  const { repository } = await github.query({
    doing: `read when pull request ${number} was closed`,
    needs: 'pull-requests: read',
    query: `query LastClosing($owner: String!, $repo: String!, $number: Int!) {
      repository(owner: $owner, name: $repo) { pullRequest(number: $number) {
        timelineItems(last: 1, itemTypes: [CLOSED_EVENT]) { nodes { ... on ClosedEvent { createdAt } } }
      } }
    }`,
    variables: { ...github.repo, number },
    schema: z.object({ repository: z.object({ pullRequest: z.object({ timelineItems }) }) }),
  })
  return repository.pullRequest.timelineItems[0]?.createdAt
}
