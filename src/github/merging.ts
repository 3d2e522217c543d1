// The writes of merge mode.
import * as z from 'zod'
import type { GitHub } from './client.js'
import { nodesOf, sha } from './shapes.js'
import { writeOnce } from './write-once.js'

export interface CommitMessage {
  title: string
  body: string
}

/** One try, pinned to `head`. Gives the new commit. */
export async function squashMerge(
  github: GitHub,
  number: number,
  head: string,
  message: CommitMessage,
): Promise<string> {
  const reply = await github.write({
    doing: `merge pull request ${number}`,
    needs: 'contents: write',
    schema: z.object({ merged: z.literal(true), sha }),
    send: (rest) =>
      rest.pulls.merge({
        ...github.repo,
        pull_number: number,
        sha: head,
        merge_method: 'squash',
        commit_title: message.title,
        commit_message: message.body,
      }),
  })
  return reply.sha
}

export async function readParent(github: GitHub, commit: string): Promise<string> {
  const { parents } = await github.read({
    doing: `read the commit ${commit}`,
    needs: 'contents: read',
    schema: z.object({ parents: z.tuple([z.object({ sha })], z.unknown()) }),
    send: (rest) => rest.git.getCommit({ ...github.repo, commit_sha: commit }),
  })
  return parents[0].sha
}

async function hasCommented(github: GitHub, number: number, body: string): Promise<boolean> {
  const comment = z.object({ body: z.string(), viewerDidAuthor: z.boolean() })
  const { repository } = await github.query({
    doing: `read the comments on pull request ${number}`,
    needs: 'pull-requests: read',
    query: `query LastComments($owner: String!, $repo: String!, $number: Int!) {
      repository(owner: $owner, name: $repo) {
        pullRequest(number: $number) { comments(last: 50) { nodes { body viewerDidAuthor } } }
      }
    }`,
    variables: { ...github.repo, number },
    schema: z.object({ repository: z.object({ pullRequest: z.object({ comments: nodesOf(comment) }) }) }),
  })
  return repository.pullRequest.comments.some(
    (post) => post.viewerDidAuthor && post.body.trim() === body.trim(),
  )
}

export async function commentOnce(github: GitHub, number: number, body: string): Promise<void> {
  await writeOnce<unknown>(
    () =>
      github.write({
        doing: `comment on pull request ${number}`,
        needs: 'pull-requests: write',
        schema: z.object({ id: z.number() }),
        send: (rest) => rest.issues.createComment({ ...github.repo, issue_number: number, body }),
      }),
    async () => ((await hasCommented(github, number, body)) ? true : undefined),
  )
}

/** Sent once: GitHub gives no way to tell this run's dispatch from another's. */
export async function dispatchWorkflow(github: GitHub, workflow: string, branch: string): Promise<void> {
  await github.write({
    doing: `start the workflow ${workflow}, which needs a workflow_dispatch trigger`,
    needs: 'actions: write',
    schema: z.unknown(),
    send: (rest) =>
      rest.actions.createWorkflowDispatch({ ...github.repo, workflow_id: workflow, ref: branch }),
  })
}
