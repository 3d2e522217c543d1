import type { Answer } from '../../rules/model/answer.js'
import type { CiCheck } from '../io/github/checks.js'
import type { Snapshot } from '../io/github/snapshots.js'
import type { MergeSettings } from '../policy/merge-settings.js'

/** What the gates are told, beyond the state of the pull request on GitHub. */
export interface GateFacts {
  /** The files that it changes. Until they are known, no workflow can be missed. */
  paths?: readonly string[] | undefined
  /** A merge that we tried met a conflict, whatever GitHub says. */
  conflict?: boolean
  /** The list lands mended, so a conflict that this names holds nothing. */
  repair?: { mended: readonly string[] } | undefined
  /** A bot cannot be asked to mend anything. */
  isBot?: boolean
  /** The branch was moved just now, so the checks that show are not those of its new commit. */
  ciDue?: 'pushed' | 'updated' | undefined
  /** What `finish` found, in a worktree, of the CI or the conflict that GitHub shows. */
  found?: { ci?: Answer; conflict?: Answer }
  /** The caller adds rows for what Listkeeper's own requests for changes rest on. */
  weighsOwnPosts?: boolean
}

/** The failed checks: those that pass on the base, or do not run there, and those that fail there too. */
export interface RedChecks {
  own: CiCheck[]
  inherited: CiCheck[]
}

export interface GateInput extends Snapshot {
  settings: MergeSettings
  /** The head's checks, without the action's own job. */
  checks: readonly CiCheck[]
  red: RedChecks
  /** The workflows that should have run on the head, and have not. */
  missing: readonly string[]
  /** Those whose request for changes stands. */
  objectors: string[]
  known: GateFacts
  now: Date
}
