import type { DecisionReader } from '../../approval/decision-reader.js'
import type { Session } from '../../facts/session.js'

export type MergeSession = Session & { decisions: DecisionReader }
