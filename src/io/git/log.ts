import type { Clone } from './clone.js'

export interface LogEntry {
  sha: string
  parents: string[]
  authoredAt: Date
  committedAt: Date
  subject: string
}

const dateOf = (seconds: string | undefined) => new Date(Number(seconds) * 1000)

/** The commits that `git rev-list` gives for these arguments. */
export async function listCommits(clone: Clone, args: readonly string[]): Promise<LogEntry[]> {
  const log = await clone.git(['rev-list', '--format=%x00%H%x00%P%x00%at%x00%ct%x00%s', ...args])
  return [...log.matchAll(/\0(\w+)\0([\w ]*)\0(\d*)\0(\d*)\0([^\n]*)/g)].map(
    ([, sha = '', parents = '', authored, committed, subject = '']) => ({
      sha,
      parents: parents.split(' ').filter(Boolean),
      authoredAt: dateOf(authored),
      committedAt: dateOf(committed),
      subject,
    }),
  )
}
