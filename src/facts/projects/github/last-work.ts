// When a person last pushed. GitHub's own date moves with every branch that a bot opens.
import * as z from 'zod'
import { daysBetween } from '../../../../rules/model/days.js'
import { nodesOf, timestamp } from '../../../io/github/shapes.js'
import { isByBot, lastWorkIn, type ProjectCommit } from '../bots.js'
import type { Batches } from './batches.js'

/** A commit this close to the last push accounts for it, which spares most repositories a second question. */
const CLOSE_DAYS = 30
/** A bot's branch stays its own, though a person may have merged the default branch into it. */
const BOTS_BRANCH = /^(?:dependabot|renovate|greenkeeper|depfu|snyk|whitesource|imgbot|pyup|pre-commit-ci)\b/i

const COMMIT = 'committedDate author { name email }'
const commit = z
  .object({
    committedDate: timestamp,
    author: z.object({ name: z.string().nullable(), email: z.string().nullable() }).nullable(),
  })
  .transform(({ committedDate, author }): ProjectCommit => ({
    at: committedDate,
    by: [author?.name, author?.email],
  }))

export const TIP = {
  fields: `defaultBranchRef { target { ... on Commit { ${COMMIT} } } }`,
  schema: z.object({ target: commit.nullable() }).nullable(),
}

const BRANCHES = {
  fields: `branches: refs(refPrefix: "refs/heads/", first: 100) { nodes { name target { ... on Commit { ${COMMIT} } } } }`,
  schema: z.object({ branches: nodesOf(z.object({ name: z.string(), target: commit.nullable() })) }),
}

const HISTORY = {
  fields: `defaultBranchRef { target { ... on Commit { history(first: 100) { nodes { ${COMMIT} } } } } }`,
  schema: z.object({
    defaultBranchRef: z.object({ target: z.object({ history: nodesOf(commit) }) }).nullable(),
  }),
}

export async function lastWorkOn(
  path: string,
  pushedAt: Date,
  tip: ProjectCommit,
  batches: Batches,
): Promise<Date> {
  const isBots = isByBot(tip)
  if (!isBots && daysBetween(tip.at, pushedAt) <= CLOSE_DAYS) return pushedAt
  const [others, own] = await Promise.all([
    batches.ask(path, BRANCHES),
    isBots ? batches.ask(path, HISTORY) : undefined,
  ])
  const dates = (others?.branches ?? []).flatMap(({ name, target }) =>
    target && !isByBot(target) && !BOTS_BRANCH.test(name) ? target.at : [],
  )
  const onDefault = lastWorkIn(own?.defaultBranchRef?.target.history ?? []) ?? tip.at
  // A commit's date is its author's to choose, and may lie ahead.
  return new Date(Math.min(Number(pushedAt), Math.max(...[onDefault, ...dates].map(Number))))
}
