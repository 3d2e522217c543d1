import { readCommit } from '../git/commits.js'
import { entryAt, readTree } from '../git/trees.js'
import { found, requirePermission } from '../model/failures.js'
import { idOfName } from '../model/identity.js'
import { allIssues } from '../model/pulls.js'
import { findRepository, resolveRevision } from '../model/repositories.js'
import { inOrderOf, timestamp } from '../model/time.js'
import { connection } from './connection.js'
import { objectNode } from './git-objects.js'
import { pullNode } from './pull-request.js'
import { issueNode, labelNode, stateOf } from './threads.js'

export function repositoryNode(github, repository) {
  const { name, isList, branch } = repository
  return {
    __typename: 'Repository',
    id: `R_${idOfName(name)}`,
    databaseId: idOfName(name),
    name: name.split('/')[1],
    nameWithOwner: name,
    owner: { __typename: 'User', login: name.split('/')[0] },
    url: `https://github.com/${name}`,
    description: repository.description,
    repositoryTopics: (args) =>
      connection(repository.topics ?? [], args, (topic) => ({
        __typename: 'RepositoryTopic',
        topic: { __typename: 'Topic', name: topic },
      })),
    isArchived: repository.archived,
    isDisabled: repository.disabled,
    isPrivate: repository.private,
    archivedAt: repository.archived ? (repository.archivedAt ?? repository.pushedAt) : null,
    isFork: repository.fork,
    parent: () =>
      repository.parent ? repositoryNode(github, findRepository(github, repository.parent)) : null,
    isEmpty: repository.isEmpty,
    pushedAt: timestamp(repository.pushedAt),
    createdAt: timestamp(repository.createdAt),
    stargazerCount: repository.stars,
    homepageUrl: repository.homepage,
    licenseInfo: repository.license ? { __typename: 'License', spdxId: repository.license } : null,
    hasIssuesEnabled: !isList || github.settings.issuesEnabled,
    squashMergeAllowed: !isList || github.settings.squashAllowed,
    defaultBranchRef: () => refNode(github, repository, `refs/heads/${branch}`),
    ref: ({ qualifiedName }) => refNode(github, repository, qualifiedName),
    refs(args) {
      // `tags` is given newest first.
      const names =
        args.refPrefix === 'refs/tags/'
          ? repository.tags
          : Object.keys({ [branch]: [], ...repository.commits })
      const ordered = args.orderBy?.direction === 'DESC' ? names : names.toReversed()
      return connection(ordered, args, (name) => refNode(github, repository, args.refPrefix + name))
    },
    object: ({ oid, expression }) => objectAt(github, repository, oid ?? expression),
    ...(isList && listFields(github)),
  }
}

function refNode(github, repository, name) {
  const oid = resolveRevision(github.store, repository, name)
  if (!oid) return null
  return { __typename: 'Ref', name: name.replace(/^refs\/\w+\//, ''), target: () => objectNode(github, oid) }
}

function objectAt(github, repository, expression) {
  const { store } = github
  if (repository.isList) requirePermission(github, 'contents')
  const [, revision, path] = /^([^:]*)(?::(.*))?$/s.exec(expression)
  const oid = resolveRevision(store, repository, revision)
  if (!oid) return null
  if (path === undefined) return objectNode(github, oid)
  const entry = entryAt(store, store.read(oid).type === 'tree' ? oid : readCommit(store, oid).tree, path)
  return entry && objectNode(github, entry.oid)
}

function select(threads, { states, labels, orderBy }) {
  const matching = threads
    .filter((thread) => !states || [states].flat().includes(stateOf(thread)))
    .filter((thread) => !labels || thread.labels.some((label) => [labels].flat().includes(label)))
  const field = orderBy?.field === 'UPDATED_AT' ? 'updatedAt' : 'createdAt'
  return inOrderOf(field, matching, { descending: orderBy?.direction === 'DESC' })
}

const listFields = (github) => ({
  labels: (args) => connection(github.labels, args, labelNode),
  issues(args) {
    requirePermission(github, 'issues')
    const creator = args.filterBy?.createdBy
    const issues = select(allIssues(github), args).filter(({ author }) => !creator || author === creator)
    return connection(issues, args, (issue) => issueNode(github, issue))
  },
  issue({ number }) {
    requirePermission(github, 'issues')
    return issueNode(github, found(allIssues(github).find((issue) => issue.number === number)))
  },
  pullRequest({ number }) {
    requirePermission(github, 'pull-requests')
    const pull = github.pulls.find((pull) => pull.number === number)
    return pullNode(github, found(pull, `Could not resolve to a PullRequest with the number of ${number}.`))
  },
  pullRequests(args) {
    requirePermission(github, 'pull-requests')
    const pulls = select(github.pulls, args)
      .filter((pull) => !args.baseRefName || pull.base === args.baseRefName)
      .filter((pull) => !args.headRefName || pull.headRef === args.headRefName)
    return connection(pulls, args, (pull) => pullNode(github, pull))
  },
  pullRequestTemplates: () => templates(github),
  mergeQueue: github.settings.mergeQueue ? { id: 'MQ_1' } : null,
})

function templates({ store, tip }) {
  return ['.github', '', 'docs']
    .map((folder) => entryAt(store, readCommit(store, tip).tree, folder))
    .flatMap((folder) => (folder?.type === 'tree' ? readTree(store, folder.oid) : []))
    .filter(({ name }) => /^pull_request_template(\.|$)/i.test(name))
    .flatMap((entry) => (entry.type === 'tree' ? readTree(store, entry.oid) : [entry]))
    .map(({ name, oid }) => ({ filename: name, body: store.read(oid).content.toString() }))
}
