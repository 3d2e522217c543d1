import { runTriage } from '../triage/pass.js'
import type { Mode } from './mode.js'

export const triageMode: Mode = (session, { number, dryRun, reportDir }, record) =>
  runTriage(session, { number, post: !dryRun, reportDir, logsLedgers: true }, record)
