// The pull request to review. It reads no CI, so a review's token needs no permission for that.
import * as z from 'zod'
import { allOf, quote } from '../../../rules/model/phrases.js'
import { RunError } from '../../run-error.js'
import type { GitHub } from './client.js'
import { actor, nodesOf, sha } from './shapes.js'

const reply = z
  .object({
    viewer: z.object({ login: z.string() }),
    repository: z.object({
      pullRequest: z.object({
        number: z.int(),
        title: z.string(),
        body: z.string(),
        url: z.string(),
        state: z.string(),
        headRefOid: sha,
        baseRefOid: sha,
        baseRef: z.object({ target: z.object({ oid: sha }) }).nullable(),
      }),
    }),
  })
  .transform(({ viewer, repository }) => {
    const { state, headRefOid, baseRefOid, baseRef, ...pull } = repository.pullRequest
    const isOpen = state === 'OPEN'
    // `baseRefOid` lags behind the branch, but once merged, the branch holds the change itself.
    const base = isOpen && baseRef ? baseRef.target.oid : baseRefOid
    return { ...pull, isOpen, head: headRefOid, base, viewer: viewer.login }
  })

export type ReviewTarget = z.output<typeof reply>

export const readReviewTarget = (github: GitHub, number: number): Promise<ReviewTarget> =>
  github.query({
    doing: `read pull request ${number} of ${github.repository}`,
    needs: 'pull-requests: read',
    query: `query ReviewTarget($owner: String!, $repo: String!, $number: Int!) {
      viewer { login }
      repository(owner: $owner, name: $repo) { pullRequest(number: $number) {
        number title body url state headRefOid baseRefOid baseRef { target { oid } }
      } }
    }`,
    variables: { ...github.repo, number },
    schema: reply,
  })

/** `head` is a branch, or `owner:branch` to tell forks apart. */
export async function findPullBetween(github: GitHub, head: string, base: string): Promise<number> {
  const [branch, forkOwner] = head.split(':').reverse()
  const pulls = nodesOf(z.object({ number: z.int(), headRepositoryOwner: actor }))
  const { repository } = await github.query({
    doing: `find the pull request from ${head}`,
    needs: 'pull-requests: read',
    query: `query PullBetween($owner: String!, $repo: String!, $branch: String!, $base: String!) {
      repository(owner: $owner, name: $repo) {
        pullRequests(first: 100, states: [OPEN], headRefName: $branch, baseRefName: $base) {
          nodes { number headRepositoryOwner { login } }
        }
      }
    }`,
    variables: { ...github.repo, branch, base },
    schema: z.object({ repository: z.object({ pullRequests: pulls }) }),
  })
  const numbers = repository.pullRequests
    .filter((pull) => !forkOwner || pull.headRepositoryOwner?.login.toLowerCase() === forkOwner.toLowerCase())
    .map((pull) => pull.number)
  const between = `from ${quote(head)} to ${quote(base)}`
  if (numbers[0] === undefined) {
    throw new RunError(`No open pull request goes ${between}. Check the names, or open one.`)
  }
  if (numbers.length > 1) {
    throw new RunError(
      `Pull requests ${allOf(numbers.map(String))} each go ${between}. Name one by its number.`,
    )
  }
  return numbers[0]
}
