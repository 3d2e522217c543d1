import type { Answer } from '../../rules/model/answer.js'
import type { Waive } from '../../rules/model/row.js'
import type { CiCheck } from '../io/github/checks.js'

/** What a mode knows beyond the state of the pull request. The gates take it as input. */
export interface GateFacts {
  /** A bot cannot be asked to mend anything. */
  isBot?: boolean
  /** The checks that fail on the default branch, whose name is `branch`. */
  onBase?: { branch: string; failed: readonly CiCheck[] }
  /** The branch was moved just now, so the checks that show are not those of its new commit. */
  ciDue?: 'pushed' | 'updated' | undefined
  /** A merge that we tried met a conflict, whatever GitHub says. */
  conflict?: boolean
  /** The list lands mended, so a conflict that this names holds nothing. */
  repair?: { mended: readonly string[] } | undefined
  /** What `finish` found, in a worktree, of the CI or the conflict that GitHub shows. */
  found?: { ci?: Answer; conflict?: Answer }
  waive?: Waive | undefined
}
