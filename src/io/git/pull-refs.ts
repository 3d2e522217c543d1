import { RunError } from '../../run-error.js'
import type { Clone } from './clone.js'

export interface PullRef {
  number: number
  head: string
  /** GitHub keeps `refs/pull/N/merge` while a pull request is open. */
  hasMergeRef: boolean
}

export async function fetchCommand(clone: Clone): Promise<string> {
  const remotes = (await clone.git(['remote'])).split('\n').filter(Boolean)
  const remote = ['upstream', 'origin'].find((name) => remotes.includes(name)) ?? remotes[0]
  return `git fetch --prune ${remote ?? 'https://github.com/OWNER/LIST'} "+refs/pull/*:refs/pull/*"`
}

/** The clone's pull requests, oldest first. */
export async function pullRefs(clone: Clone): Promise<PullRef[]> {
  const listing = await clone.git(['for-each-ref', '--format=%(objectname) %(refname)', 'refs/pull'])
  const merges = new Set(listing.match(/(?<= refs\/pull\/)\d+(?=\/merge$)/gm))
  const pulls = [...listing.matchAll(/^(\w+) refs\/pull\/(\d+)\/head$/gm)].map(
    ([, head = '', number = '']) => ({
      number: Number(number),
      head,
      hasMergeRef: merges.has(number),
    }),
  )
  if (pulls.length > 0) return pulls.sort((a, b) => a.number - b.number)
  throw new RunError(
    `${clone.root} has no refs/pull/*/head to replay. Fetch them there with: ${await fetchCommand(clone)}`,
  )
}
