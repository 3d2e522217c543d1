// `/merge` and `/decline` on a pull request. The comment is its own record, so a run that is lost loses no command.
import type { Post } from '../../io/github/threads.js'
import { forMarkdown } from '../../report/escape.js'
import { answersTo, isFinal } from '../answer-post.js'
import { asksForMore, commandIn, type Command } from '../command.js'
import { faultOfReason, isDecline } from '../decline-post.js'
import { wasDeclinedSince } from '../reopened.js'
import { hadStood, offerToName } from '../seen-head.js'
import { forHead, type Source, type SourceContext } from '../source.js'

type Written = Post & { command: Command }

const isAfter = (later: Post, post: Post) =>
  (later.createdAt.getTime() - post.createdAt.getTime() || later.id - post.id) > 0

/** A later command replaces an earlier one. */
async function lastCommand({ posts, threads }: SourceContext): Promise<Written | undefined> {
  for (const post of posts.toReversed()) {
    const command = post.kind === 'comment' ? commandIn(post.body) : undefined
    if (command && (await threads.mayWrite(post.author))) return { ...post, command }
  }
  return undefined
}

/** A decline ends all that was said before it, itself included once the pull request has been closed. */
async function isSpent(post: Written, context: SourceContext): Promise<boolean> {
  const isDeclined = context.marked.some((other) => isDecline(other.marker) && isAfter(other, post))
  return isDeclined && (post.command.verb !== 'decline' || wasDeclinedSince(post.createdAt, context))
}

/** The start of a commit's name can be forged, so it counts only for a head that was there before the comment. */
function isForHead(post: Post, commit: string | undefined, { pull, marked }: SourceContext): boolean {
  if (commit === undefined) return hadStood(pull, post.createdAt)
  if (!pull.head.startsWith(commit)) return false
  const wasNamed = marked.some(
    (other) => other.marker.head === pull.head && !other.edited && isAfter(post, other),
  )
  return commit === pull.head || wasNamed || hadStood(pull, post.createdAt, 0)
}

function answerIfClosed(post: Written, { pull, event, posts }: SourceContext): string | undefined {
  const isDone = posts.some((other) => other.isOurs && isAfter(other, post))
  const wasMeant = pull.state === 'merged' && !asksForMore(post.command)
  if (isDone || wasMeant || event.command?.id !== post.id) return undefined
  return pull.state === 'merged'
    ? 'Nothing was done, because this pull request is merged already. Edit the list itself.'
    : 'Nothing was done, because this pull request is closed. Reopen it, and write the command again.'
}

export const pullComment: Source = async (context) => {
  const { pull, marked, settings } = context
  const post = await lastCommand(context)
  if (!post) return undefined
  const { command } = post
  const given = {
    ...forHead(pull, post.author),
    source: 'comment' as const,
    command: { thread: pull.number, id: post.id, at: post.createdAt },
  }
  const misfire = (answer?: string) => ({
    ...given,
    kind: 'misfire' as const,
    answer,
    objects: asksForMore(command),
  })
  if (pull.state !== 'open') return misfire(post.edited ? undefined : answerIfClosed(post, context))
  if (await isSpent(post, context)) return undefined
  if (post.edited) return misfire()
  const answers = answersTo(given, marked)
  const final = answers.find(isFinal)
  // A push may mend what an amendment was for, but it must not get past a no.
  if (final) return final.marker.head === pull.head || command.verb === 'decline' ? misfire() : undefined

  if (command.verb === 'faulty') return misfire(`Nothing was done. ${forMarkdown(command.fault)}`)
  const wasKeptFor = answers[0]?.marker.head
  if (wasKeptFor ? wasKeptFor !== pull.head : !isForHead(post, command.commit, context))
    return misfire(offerToName(pull, command.verb))
  if (command.verb === 'merge') return { ...given, kind: 'approve', amendment: command.amendment }
  const fault = faultOfReason(settings, command.reason)
  return fault
    ? misfire(`Nothing was done. ${forMarkdown(fault)}`)
    : { ...given, kind: 'decline', reason: command.reason }
}
