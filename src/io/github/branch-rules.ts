// What a branch demands of a merge. Rulesets and the older branch protection come out in one form.
import * as z from 'zod'
import type { GitHub } from './client.js'
import { isGitHubError } from './errors.js'
import { AS_ADMIN, readBranchState } from './settings.js'

export interface BranchRule {
  needsPull?: boolean
  needsReview?: boolean
  forbidsSquash?: boolean
  needsQueue?: boolean
  needsSignatures?: boolean
  /** Only those whom the rule names may push or merge. */
  restrictsUpdates?: boolean
  requiredChecks?: string[]
  needsUpToDate?: boolean
}

const reviews = z.object({
  required_approving_review_count: z.number().default(0),
  require_code_owner_review: z.boolean().default(false),
  require_code_owner_reviews: z.boolean().default(false),
  require_last_push_approval: z.boolean().default(false),
})

const needsReview = (demands: z.output<typeof reviews>) =>
  demands.required_approving_review_count > 0 ||
  demands.require_code_owner_review ||
  demands.require_code_owner_reviews ||
  demands.require_last_push_approval

const rulesetRule = z
  .object({
    type: z.string(),
    parameters: reviews
      .extend({
        allowed_merge_methods: z.array(z.string()).default(['squash']),
        required_status_checks: z.array(z.object({ context: z.string() })).default([]),
        strict_required_status_checks_policy: z.boolean().default(false),
      })
      .prefault({}),
  })
  .transform(({ type, parameters }): BranchRule => ({
    needsPull: type === 'pull_request',
    needsReview: needsReview(parameters),
    forbidsSquash: !parameters.allowed_merge_methods.includes('squash'),
    needsQueue: type === 'merge_queue',
    needsSignatures: type === 'required_signatures',
    restrictsUpdates: type === 'update',
    requiredChecks: parameters.required_status_checks.map(({ context }) => context),
    needsUpToDate: parameters.strict_required_status_checks_policy,
  }))

export const readRulesets = (github: GitHub, branch: string): Promise<BranchRule[]> =>
  github.readAll({
    doing: `read the rulesets of ${branch}`,
    needs: 'contents: read',
    schema: z.array(rulesetRule),
    send: (rest, page) => rest.repos.getBranchRules({ ...github.repo, ...page, branch }),
  })

const switched = z.object({ enabled: z.boolean().default(false) }).prefault({})

const protection = z
  .object({
    required_pull_request_reviews: reviews.optional(),
    required_status_checks: z
      .object({ contexts: z.array(z.string()), strict: z.boolean().default(false) })
      .optional(),
    restrictions: z.object({}).optional(),
    lock_branch: switched,
    required_signatures: switched,
  })
  .transform(
    ({ required_pull_request_reviews: pulls, required_status_checks: checks, ...rest }): BranchRule => ({
      needsPull: pulls !== undefined,
      needsReview: pulls !== undefined && needsReview(pulls),
      restrictsUpdates: rest.restrictions !== undefined || rest.lock_branch.enabled,
      needsSignatures: rest.required_signatures.enabled,
      requiredChecks: checks?.contexts ?? [],
      needsUpToDate: checks?.strict ?? false,
    }),
  )

/** Branch protection's REST form leaves the merge queue out. */
const hasMergeQueue = (github: GitHub, branch: string) =>
  github.query({
    doing: `read the merge queue of ${branch}`,
    needs: 'contents: read',
    query: `query MergeQueue($owner: String!, $repo: String!, $branch: String!) {
      repository(owner: $owner, name: $repo) { mergeQueue(branch: $branch) { id } }
    }`,
    variables: { ...github.repo, branch },
    schema: z
      .object({ repository: z.object({ mergeQueue: z.object({}).nullable() }) })
      .transform(({ repository }) => repository.mergeQueue !== null),
  })

/** Anyone may see that a branch is not protected, but only an admin how it is. */
export async function readProtection(github: GitHub, branch: string): Promise<BranchRule[]> {
  if (!(await readBranchState(github, branch)).isProtected) return []
  try {
    const rule = await github.read({
      doing: `read the protection of ${branch}`,
      needs: AS_ADMIN,
      schema: protection,
      send: (rest) => rest.repos.getBranchProtection({ ...github.repo, branch }),
    })
    return [{ ...rule, needsQueue: await hasMergeQueue(github, branch) }]
  } catch (error) {
    // A branch with rulesets alone counts as protected too.
    if (isGitHubError(error, 'missing') && /not protected/i.test(error.detail)) return []
    throw error
  }
}
