import { found, Refusal } from '../model/failures.js'
import { idOfName, isBot, sameName } from '../model/identity.js'
import { timestamp } from '../model/time.js'
import { paged } from './paging.js'
import { userShape } from './shapes.js'

export const repositoryShape = ({ settings }, repository) => ({
  id: idOfName(repository.name),
  name: repository.name.split('/')[1],
  full_name: repository.name,
  owner: userShape(repository.name.split('/')[0]),
  html_url: `https://github.com/${repository.name}`,
  default_branch: repository.branch,
  archived: repository.archived,
  disabled: repository.disabled,
  private: repository.private,
  fork: repository.fork,
  homepage: repository.homepage,
  stargazers_count: repository.stars,
  license: repository.license ? { spdx_id: repository.license } : null,
  created_at: timestamp(repository.createdAt),
  pushed_at: timestamp(repository.pushedAt),
  has_issues: !repository.isList || settings.issuesEnabled,
  ...(repository.isList &&
    !settings.withheld.includes('contents:write') && { allow_squash_merge: settings.squashAllowed }),
})

function branchRules({ mergeQueue, protection, upToDateRequired, requiredChecks, rulesets }) {
  const statusChecks = {
    strict_required_status_checks_policy: upToDateRequired,
    required_status_checks: requiredChecks.map((context) => ({ context })),
  }
  return [
    mergeQueue && { type: 'merge_queue', parameters: { merge_method: 'SQUASH' } },
    protection && { type: 'pull_request', parameters: { required_approving_review_count: 1 } },
    (upToDateRequired || requiredChecks.length > 0) && {
      type: 'required_status_checks',
      parameters: statusChecks,
    },
    ...rulesets,
  ].filter(Boolean)
}

const isGuarded = (settings) => branchRules(settings).length > 0 || settings.branchProtection !== null

export const repositoryRoutes = {
  'GET /user': {
    answer({ github }) {
      if (isBot(github.viewer)) throw new Refusal(403, 'Resource not accessible by integration')
      return { body: userShape(github.viewer) }
    },
  },

  'GET ~': {
    anyRepository: true,
    answer: ({ github, repository }) => ({ body: repositoryShape(github, repository) }),
  },

  'GET ~/collaborators/{login}/permission': {
    answer({ github, params: { login } }) {
      const permission = github.writers.some((writer) => sameName(writer, login)) ? 'write' : 'read'
      return { body: { permission, role_name: permission, user: userShape(login) } }
    },
  },

  'GET ~/rules/branches/{+branch}': {
    answer(call) {
      const { github, params } = call
      return paged(call, params.branch === github.branch ? branchRules(github.settings) : [])
    },
  },

  'GET ~/branches/{+branch}': {
    needs: 'contents',
    anyRepository: true,
    answer({ github, repository, params: { branch } }) {
      const sha = found(repository.ref(`refs/heads/${branch}`), 'Branch not found')
      const isProtected = repository.isList && branch === github.branch && isGuarded(github.settings)
      return { body: { name: branch, commit: { sha }, protected: isProtected } }
    },
  },
}
