// The pull requests from one branch of the repository itself.
import * as z from 'zod'
import type { GitHub } from './client.js'
import { actor, sha } from './shapes.js'
import { writeOnce } from './write-once.js'

const pull = z
  .object({
    number: z.int(),
    state: z.enum(['open', 'closed']),
    title: z.string(),
    body: z.string().nullish(),
    user: actor,
    merged_at: z.string().nullish(),
    head: z.object({ sha, repo: z.object({ full_name: z.string() }).nullable() }),
  })
  .transform(({ number, state, title, body, user, merged_at, head }) => ({
    ...{ number, title, body: body ?? '', author: user?.login, head: head.sha },
    state: merged_at ? ('merged' as const) : state,
    repository: head.repo?.full_name,
  }))

export type BranchPull = z.output<typeof pull>

interface Text {
  title: string
  body: string
}

const needs = 'pull-requests: write'

/** Open and closed ones. A fork's branch of the same name is another branch. */
export async function pullsFrom(github: GitHub, branch: string): Promise<BranchPull[]> {
  const head = `${github.repo.owner}:${branch}`
  const pulls = await github.readAll({
    doing: `list the pull requests from ${branch}`,
    needs,
    schema: z.array(pull),
    send: (rest, page) => rest.pulls.list({ ...github.repo, ...page, state: 'all', head }),
  })
  return pulls.filter(({ repository }) => repository?.toLowerCase() === github.repository.toLowerCase())
}

export function openPull(github: GitHub, fields: Text & { head: string; base: string }): Promise<BranchPull> {
  return writeOnce(
    () =>
      github.write({
        doing: 'open a pull request',
        needs,
        schema: pull,
        send: (rest) => rest.pulls.create({ ...github.repo, ...fields }),
      }),
    async () => (await pullsFrom(github, fields.head)).find(({ state }) => state === 'open'),
  )
}

export async function editPull(
  github: GitHub,
  number: number,
  fields: Text & { state?: 'closed' },
): Promise<void> {
  const target = { ...github.repo, pull_number: number }
  const read = () =>
    github.read({
      doing: `read pull request ${number}`,
      needs,
      schema: pull,
      send: (rest) => rest.pulls.get(target),
    })
  await writeOnce<unknown>(
    () =>
      github.write({
        doing: `edit pull request ${number}`,
        needs,
        schema: z.object({ number: z.int() }),
        send: (rest) => rest.pulls.update({ ...target, ...fields }),
      }),
    async () => ((await read()).body.trim() === fields.body.trim() ? true : undefined),
  )
}
