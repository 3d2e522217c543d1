// A command's surroundings -> a place to run a pull request's code.
import { findToken } from '../io/github/gh-token.js'
import type { Session } from '../facts/session.js'
import { Worktrees, type WorktreePlace } from '../code/local/worktrees.js'

export async function withWorktrees<T>(
  session: Session,
  say: WorktreePlace['say'],
  work: (worktrees: Worktrees) => Promise<T>,
): Promise<T> {
  const token = (await findToken()) ?? ''
  return Worktrees.during({ directory: '.', repository: session.github.repository, token, say }, work)
}
