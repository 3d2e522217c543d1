import * as z from 'zod'
import type { GitHub } from './client.js'
import { includesName } from './labels.js'
import { login } from './pull.js'
import { nodesOf, timestamp } from './shapes.js'

const MOST_EVENTS = 100

/** Who last put `label` on, and when, if the timeline shows it yet. It is `ghost` where later events have buried that. */
export async function readLabelling(
  github: GitHub,
  number: number,
  label: string,
): Promise<{ by: string; at?: Date } | undefined> {
  const timelineItems = nodesOf(
    z.object({ actor: login, createdAt: timestamp, label: z.object({ name: z.string() }) }),
  )
  const { repository } = await github.query({
    doing: `read who labelled pull request ${number}`,
    needs: 'pull-requests: read',
    query: `query Labellers($owner: String!, $repo: String!, $number: Int!) {
      repository(owner: $owner, name: $repo) { pullRequest(number: $number) {
        timelineItems(last: ${MOST_EVENTS}, itemTypes: [LABELED_EVENT]) {
          nodes { ... on LabeledEvent { createdAt actor { __typename login } label { name } } }
        }
      } }
    }`,
    variables: { ...github.repo, number },
    schema: z.object({ repository: z.object({ pullRequest: z.object({ timelineItems }) }) }),
  })
  const events = repository.pullRequest.timelineItems
  const last = events.findLast((event) => includesName([event.label.name], label))
  if (last) return { by: last.actor, at: last.createdAt }
  return events.length === MOST_EVENTS ? { by: 'ghost' } : undefined
}
