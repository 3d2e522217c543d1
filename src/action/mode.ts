import type { Session } from '../facts/session.js'
import type { RunRecord } from '../report/record.js'
import type { Inputs } from './inputs.js'

/** A mode puts what it finds into `record`. The action shows that, whether the mode returns or throws. */
export type Mode = (session: Session, inputs: Inputs, record: RunRecord) => Promise<void>
