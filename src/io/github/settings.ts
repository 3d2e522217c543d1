// A repository's own settings, and those of its Actions. Most are shown to its admins alone.
import * as z from 'zod'
import type { GitHub } from './client.js'
import { sha } from './shapes.js'

export const AS_ADMIN = 'administration: read'

const repositorySettings = z
  .object({
    default_branch: z.string(),
    private: z.boolean(),
    has_issues: z.boolean(),
    allow_squash_merge: z.boolean().optional(),
  })
  .transform((fields) => ({
    branch: fields.default_branch,
    isPrivate: fields.private,
    hasIssues: fields.has_issues,
    /** Shown only to a token that may write. */
    allowsSquash: fields.allow_squash_merge,
  }))

export type RepositorySettings = z.output<typeof repositorySettings>

export const readRepositorySettings = (github: GitHub): Promise<RepositorySettings> =>
  github.read({
    doing: `read ${github.repository}`,
    needs: 'contents: read',
    schema: repositorySettings,
    send: (rest) => rest.repos.get(github.repo),
  })

export const readBranchState = (
  github: GitHub,
  branch: string,
): Promise<{ tip: string; isProtected: boolean }> =>
  github.read({
    doing: `read the branch ${branch}`,
    needs: 'contents: read',
    schema: z
      .object({ commit: z.object({ sha }), protected: z.boolean() })
      .transform((fields) => ({ tip: fields.commit.sha, isProtected: fields.protected })),
    send: (rest) => rest.repos.getBranch({ ...github.repo, branch }),
  })

const actionsSettings = z
  .object({
    enabled: z.boolean(),
    allowed_actions: z.enum(['all', 'local_only', 'selected']).default('all'),
    sha_pinning_required: z.boolean().default(false),
  })
  .transform((fields) => ({
    isOn: fields.enabled,
    allows: fields.allowed_actions,
    demandsPins: fields.sha_pinning_required,
  }))

export type ActionsSettings = z.output<typeof actionsSettings>

export const readActionsSettings = (github: GitHub): Promise<ActionsSettings> =>
  github.read({
    doing: 'read whether Actions is on',
    needs: AS_ADMIN,
    schema: actionsSettings,
    send: (rest) => rest.actions.getGithubActionsPermissionsRepository(github.repo),
  })

const selectedActions = z
  .object({
    github_owned_allowed: z.boolean().default(false),
    verified_allowed: z.boolean().default(false),
    patterns_allowed: z.array(z.string()).default([]),
  })
  .transform((fields) => ({
    ofGitHub: fields.github_owned_allowed,
    ofVerifiedCreators: fields.verified_allowed,
    patterns: fields.patterns_allowed,
  }))

export type SelectedActions = z.output<typeof selectedActions>

/** GitHub answers only where `allows` is `selected`. */
export const readSelectedActions = (github: GitHub): Promise<SelectedActions> =>
  github.read({
    doing: 'read which actions are allowed',
    needs: AS_ADMIN,
    schema: selectedActions,
    send: (rest) => rest.actions.getAllowedActionsRepository(github.repo),
  })

/** One setting lets workflows both open and approve pull requests. */
export const mayWorkflowsOpenPulls = (github: GitHub): Promise<boolean> =>
  github.read({
    doing: 'read what workflows may do',
    needs: AS_ADMIN,
    schema: z
      .object({ can_approve_pull_request_reviews: z.boolean() })
      .transform((fields) => fields.can_approve_pull_request_reviews),
    send: (rest) => rest.actions.getGithubActionsDefaultWorkflowPermissionsRepository(github.repo),
  })

/** Whose `pull_request` workflows wait for approval, such as `first_time_contributors`. */
export const readForkApproval = (github: GitHub): Promise<string> =>
  github.read({
    doing: 'read whose workflows wait for approval',
    needs: AS_ADMIN,
    schema: z.object({ approval_policy: z.string() }).transform((fields) => fields.approval_policy),
    send: (_rest, _page, request) =>
      request('GET /repos/{owner}/{repo}/actions/permissions/fork-pr-contributor-approval', github.repo),
  })

/** By path: `active`, `disabled_inactivity` and so on. */
export async function readWorkflowStates(github: GitHub): Promise<Map<string, string>> {
  const workflows = await github.readAll({
    doing: 'list the workflows',
    needs: 'actions: read',
    schema: z
      .object({ workflows: z.array(z.object({ path: z.string(), state: z.string() })) })
      .transform((page) => page.workflows),
    send: (rest, page) => rest.actions.listRepoWorkflows({ ...github.repo, ...page }),
  })
  return new Map(workflows.map(({ path, state }) => [path, state]))
}
