// The commits that lead to one, as `git log` lists them.
import * as z from 'zod'
import type { GitHub } from './client.js'
import { sha, timestamp } from './shapes.js'

export interface LogFilter {
  path?: string
  /** Both are commit dates, and inclusive. */
  since?: Date
  until?: Date
}

const loggedCommit = z
  .object({
    sha,
    parents: z.array(z.object({ sha })),
    commit: z.object({ message: z.string(), committer: z.object({ date: timestamp }) }),
  })
  .transform(({ sha, parents, commit }) => ({
    sha,
    parents: parents.map((parent) => parent.sha),
    message: commit.message,
    subject: commit.message.split('\n', 1).join(),
    committedAt: commit.committer.date,
  }))

export type LoggedCommit = Omit<z.output<typeof loggedCommit>, 'message'>

const inSeconds = (date: Date | undefined) => date?.toISOString().replace(/\.\d+Z$/, 'Z')

/** The newest 100, newest first. */
export const readLog = (
  github: GitHub,
  from: string,
  filter: LogFilter,
): Promise<z.output<typeof loggedCommit>[]> =>
  github.read({
    doing: `read the history of ${from}`,
    needs: 'contents: read',
    schema: z.array(loggedCommit),
    send: (rest, page) =>
      rest.repos.listCommits({
        ...github.repo,
        ...page,
        sha: from,
        ...(filter.path !== undefined && { path: filter.path }),
        ...(filter.since && { since: inSeconds(filter.since) }),
        ...(filter.until && { until: inSeconds(filter.until) }),
      }),
  })
