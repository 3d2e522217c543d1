import { idOf, idOfName, isBot } from '../model/identity.js'
import { timestamp } from '../model/time.js'
import { connection } from './connection.js'

/** REST calls a bot `name[bot]`; GraphQL leaves the suffix off. A deleted account is null. */
export function actorNode(login) {
  if (!login) return null
  const __typename = isBot(login) ? 'Bot' : 'User'
  return { __typename, login: login.replace(/\[bot\]$/, ''), databaseId: idOfName(login) }
}

export function labelNode(label) {
  const { name = label, color = 'ededed', description } = label
  return { __typename: 'Label', name, color, description }
}

export const stateOf = (thread) => (thread.merged ? 'MERGED' : thread.state.toUpperCase())

/** What everything that someone posts has in common. */
export const postFields = (github, post, createdAt = post.createdAt ?? new Date()) => ({
  databaseId: idOf(post),
  fullDatabaseId: String(idOf(post)),
  author: actorNode(post.author),
  body: post.body ?? '',
  createdAt: timestamp(createdAt),
  viewerDidAuthor: post.author === github.viewer,
  editor: actorNode(post.editor),
  lastEditedAt: post.editor ? timestamp(post.updatedAt ?? createdAt) : null,
})

export const issueNode = (github, thread) => ({
  __typename: 'Issue',
  ...postFields(github, thread),
  id: `I_${thread.number}`,
  number: thread.number,
  url: `https://github.com/${github.name}/issues/${thread.number}`,
  title: thread.title,
  state: stateOf(thread),
  updatedAt: timestamp(thread.updatedAt),
  closedAt: timestamp(thread.closedAt),
  userContentEdits: (args) =>
    connection((thread.edits ?? []).toReversed(), args, ({ id, editor, body, at }) => ({
      id,
      editor: actorNode(editor),
      diff: body,
      editedAt: timestamp(at),
    })),
  repository: { __typename: 'Repository', nameWithOwner: github.name },
  labels: (args) => connection(thread.labels, args, labelNode),
  comments: (args) =>
    connection(thread.comments, args, (comment) => ({
      __typename: 'IssueComment',
      ...postFields(github, comment),
    })),
})
