import { found, Refusal, requirePermission } from '../model/failures.js'
import { allIssues } from '../model/pulls.js'
import { revise } from '../model/revisions.js'
import { now } from '../model/time.js'
import { requestedThread, requestedThreads } from './lookups.js'
import { paged } from './paging.js'
import { commentShape, threadShape } from './shapes.js'

const MAX_BODY_LENGTH = 65_536

export function requirePostable(text) {
  if (text && text.length <= MAX_BODY_LENGTH) return
  const message = text
    ? `Body is too long (maximum is ${MAX_BODY_LENGTH} characters)`
    : 'Body cannot be blank'
  throw new Refusal(422, 'Validation Failed', { errors: [{ field: 'body', message }] })
}

/** One route serves issues and pull requests, and each has a permission of its own. */
export function writableThread(call) {
  const thread = requestedThread(call)
  requirePermission(call.github, 'head' in thread ? 'pull-requests:write' : 'issues:write')
  return thread
}

function issueShape(github, thread) {
  const shape = threadShape(github, thread)
  return 'head' in thread ? { ...shape, pull_request: { html_url: shape.html_url } } : shape
}

function listIssues(call) {
  const { github, query } = call
  const labels = query.labels?.split(',') ?? []
  const threads = requestedThreads(call, [...allIssues(github), ...github.pulls])
    .filter((thread) => labels.every((label) => thread.labels.includes(label)))
    .filter((thread) => !query.creator || thread.author === query.creator)
    .filter((thread) => !query.since || new Date(thread.updatedAt) >= new Date(query.since))
  return paged(call, threads, (thread) => issueShape(github, thread))
}

function createIssue({ github, body: { title, body = '', labels = [] } }) {
  if (!github.settings.issuesEnabled) throw new Refusal(410, 'Issues has been disabled in this repository.')
  requirePostable(title)
  if (body) requirePostable(body)
  github.issues.push({ title, body, labels: [...labels], author: github.viewer })
  const issue = allIssues(github).at(-1)
  github.writes.push({ kind: 'issue', number: issue.number, title, body, labels })
  return { status: 201, body: issueShape(github, issue) }
}

function createComment(call) {
  const { github } = call
  const { body } = call.body
  const thread = writableThread(call)
  requirePostable(body)
  const comment = { author: github.viewer, body, createdAt: now() }
  thread.comments.push(comment)
  thread.updatedAt = now()
  github.writes.push({ kind: 'comment', number: thread.number, body })
  return { status: 201, body: commentShape(comment) }
}

function editComment({ github, params, body: { body } }) {
  const holds = ({ id }) => id === Number(params.id)
  const thread = found([...github.pulls, ...allIssues(github)].find(({ comments }) => comments.some(holds)))
  requirePostable(body)
  github.writes.push({ kind: 'edit-comment', number: thread.number, body })
  return { body: commentShape(revise(thread.comments.find(holds), body, github.viewer)) }
}

function editThread(call) {
  const { github } = call
  const { title, body, state } = call.body
  const thread = writableThread(call)
  const { number } = thread
  if (body !== undefined) {
    requirePostable(body)
    revise(thread, body, github.viewer)
    github.writes.push({ kind: 'edit-issue', number, body })
  }
  if (state && state !== thread.state) {
    const isClosed = state === 'closed'
    Object.assign(thread, {
      state,
      closedAt: isClosed ? now() : null,
      closedBy: isClosed ? github.viewer : null,
    })
    github.writes.push({ kind: isClosed ? 'close' : 'reopen', number })
  }
  Object.assign(thread, { title: title ?? thread.title, updatedAt: now() })
  return { body: issueShape(github, thread) }
}

export const issueRoutes = {
  'PATCH ~/issues/comments/{id}': { answer: editComment },
  'PATCH ~/issues/{number}': { answer: editThread },
  'PATCH ~/pulls/{number}': { answer: editThread },
  'GET ~/issues': { needs: 'issues', answer: listIssues },
  'POST ~/issues': { needs: 'issues:write', answer: createIssue },
  'GET ~/issues/{number}': { answer: (call) => ({ body: issueShape(call.github, requestedThread(call)) }) },
  'GET ~/issues/{number}/comments': {
    answer: (call) => paged(call, requestedThread(call).comments, commentShape),
  },
  'POST ~/issues/{number}/comments': { answer: createComment },
}
