// GitHub's two hourly budgets. REST counts requests, and GraphQL points.
import { Kind, parse, valueFromASTUntyped } from 'graphql'

const HOURLY_LIMIT = 1000

/**
 * As GitHub counts: each connection takes one request for every node that could be above it, by the
 * `first` or `last` of those. A hundred such requests are a point, and no query costs less than one.
 */
export function pointsOf({ query, variables = {} }) {
  const { definitions } = parse(query)
  const fragments = new Map(definitions.map((definition) => [definition.name?.value, definition]))
  function requestsIn(node, above) {
    if (node.kind === Kind.FRAGMENT_SPREAD) return requestsIn(fragments.get(node.name.value), above)
    const bound = node.arguments?.find(({ name }) => ['first', 'last'].includes(name.value))
    const size = bound ? valueFromASTUntyped(bound.value, variables) : 1
    const below = (node.selectionSet?.selections ?? []).map((each) => requestsIn(each, above * size))
    return below.reduce((sum, requests) => sum + requests, bound ? above : 0)
  }
  const operation = definitions.find(({ kind }) => kind === Kind.OPERATION_DEFINITION)
  return Math.max(1, Math.round(requestsIn(operation, 1) / 100))
}

export function costOf({ isGraphql, body }) {
  try {
    return isGraphql ? pointsOf(body) : 1
  } catch {
    // The executor tells what is wrong with the query.
    return 1
  }
}

/** `{ rest, graphql }` */
export function spentOn(requests) {
  const spent = { rest: 0, graphql: 0 }
  for (const { isGraphql, cost } of requests) spent[isGraphql ? 'graphql' : 'rest'] += cost
  return spent
}

function leftFor({ budget, requests }, { isGraphql }) {
  const api = isGraphql ? 'graphql' : 'rest'
  const left = (budget?.[api] ?? HOURLY_LIMIT) - spentOn(requests)[api]
  return budget ? left : Math.max(1, left)
}

export function refusalOverBudget(github, request) {
  if (leftFor(github, request) >= 0) return undefined
  const message = 'API rate limit exceeded for installation.'
  return request.isGraphql
    ? { status: 200, body: { errors: [{ type: 'RATE_LIMITED', message }] } }
    : { status: 403, body: { message } }
}

export function rateLimitHeaders(github, request) {
  const left = Math.max(0, leftFor(github, request))
  return {
    'x-ratelimit-limit': HOURLY_LIMIT,
    'x-ratelimit-used': HOURLY_LIMIT - left,
    'x-ratelimit-remaining': left,
    'x-ratelimit-reset': Math.floor(Date.now() / 1000) + 3600,
    'x-ratelimit-resource': request.isGraphql ? 'graphql' : 'core',
  }
}
