// Bringing a pull request's branch up to date with its base.
import * as z from 'zod'
import type { GitHub } from './client.js'
import { isGitHubError } from './errors.js'
import type { Pull } from './pull.js'

const branchRule = z.object({
  parameters: z.object({ strict_required_status_checks_policy: z.boolean().optional() }).nullish(),
})

/**
 * Rulesets say so outright. Classic protection takes an admin to read, and shows to others only as
 * the pull request's state `behind`, which other states can hide.
 */
export async function mustBeUpToDate(github: GitHub, pull: Pull): Promise<boolean> {
  const rules = await github
    .readAll({
      doing: `read the rules of ${pull.baseBranch}`,
      needs: 'contents: read',
      schema: z.array(branchRule),
      send: (rest, page) => rest.repos.getBranchRules({ ...github.repo, ...page, branch: pull.baseBranch }),
    })
    .catch((error: unknown) => {
      // A plan or a server without rulesets.
      if (isGitHubError(error, 'forbidden', 'missing')) return []
      throw error
    })
  if (rules.some((rule) => rule.parameters?.strict_required_status_checks_policy)) return true
  const { mergeable_state: state } = await github.read({
    doing: `read pull request ${pull.number}`,
    needs: 'pull-requests: read',
    schema: z.object({ mergeable_state: z.string() }),
    send: (rest) => rest.pulls.get({ ...github.repo, pull_number: pull.number }),
  })
  return state === 'behind'
}

/** Sent once, pinned to the head. GitHub merges in the background, so no read tells if a lost request landed. */
export async function updateBranch(github: GitHub, { number, head }: Pull): Promise<void> {
  await github.write({
    doing: `update the branch of pull request ${number}`,
    needs: 'contents: write',
    schema: z.unknown(),
    send: (rest) => rest.pulls.updateBranch({ ...github.repo, pull_number: number, expected_head_sha: head }),
  })
}
