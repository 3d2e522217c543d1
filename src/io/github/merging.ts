// The writes of merge mode.
import * as z from 'zod'
import type { GitHub } from './client.js'
import { sha } from './shapes.js'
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

/** GitHub gives no way to tell whether a lost dispatch arrived. A second build does less harm than none. */
export async function dispatchWorkflow(github: GitHub, workflow: string, branch: string): Promise<void> {
  await writeOnce(
    () =>
      github.write({
        doing: `start the workflow ${workflow}, which needs a workflow_dispatch trigger`,
        needs: 'actions: write',
        schema: z.unknown(),
        send: (rest) =>
          rest.actions.createWorkflowDispatch({ ...github.repo, workflow_id: workflow, ref: branch }),
      }),
    () => Promise.resolve(undefined),
  )
}
