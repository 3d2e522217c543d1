import { found, Gap } from '../model/failures.js'
import { findRepository } from '../model/repositories.js'
import { execute } from './execute.js'
import { repositoryNode } from './repository.js'

export function describeOperation(query) {
  const [, kind, operation] = /^\s*(query|mutation)\b\s*(\w+)?/m.exec(query) ?? []
  return { operation, isWrite: kind === 'mutation' }
}

const queryRoot = (github) => ({
  __typename: 'Query',
  viewer: { __typename: 'User', login: github.viewer },
  repository({ owner, name }) {
    const missing = `Could not resolve to a Repository with the name '${owner}/${name}'.`
    return repositoryNode(github, found(findRepository(github, `${owner}/${name}`), missing))
  },
})

/** `validateQuery` rejects a query by throwing, or by returning a list of errors. */
export function answerGraphql(github, request) {
  try {
    const problems = github.validateQuery?.(request.query) ?? []
    if (problems.length > 0) throw new Gap(problems.map(({ message }) => message).join(' '))
    return { status: 200, body: execute(queryRoot(github), request) }
  } catch (error) {
    if (!(error instanceof Gap)) throw error
    github.gaps.push(`GraphQL: ${error.message}`)
    return {
      status: 200,
      body: { errors: [{ message: `The local GitHub cannot answer: ${error.message}` }] },
    }
  }
}
