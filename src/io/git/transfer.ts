// Commits to and from a remote. Neither way moves a branch or a remote-tracking ref of the clone.
import { messageOf, RunError } from '../../run-error.js'
import type { Clone } from './clone.js'

export interface Lease {
  branch: string
  /** The push fails unless the branch is still here. */
  from: string
  to: string
}

/** By id, so that no push can put another commit in place of the one that was judged. */
export async function fetchCommits(clone: Clone, remote: string, commits: readonly string[]): Promise<void> {
  const quietly = ['--quiet', '--no-tags', '--no-prune', '--no-write-fetch-head', '--no-recurse-submodules']
  await clone.git(['fetch', ...quietly, '--refmap=', '--', remote, ...commits]).catch((error: unknown) => {
    throw new RunError(`${messageOf(error)} Check that \`git fetch ${remote}\` works, and run again.`)
  })
  for (const commit of commits) {
    if ((await clone.commit(commit)) !== commit)
      throw new RunError(`The remote ${remote} did not send commit ${commit}. Check where it leads.`)
  }
}

/** To an address: by the remote's name, git would move the tracking ref on which the user's own lease rests. */
export async function pushWithLease(clone: Clone, url: string, { branch, from, to }: Lease): Promise<void> {
  const ref = `refs/heads/${branch}`
  const options = ['--quiet', '--no-recurse-submodules', `--force-with-lease=${ref}:${from}`]
  await clone.git(['push', ...options, '--', url, `${to}:${ref}`])
}
