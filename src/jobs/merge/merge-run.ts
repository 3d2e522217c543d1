import type { DecisionReader } from '../../approval/decision-reader.js'
import type { Session } from '../../facts/session.js'

/** What every step of one run goes by. */
export interface MergeRun {
  session: Session
  decisions: DecisionReader
  /** Pull requests are judged, and nothing is written. */
  dryRun: boolean
  /** A sweep waits for nobody's CI, since the next sweep finds it done. */
  inSweep: boolean
}
