import * as z from 'zod'
import type { GitHub } from './client.js'

/** The text of a workflow as the default branch has it, if it has it. */
export async function readWorkflow(github: GitHub, file: string): Promise<string | undefined> {
  const { repository } = await github.query({
    doing: `read the workflow ${file}`,
    needs: 'contents: read',
    query: `query Workflow($owner: String!, $repo: String!, $expression: String!) {
      repository(owner: $owner, name: $repo) { object(expression: $expression) { ... on Blob { text } } }
    }`,
    variables: { ...github.repo, expression: `HEAD:.github/workflows/${file}` },
    schema: z.object({
      repository: z.object({ object: z.object({ text: z.string().nullish() }).nullable() }),
    }),
  })
  return repository.object?.text ?? undefined
}
