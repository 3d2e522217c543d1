import { found, Gap } from '../model/failures.js'
import { findRepository } from '../model/repositories.js'
import { inOrderOf, timestamp } from '../model/time.js'
import { connection } from './connection.js'
import { mutations } from './mutations.js'
import { execute } from './published-schema.js'
import { repositoryNode } from './repository.js'
import { stateOf } from './threads.js'

export function describeOperation(query) {
  const [, kind, operation] = /^\s*(query|mutation)\b\s*(\w+)?/m.exec(query) ?? []
  return { operation, isWrite: kind === 'mutation' }
}

const queryRoot = (github) => ({
  __typename: 'Query',
  viewer: { __typename: 'User', login: github.viewer },
  // `github.elsewhere` holds such as `{ author, repository, createdAt }`.
  user: ({ login }) => ({
    __typename: 'User',
    pullRequests(args) {
      const here = github.pulls.map((pull) => ({ ...pull, repository: github.name }))
      const sent = [...here, ...(github.elsewhere ?? [])].filter(({ author }) => author === login)
      return connection(inOrderOf('createdAt', sent, { descending: true }), args, (pull) => ({
        __typename: 'PullRequest',
        number: pull.number ?? 1,
        state: stateOf({ state: 'open', ...pull }),
        createdAt: timestamp(pull.createdAt),
        repository: { __typename: 'Repository', nameWithOwner: pull.repository },
      }))
    },
  }),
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
