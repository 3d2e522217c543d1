import { idOf, idOfName, isBot } from '../model/identity.js'
import { timestamp } from '../model/time.js'

export const userShape = (login) =>
  login ? { login, id: idOfName(login), type: isBot(login) ? 'Bot' : 'User' } : null

/** A label is its name, or `{ name, color, description }`. */
export function labelShape(label) {
  const { name = label, color = 'ededed', description = null } = label
  return { id: idOfName(name), name, color, description }
}

export const commentShape = (comment) => ({
  id: idOf(comment),
  user: userShape(comment.author),
  body: comment.body,
  created_at: timestamp(comment.createdAt ?? new Date()),
})

/** What issues and pull requests have in common. */
export const threadShape = (github, thread) => ({
  id: idOf(thread),
  number: thread.number,
  html_url: `https://github.com/${github.name}/${'head' in thread ? 'pull' : 'issues'}/${thread.number}`,
  state: thread.state,
  title: thread.title,
  body: thread.body || null,
  user: userShape(thread.author),
  labels: thread.labels.map(labelShape),
  created_at: timestamp(thread.createdAt),
  updated_at: timestamp(thread.updatedAt),
  closed_at: timestamp(thread.closedAt),
})

const signatureShape = ({ name, email, date }) => ({ name, email, date: timestamp(date) })

export const gitCommitShape = (commit) => ({
  sha: commit.oid,
  message: commit.message,
  tree: { sha: commit.tree },
  author: signatureShape(commit.author),
  committer: signatureShape(commit.committer),
  parents: commit.parents.map((sha) => ({ sha })),
})

export function commitShape(commit) {
  const { sha, parents, ...details } = gitCommitShape(commit)
  const [author, committer] = [commit.author.login, commit.committer.login].map(userShape)
  return { sha, parents, commit: details, author, committer }
}
