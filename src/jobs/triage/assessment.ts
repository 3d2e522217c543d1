// What triage has concluded about one pull request. Making one writes nothing.
import { verdictOf } from '../../../rules/model/ledger.js'
import type { LedgerRow } from '../../../rules/model/row.js'
import type { Verdict } from '../../../rules/model/verdict.js'
import type { LineComment } from '../../io/github/posting.js'
import type { ShownSubmission } from '../../report/card/card.js'
import { withRemedy } from './remedies.js'
import type { TriageRow } from './rows.js'
import type { FollowUp } from './saved-state.js'
import type { ShownChange } from './shown-change.js'
import type { TriagedPull } from './triaged-pull.js'

export interface Grounds {
  ledger: readonly LedgerRow[]
  changes?: ShownChange[]
  /** All that it would do to the list, for its card. */
  shown?: ShownSubmission | undefined
  /** A maintainer's approval would merge it, now or once what is pending has passed. */
  couldLand?: boolean
  /** Mended lines, for the review to offer. */
  suggestions?: LineComment[]
  followUps?: FollowUp[]
  /** The end of what its failed CI printed. */
  ciOutput?: string | undefined
  /** The gate stopped it, so the change itself was not looked at. */
  isGated?: boolean
  /** A model's words are in the ledger. */
  usedModel?: boolean | undefined
  /** Nothing is written to the pull request: the fault lies with the machine, or merge mode is about to close it. */
  isWithheld?: boolean
  /** The head holds the one repair of red CI. */
  repairTried?: boolean
}

export interface Assessment extends TriagedPull, Grounds {
  ledger: TriageRow[]
  verdict: Verdict
  followUps: FollowUp[]
  /** The other pull requests of the pass that propose the same. */
  twins?: Assessment[]
}

export function assessmentOf(subject: TriagedPull, grounds: Grounds): Assessment {
  const { home, pull, policy, role, red, earlier, saved, decision, objectedBy } = subject
  return {
    ...grounds,
    ...{ home, pull, policy, role, red, earlier, saved, decision, objectedBy },
    followUps: grounds.followUps ?? [],
    ledger: grounds.ledger.map((row) => withRemedy(row, subject, grounds.ciOutput)),
    verdict: verdictOf(grounds.ledger),
  }
}
