import { found, Gap, requirePermission } from '../model/failures.js'
import { sameName } from '../model/identity.js'
import { findRepository } from '../model/repositories.js'
import { actionRoutes } from './actions.js'
import { commitRoutes } from './commits.js'
import { fileRoutes } from './files.js'
import { gitWriteRoutes } from './git-writes.js'
import { issueRoutes } from './issues.js'
import { labelRoutes } from './labels.js'
import { mergeRoutes } from './merges.js'
import { pullRoutes } from './pulls.js'
import { repositoryRoutes } from './repositories.js'
import { reviewRoutes } from './reviews.js'
import { settingRoutes } from './settings.js'

/**
 * A route's key is its method and path. `~` stands for `/repos/owner/name`, `{x}` for one segment and
 * `{+x}` for several. It `needs` a token permission, and only `anyRepository` serves listed projects.
 */
const routes = Object.entries({
  ...actionRoutes,
  ...commitRoutes,
  ...fileRoutes,
  ...gitWriteRoutes,
  ...issueRoutes,
  ...labelRoutes,
  ...mergeRoutes,
  ...pullRoutes,
  // Before `branches/{+branch}`, which would take a branch's protection for a branch.
  ...settingRoutes,
  ...repositoryRoutes,
  ...reviewRoutes,
}).map(([template, route]) => ({ ...route, pattern: compile(template) }))

function compile(template) {
  const source = template
    .replaceAll('.', '\\.')
    .replace('~', '/repos/(?<fullName>[^/]+/[^/]+)')
    .replace(/\{(\+?)(\w+)\}/g, (_, many, name) => `(?<${name}>${many ? '.*?' : '[^/]+'})`)
  return new RegExp(`^${source}/?$`)
}

export function answerRest(github, request) {
  const line = `${request.method} ${request.path}`
  const route = routes.find(({ pattern }) => pattern.test(line))
  if (!route) throw new Gap('no such route')
  const groups = Object.entries(route.pattern.exec(line).groups ?? {})
  const params = Object.fromEntries(groups.map(([name, value]) => [name, decodeURIComponent(value)]))

  const repository = found(findRepository(github, params.fullName ?? github.name))
  if (params.fullName && !sameName(params.fullName, repository.name)) {
    const path = request.path.replace(/^\/repos\/[^/]+\/[^/]+/, `/repos/${repository.name}`)
    const location = `${github.apiUrl}${path}?${new URLSearchParams(request.query)}`
    return {
      status: request.isWrite ? 307 : 301,
      headers: { location },
      body: { message: 'Moved Permanently' },
    }
  }
  if (!repository.isList && !route.anyRepository) throw new Gap('this route serves only the list itself')
  if (repository.isList && route.needs) requirePermission(github, route.needs)

  const { query, body = {} } = request
  return {
    status: 200,
    ...route.answer({ github, store: github.store, repository, request, params, query, body }),
  }
}
