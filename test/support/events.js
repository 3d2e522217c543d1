// What a maintainer does on GitHub, each giving the event that a runner would then be handed.
import { idOf } from './model/identity.js'
import { revise } from './model/revisions.js'
import { now } from './model/time.js'

const sender = { login: 'maintainer', type: 'User' }

/** Ticks the first box that begins with `box`, such as `Merge #5`. */
export function tickEvent(dashboard, box) {
  const from = dashboard.body
  revise(dashboard, from.replace(`[ ] ${box}`, `[x] ${box}`), sender.login)
  const issue = { number: dashboard.number, body: dashboard.body }
  return { event: 'issues', payload: { action: 'edited', issue, changes: { body: { from } }, sender } }
}

/** `thread` is a pull request or an issue. */
export function commentEvent(thread, body) {
  const comment = { author: sender.login, body, createdAt: now() }
  ;(thread.comments ??= []).push(comment)
  const issue = { number: thread.number, body: thread.body, ...('head' in thread && { pull_request: {} }) }
  const payload = { action: 'created', issue, comment: { id: idOf(comment), body }, sender }
  return { event: 'issue_comment', payload }
}
