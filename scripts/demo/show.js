// What the action logs and writes, as a reader would see it.
import { runAction } from '../../test/support/run-bundle.js'

export async function logOf(github, options) {
  const { code, log } = await runAction(github, options)
  if (code !== 0) throw new Error(`The action failed:\n${log}`)
  return log.replace(/^::add-mask::.*\n/gm, '')
}

/** Indented, and without the hidden notes that Listkeeper keeps in its posts. */
export const post = (body) =>
  body
    .replace(/ ?<!--[^]*?-->|^\[[\w-]+\]: #.*$/gm, '')
    .replace(/\n{3,}/g, '\n\n')
    .trim()
    .replace(/^(?=.)/gm, '      ')

const below = (body) => `\n\n${post(body)}\n`

const WRITES = {
  merge: ({ title }) => `squash-merged as "${title}"`,
  commit: ({ branch, message }) => `committed to ${branch}:${below(message)}`,
  comment: ({ body }) => `commented:${below(body)}`,
  review: ({ event, body }) =>
    `${event === 'REQUEST_CHANGES' ? 'requested changes' : 'commented'}:${below(body)}`,
  'review-comment': ({ body }) => `commented on a line:${below(body)}`,
  branch: ({ ref }) => `pushed to ${ref}`,
  pull: ({ title, body }) => `opened the pull request "${title}":${below(body)}`,
  issue: ({ title, body }) => `opened the issue "${title}":${below(body)}`,
  'edit-issue': () => 'edited the issue',
  close: () => 'closed',
  labels: ({ added }) => `labelled ${added.join(', ')}`,
  'create-label': ({ name }) => `created the label ${name}`,
}

/** Those since it was last called. */
export function showWrites(github) {
  const describe = (write) => `  ${write.number ? `#${write.number} ` : ''}${WRITES[write.kind](write)}`
  console.log(['Written to the local GitHub:', ...github.writes.splice(0).map(describe), ''].join('\n'))
}
