// Comments on single lines, outside a review's batch.
import * as z from 'zod'
import type { GitHub } from './client.js'
import type { LineComment } from './posting.js'
import { writeOnce } from './write-once.js'

const posted = z.object({ id: z.number(), path: z.string(), body: z.string() })

export type PostedLineComment = z.output<typeof posted>

export const readLineComments = (github: GitHub, number: number): Promise<PostedLineComment[]> =>
  github.readAll({
    doing: `read the line comments of pull request ${number}`,
    needs: 'pull-requests: read',
    schema: z.array(posted),
    send: (rest, page) => rest.pulls.listReviewComments({ ...github.repo, pull_number: number, ...page }),
  })

export async function postLineComment(
  github: GitHub,
  number: number,
  commit: string,
  comment: LineComment,
): Promise<void> {
  await writeOnce(
    () =>
      github.write({
        doing: `comment on a line of pull request ${number}`,
        needs: 'pull-requests: write',
        schema: posted,
        send: (rest) =>
          rest.pulls.createReviewComment({
            ...github.repo,
            ...comment,
            pull_number: number,
            commit_id: commit,
            side: 'RIGHT',
          }),
      }),
    async () =>
      (await readLineComments(github, number)).find(
        ({ path, body }) => path === comment.path && body.trim() === comment.body.trim(),
      ),
  )
}
