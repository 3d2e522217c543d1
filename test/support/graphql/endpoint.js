import { found, Gap } from '../model/failures.js'
import { findRepository } from '../model/repositories.js'
import { mutations } from './mutations.js'
import { execute } from './published-schema.js'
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

export function answerGraphql(github, request) {
  try {
    return { status: 200, body: execute({ ...queryRoot(github), ...mutations(github) }, request) }
  } catch (error) {
    if (!(error instanceof Gap)) throw error
    github.gaps.push(`GraphQL: ${error.message}`)
    return {
      status: 200,
      body: { errors: [{ message: `The local GitHub cannot answer: ${error.message}` }] },
    }
  }
}
