// Keeps the audit's branch at "the tip, mended", for as long as nobody else commits to it.
import type { BranchPull } from '../../../io/github/branch-pulls.js'
import {
  commitsBeyond,
  createCommit,
  createTree,
  moveBranch,
  readBranch,
  type BranchCommit,
} from '../../../io/github/branches.js'
import type { GitHub } from '../../../io/github/client.js'
import { titleOfMends } from '../../../report/audit.js'
import { digestOf } from '../../../report/post.js'
import type { MendedList } from './apply.js'

export const BRANCH = 'listkeeper/audit'

/** It names the commit's own tree, so an amended commit is no longer ours, even where the token is its author's. */
const TRAILER = /^Listkeeper-Audit: v1 tree=(\w+) files=(\w+)$/m

const isOurs = ({ message, tree }: BranchCommit) => TRAILER.exec(message)?.[1] === tree

export interface AuditBranch {
  head: string | undefined
  /** A person has committed to it. */
  isTakenOver: boolean
  /** Its pull request is over, so the next starts afresh. */
  isSpent: boolean
  /** Stands for the files that it changes, if it has all that the tip has. */
  key: string | undefined
}

export async function lookAtBranch(
  github: GitHub,
  tip: string,
  pulls: readonly BranchPull[],
): Promise<AuditBranch> {
  const head = await readBranch(github, BRANCH)
  if (!head) return { head, isTakenOver: false, isSpent: false, key: undefined }
  const { commits, isWhole, isBehind } = await commitsBeyond(github, tip, head)
  const past = pulls.some(({ state }) => state === 'open') ? [] : pulls.filter((pull) => pull.head === head)
  const isMerged = past.some(({ state }) => state === 'merged')
  return {
    head,
    isTakenOver: !isMerged && !(isWhole && commits.every(isOurs)),
    isSpent: past.length > 0,
    key: isBehind ? undefined : TRAILER.exec(commits.at(-1)?.message ?? '')?.[2],
  }
}

/**
 * The new commit descends from the old head and from the tip, so the branch moves without force, and GitHub
 * refuses the move if a person has pushed meanwhile. Says whether the branch now holds the mends.
 */
export async function pushMends(
  github: GitHub,
  tip: string,
  branch: AuditBranch,
  mended: MendedList,
): Promise<boolean> {
  const key = digestOf(mended.files)
  if (branch.key === key) return true
  const tree = await createTree(github, tip, mended.files)
  const message = `${titleOfMends(mended.made)}\n\nListkeeper-Audit: v1 tree=${tree} files=${key}`
  const { head, isSpent } = branch
  const parents = !head || isSpent || head === tip ? [tip] : branch.key ? [head] : [head, tip]
  const to = await createCommit(github, { message, tree, parents })
  return moveBranch(github, { branch: BRANCH, from: head, to, force: isSpent })
}
