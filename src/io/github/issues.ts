// Issues are listed, not searched: search lags, and would miss one that the last run filed.
import * as z from 'zod'
import type { GitHub } from './client.js'
import { isGitHubError } from './errors.js'
import { readIssueHistory } from './issue-history.js'
import { writeOnce } from './write-once.js'

const issue = z.object({
  number: z.int(),
  title: z.string(),
  body: z.string().nullish(),
  pull_request: z.object({}).nullish(),
})

export type Issue = Omit<z.output<typeof issue>, 'pull_request'>

export const hasIssuesOff = (error: unknown): boolean =>
  isGitHubError(error, 'refused') && error.status === 410

export async function listOpenIssues(github: GitHub): Promise<Issue[]> {
  const threads = await github.readAll({
    doing: 'list the open issues',
    needs: 'issues: write',
    schema: z.array(issue),
    send: (rest, page) => rest.issues.listForRepo({ ...github.repo, ...page, state: 'open' }),
  })
  return threads.filter((thread) => !thread.pull_request)
}

export function fileIssue(
  github: GitHub,
  fields: { title: string; body: string; labels: string[] },
): Promise<Issue> {
  return writeOnce<Issue>(
    () =>
      github.write({
        doing: 'file an issue',
        needs: 'issues: write',
        schema: issue,
        send: (rest) => rest.issues.create({ ...github.repo, ...fields }),
      }),
    async () => (await listOpenIssues(github)).find(({ body }) => body?.trim() === fields.body.trim()),
  )
}

/** A function is asked before each try, since the issue may change during a wait. Its `undefined` writes nothing. */
export async function editIssue(
  github: GitHub,
  number: number,
  text: string | (() => Promise<string | undefined>),
  state?: 'open' | 'closed',
): Promise<void> {
  const target = { ...github.repo, issue_number: number }
  const request = { needs: 'issues: write', schema: issue }
  const read = () =>
    github.read({ ...request, doing: `read issue ${number}`, send: (rest) => rest.issues.get(target) })
  let sent: string | undefined
  await writeOnce<unknown>(
    async () => {
      const body = (sent = typeof text === 'string' ? text : await text())
      if (body === undefined) return
      await github.write({
        ...request,
        doing: `edit issue ${number}`,
        send: (rest) => rest.issues.update({ ...target, body, state }),
      })
    },
    async () => (sent !== undefined && (await read()).body?.trim() === sent.trim() ? true : undefined),
  )
}

export async function commentOnIssue(github: GitHub, number: number, body: string): Promise<void> {
  await writeOnce<unknown>(
    () =>
      github.write({
        doing: `comment on issue ${number}`,
        needs: 'issues: write',
        schema: z.object({ id: z.number() }),
        send: (rest) => rest.issues.createComment({ ...github.repo, issue_number: number, body }),
      }),
    async () =>
      (await readIssueHistory(github, number)).comments.find(
        (post) => post.isOurs && post.body.trim() === body.trim(),
      ),
  )
}
