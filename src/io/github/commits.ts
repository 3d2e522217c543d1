// A commit of whole files, which GitHub makes only if the branch is still where it was read.
import * as z from 'zod'
import type { GitHub } from './client.js'
import type { CommitMessage } from './merging.js'
import { sha } from './shapes.js'

export interface CommitOfFiles {
  branch: string
  expectedHead: string
  message: CommitMessage
  /** One with no bytes is deleted. */
  files: readonly { path: string; bytes: Buffer }[]
}

/** One try. GitHub does not document how it refuses, so read the branch again after any error. */
export async function commitFiles(
  github: GitHub,
  { branch, expectedHead, message, files }: CommitOfFiles,
): Promise<string> {
  const additions = files.flatMap(({ path, bytes }) =>
    bytes.length > 0 ? { path, contents: bytes.toString('base64') } : [],
  )
  const deletions = files.flatMap(({ path, bytes }) => (bytes.length > 0 ? [] : { path }))
  const reply = await github.mutate({
    doing: `commit to ${branch}`,
    needs: 'contents: write',
    query: `mutation Commit($input: CreateCommitOnBranchInput!) { createCommitOnBranch(input: $input) { commit { oid } } }`,
    variables: {
      input: {
        branch: { repositoryNameWithOwner: github.repository, branchName: branch },
        expectedHeadOid: expectedHead,
        message: { headline: message.title, body: message.body },
        fileChanges: { additions, ...(deletions.length > 0 && { deletions }) },
      },
    },
    schema: z.object({ createCommitOnBranch: z.object({ commit: z.object({ oid: sha }) }) }),
  })
  return reply.createCommitOnBranch.commit.oid
}
