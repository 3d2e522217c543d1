// A branch of our own: what is on it, and putting a commit there.
import * as z from 'zod'
import type { GitHub, RestCall } from './client.js'
import { isGitHubError } from './errors.js'
import { sha } from './shapes.js'
import { writeOnce } from './write-once.js'

export interface BranchCommit {
  message: string
  tree: string
}

const object = z.object({ sha }).transform((it) => it.sha)
const ref = z.object({ object }).transform((it) => it.object)
const commit = z.object({ message: z.string(), tree: object })
const needs = 'contents: write'

/** The commit that the branch is at, if there is such a branch. */
export async function readBranch(github: GitHub, branch: string): Promise<string | undefined> {
  try {
    return await github.read({
      doing: `read the branch ${branch}`,
      needs,
      schema: ref,
      send: (rest) => rest.git.getRef({ ...github.repo, ref: `heads/${branch}` }),
    })
  } catch (error) {
    if (!isGitHubError(error, 'missing')) throw error
    return undefined
  }
}

/** What `head` adds to `tip`, oldest first. `isWhole` is false where GitHub left some out. */
export function commitsBeyond(github: GitHub, tip: string, head: string) {
  return github.read({
    doing: `compare ${head} with ${tip}`,
    needs,
    schema: z
      .object({ behind_by: z.int(), total_commits: z.int(), commits: z.array(z.object({ commit })) })
      .transform(({ behind_by, total_commits, commits }) => ({
        commits: commits.map((each): BranchCommit => each.commit),
        isWhole: commits.length === total_commits,
        isBehind: behind_by > 0,
      })),
    send: (rest) => rest.repos.compareCommitsWithBasehead({ ...github.repo, basehead: `${tip}...${head}` }),
  })
}

/** Nothing points to a new object yet, so one that is sent twice does no harm. */
const createObject = (github: GitHub, what: string, send: RestCall<string>['send']) =>
  writeOnce(
    () => github.write({ doing: `write a ${what}`, needs, schema: object, send }),
    () => Promise.resolve(undefined),
  )

/** The tree of `base`, with these files in place of its own. One with no text is deleted. */
export async function createTree(
  github: GitHub,
  base: string,
  files: readonly { path: string; mode: string; text: string }[],
): Promise<string> {
  const { tree: base_tree } = await github.read({
    doing: `read the commit ${base}`,
    needs,
    schema: commit,
    send: (rest) => rest.git.getCommit({ ...github.repo, commit_sha: base }),
  })
  const tree: { path: string; mode: '100644' | '100755'; type: 'blob'; sha: string | null }[] = []
  for (const { path, mode, text } of files) {
    const blob = { ...github.repo, content: Buffer.from(text).toString('base64'), encoding: 'base64' }
    const sha = text === '' ? null : await createObject(github, 'file', (rest) => rest.git.createBlob(blob))
    tree.push({ path, mode: mode === '100755' ? mode : '100644', type: 'blob', sha })
  }
  return createObject(github, 'tree', (rest) => rest.git.createTree({ ...github.repo, base_tree, tree }))
}

export const createCommit = (github: GitHub, fields: BranchCommit & { parents: string[] }): Promise<string> =>
  createObject(github, 'commit', (rest) => rest.git.createCommit({ ...github.repo, ...fields }))

interface Move {
  branch: string
  /** `undefined` makes the branch. */
  from: string | undefined
  to: string
  /** Without it, GitHub itself refuses to lose a commit that someone has just pushed. */
  force: boolean
}

/** Says whether it did. It does not where the branch is no longer at `from`. */
export async function moveBranch(github: GitHub, { branch, from, to: sha, force }: Move): Promise<boolean> {
  const outcome = async () => {
    const head = await readBranch(github, branch)
    return head === from ? undefined : head === sha
  }
  const send: RestCall<string>['send'] = (rest) =>
    from
      ? rest.git.updateRef({ ...github.repo, ref: `heads/${branch}`, sha, force })
      : rest.git.createRef({ ...github.repo, ref: `refs/heads/${branch}`, sha })
  const write = async () => {
    await github.untilWritable()
    const already = force ? await outcome() : undefined
    return already ?? (await github.write({ doing: `push to ${branch}`, needs, schema: ref, send })) === sha
  }
  return writeOnce(write, outcome).catch(async (error: unknown) => {
    const known = isGitHubError(error, 'refused', 'missing') ? await outcome() : undefined
    if (known === undefined) throw error
    return known
  })
}
