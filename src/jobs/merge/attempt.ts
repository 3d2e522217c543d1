// One try at a merge, and what GitHub's answer means.
import { setTimeout as sleep } from 'node:timers/promises'
import { GitHubError } from '../../io/github/errors.js'
import { squashMerge } from '../../io/github/merging.js'
import { LONGEST_WAIT_MS } from '../../io/github/pace.js'
import { SETTLE_MS } from '../../io/github/write-once.js'
import type { Judged } from '../../judge/judge-pull.js'
import type { Session } from '../../facts/session.js'
import { RunError } from '../../run-error.js'
import { commitMessage } from './commit-message.js'

const MOVED = /was modified|not mergeable|merge conflict|already in progress|still a draft/i

/** It may be about this pull request alone, such as a conversation that is not resolved. */
export class ProtectionRefusal extends RunError {}

function mergeQueueError(branch: string): RunError {
  return new RunError(
    `${branch} has a merge queue, which Listkeeper cannot merge through. Turn the queue off for that branch, or use \`mode: triage\`.`,
  )
}

/** A refusal that no later try would get past. */
function setUpError({ detail }: GitHubError, branch: string): RunError {
  if (/merge queue/i.test(detail)) return mergeQueueError(branch)
  if (/squash/i.test(detail)) {
    return new RunError(
      `Squash merging is turned off (${detail}). Turn on "Allow squash merging" under Settings, General, Pull Requests, and in any ruleset.`,
    )
  }
  return new ProtectionRefusal(
    `${branch} is a protected branch, and its rules refuse the merge (${detail}). Relax that rule, give \`github-token\` a GitHub App that may bypass it, or use \`mode: triage\`.`,
  )
}

/** Gives the new commit, or a refusal that is worth another try once the pull request has been read again. */
export async function attemptMerge(session: Session, judged: Judged): Promise<string | GitHubError> {
  const { pull, home } = judged
  if (pull.hasMergeQueue) throw mergeQueueError(home.branch)
  try {
    return await squashMerge(session.github, pull.number, pull.head, commitMessage(judged))
  } catch (error) {
    if (!(error instanceof GitHubError)) throw error
    const waitMs = error.waitMs ?? SETTLE_MS
    const passes =
      ['transient', 'throttled'].includes(error.kind) || error.status === 409 || MOVED.test(error.detail)
    if (passes && waitMs <= LONGEST_WAIT_MS) return sleep(waitMs, error)
    const isByRule = error.status === 405 || /protected|rule/i.test(error.detail)
    throw isByRule ? setUpError(error, home.branch) : error
  }
}
