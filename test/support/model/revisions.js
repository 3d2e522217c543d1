import { now } from './time.js'

/** Edits an issue or a comment. As on GitHub, its history begins with the first edit, and includes the text before it. */
export function revise(post, body, editor, at = now()) {
  if (body === post.body) return post
  post.edits ??= [
    { id: 'UCE_0', editor: post.editor ?? post.author, body: post.body, at: post.createdAt ?? at },
  ]
  post.edits.push({ id: `UCE_${post.edits.length}`, editor, body, at })
  return Object.assign(post, { body, editor, updatedAt: at })
}
