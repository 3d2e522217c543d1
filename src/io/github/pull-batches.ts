// One query that asks the same of many pull requests.
import * as z from 'zod'
import type { GitHub, Query } from './client.js'
import type { Purpose } from './errors.js'

/** GitHub cuts a query off after 10 s. The client halves the batch where this is too many. */
export const PULLS_PER_QUERY = 50

interface Selection<T> extends Purpose {
  /** The query's name. */
  name: string
  /** Those of a `PullRequest`. */
  fields: string
  schema: z.ZodType<T>
}

/** In the order of `numbers`. */
export function readPulls<T>(
  github: GitHub,
  numbers: readonly number[],
  { name, fields, schema, ...purpose }: Selection<T>,
): Promise<T[]> {
  const queryFor = (some: readonly number[]): Query<T[]> => ({
    ...purpose,
    query: `query ${name}($owner: String!, $repo: String!) {
      repository(owner: $owner, name: $repo) {
        ${some.map((number) => `p${number}: pullRequest(number: ${number}) { ...Wanted }`).join('\n')}
      }
    }
    fragment Wanted on PullRequest { ${fields} }`,
    variables: { ...github.repo },
    schema: z
      .object({ repository: z.object(Object.fromEntries(some.map((number) => [`p${number}`, schema]))) })
      .transform(({ repository }) => Object.values(repository)),
  })
  return github.queryInBatches(numbers, PULLS_PER_QUERY, queryFor)
}
