// One pull request, as GraphQL gives it.
import * as z from 'zod'
import { rollup, ROLLUP_FIELDS, type CiCheck, type WorkflowRun } from './checks.js'
import { isGitHubError } from './errors.js'
import { headSince, pushedAt } from './head-since.js'
import { graphqlTree, TREE_FIELDS } from './objects.js'
import { actor, nodesOf, sha, timestamp } from './shapes.js'

export interface Pull {
  number: number
  title: string
  body: string
  url: string
  state: 'open' | 'closed' | 'merged'
  isDraft: boolean
  createdAt: Date
  /** As REST spells it: a bot's ends in `[bot]`. */
  author: string
  head: string
  /** From when on it has provably been open for review at this head. */
  headSince: Date
  /** The latest time at which the head can have been pushed. Absent where it has had no other. */
  pushedAt?: Date | undefined
  /** When it was last force-pushed, reopened, given another base or marked ready. */
  restartedAt?: Date | undefined
  /** The head's own date, which its author chooses. */
  committedAt?: Date | undefined
  headBranch: string
  baseBranch: string
  isFromFork: boolean
  isStacked: boolean
  hasMergeQueue: boolean
  mergeable: 'yes' | 'no' | 'unknown'
  mergeCommit: string | undefined
  labels: string[]
  closesIssues: number[]
  /** Those with write access whose request for changes stands. */
  changesRequestedBy: string[]
  /** Those whose approval stands, and is of this very commit against this base. */
  approvedBy: string[]
  checks: CiCheck[]
}

/** After these the diff may be another, though a review names the head. */
const REWRITES = ['HeadRefForcePushedEvent', 'BaseRefChangedEvent']
const RESTARTS = [...REWRITES, 'ReopenedEvent', 'ReadyForReviewEvent']

/** `more` names further fields. */
function lastOf(events: readonly string[], more = ''): string {
  const types = events.map((event) => event.replace(/\B[A-Z]/g, '_$&').toUpperCase())
  const fields = events.map((event) => `... on ${event} { createdAt }`)
  return `timelineItems(last: 1, itemTypes: [${types.join(', ')}]) { nodes { ${fields.join(' ')} ${more} } }`
}

/** `ofHead` names more fields of the head commit. */
export const pullFieldsQuery = ({ stacks, ofHead = '' }: { stacks: boolean; ofHead?: string }) => `
  number title body url state isDraft createdAt updatedAt author { __typename login } headRepositoryOwner { login }
  headRefOid headRefName baseRefName isCrossRepository isMergeQueueEnabled mergeable mergeCommit { oid }
  ${stacks ? 'stack { id }' : ''}
  labels(first: 100) { nodes { name } }
  closingIssuesReferences(first: 5) { nodes { number } }
  latestOpinionatedReviews(first: 100, writersOnly: true) {
    nodes { state submittedAt commit { oid } author { __typename login } }
  }
  rewrites: ${lastOf(REWRITES, '... on HeadRefForcePushedEvent { afterCommit { oid } }')}
  restarts: ${lastOf(RESTARTS)}
  commits(last: 1) { totalCount nodes { commit { oid committedDate tree { ${TREE_FIELDS} } ${ROLLUP_FIELDS} ${ofHead} } } }`

/** An older GitHub Enterprise Server has no stacked pull requests, and no field for them. */
export const knowsNoStacks = (error: unknown): boolean =>
  isGitHubError(error, 'refused') && /['"]stack['"]/.test(error.detail)

/** GraphQL drops the `[bot]` from a bot's login, so a person could register its name. */
export const login = z
  .object({ __typename: z.string(), login: z.string() })
  .nullable()
  .transform((author) => (author?.__typename === 'Bot' ? `${author.login}[bot]` : (author?.login ?? 'ghost')))

export const pullFields = z.object({
  number: z.int(),
  title: z.string(),
  body: z.string(),
  url: z.string(),
  state: z.enum(['OPEN', 'CLOSED', 'MERGED']),
  isDraft: z.boolean(),
  createdAt: timestamp,
  updatedAt: timestamp,
  author: login,
  headRepositoryOwner: actor,
  headRefOid: sha,
  headRefName: z.string(),
  baseRefName: z.string(),
  isCrossRepository: z.boolean(),
  isMergeQueueEnabled: z.boolean(),
  mergeable: z.enum(['MERGEABLE', 'CONFLICTING', 'UNKNOWN']),
  mergeCommit: z.object({ oid: sha }).nullable(),
  stack: z.object({}).nullish(),
  labels: nodesOf(z.object({ name: z.string() })),
  closingIssuesReferences: nodesOf(z.object({ number: z.int() })),
  latestOpinionatedReviews: nodesOf(
    z.object({
      state: z.string(),
      submittedAt: timestamp.nullable(),
      commit: z.object({ oid: sha }).nullable(),
      author: login,
    }),
  ),
  rewrites: nodesOf(z.object({ createdAt: timestamp, afterCommit: z.object({ oid: sha }).nullish() })),
  restarts: nodesOf(z.object({ createdAt: timestamp })),
  commits: z.object({
    totalCount: z.int(),
    nodes: z.array(
      z.object({
        commit: z.object({
          oid: sha,
          committedDate: timestamp,
          tree: graphqlTree,
          statusCheckRollup: rollup,
        }),
      }),
    ),
  }),
})

const STATES = { OPEN: 'open', CLOSED: 'closed', MERGED: 'merged' } as const
const MERGEABLE = { MERGEABLE: 'yes', CONFLICTING: 'no', UNKNOWN: 'unknown' } as const

export function pullOf(fields: z.output<typeof pullFields>, checks: CiCheck[], runs: WorkflowRun[]): Pull {
  const { number, title, body, url, isDraft, createdAt, updatedAt, author } = fields
  const [rewrite] = fields.rewrites
  const history = {
    createdAt,
    updatedAt,
    restartedAt: fields.restarts[0]?.createdAt,
    commits: fields.commits.totalCount,
    source: `${fields.headRepositoryOwner?.login ?? ''}:${fields.headRefName}`,
  }
  return {
    number,
    title,
    body,
    url,
    isDraft,
    createdAt,
    author,
    state: STATES[fields.state],
    head: fields.headRefOid,
    headSince: headSince(history, runs),
    pushedAt:
      rewrite?.afterCommit?.oid === fields.headRefOid
        ? rewrite.createdAt
        : pushedAt({ ...history, restartedAt: rewrite?.createdAt }, runs),
    restartedAt: history.restartedAt,
    committedAt: fields.commits.nodes[0]?.commit.committedDate,
    headBranch: fields.headRefName,
    baseBranch: fields.baseRefName,
    isFromFork: fields.isCrossRepository,
    isStacked: Boolean(fields.stack),
    hasMergeQueue: fields.isMergeQueueEnabled,
    mergeable: MERGEABLE[fields.mergeable],
    mergeCommit: fields.mergeCommit?.oid,
    labels: fields.labels.map((label) => label.name),
    closesIssues: fields.closingIssuesReferences.map((issue) => issue.number),
    changesRequestedBy: fields.latestOpinionatedReviews
      .filter((review) => review.state === 'CHANGES_REQUESTED')
      .map((review) => review.author),
    approvedBy: fields.latestOpinionatedReviews
      .filter(({ state, commit }) => state === 'APPROVED' && commit?.oid === fields.headRefOid)
      .filter(
        ({ submittedAt }) => submittedAt && fields.rewrites.every((event) => event.createdAt < submittedAt),
      )
      .map((review) => review.author),
    checks,
  }
}
