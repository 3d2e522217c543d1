import * as z from 'zod'
import type { GitHub } from './client.js'
import { readOutline } from './open-pulls.js'
import { writeOnce } from './write-once.js'

export async function closePull(github: GitHub, number: number): Promise<void> {
  await writeOnce<unknown>(
    () =>
      github.write({
        doing: `close pull request ${number}`,
        needs: 'pull-requests: write',
        schema: z.object({ state: z.literal('closed') }),
        send: (rest) => rest.pulls.update({ ...github.repo, pull_number: number, state: 'closed' }),
      }),
    async () => ((await readOutline(github, number)).isOpen ? undefined : true),
  )
}
