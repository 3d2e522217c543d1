// An approving review.
import { answersTo } from '../answer-post.js'
import { asksForMore, commandIn } from '../command.js'
import { isDecline } from '../decline-post.js'
import { forHead, type Source } from '../source.js'

const NO_COMMAND_HERE =
  'This review approves nothing, because it begins with a command, and those count only in a comment. Write the same as a comment on this pull request.'

export const review: Source = async ({ pull, posts, marked, threads }) => {
  const declined = marked.findLast(({ marker }) => isDecline(marker))
  let approver: string | undefined
  for (const by of pull.approvedBy) {
    if (!(await threads.hasWriteAccess(by))) continue
    const post = posts.findLast(({ author, state }) => author === by && state === 'APPROVED')
    if (post && declined && post.createdAt < declined.createdAt) continue
    const command = post && commandIn(post.body)
    if (command) {
      const given = {
        ...forHead(pull, by),
        command: { thread: pull.number, id: post.id, at: post.createdAt },
      }
      const answer = answersTo(given, marked).length > 0 ? undefined : NO_COMMAND_HERE
      return { ...given, source: 'review', kind: 'misfire', answer, objects: asksForMore(command) }
    }
    approver ??= by
  }
  return approver === undefined
    ? undefined
    : { ...forHead(pull, approver), source: 'review', kind: 'approve' }
}
