import { reviewerOn } from '../triage/model-reviewer.js'
import { runTriage } from '../triage/pass.js'
import type { Mode } from './mode.js'
import { readModelInputs } from './model-inputs.js'

export const triageMode: Mode = async (session, { number, dryRun, reportDir }, record) => {
  const reviewCode = reviewerOn(session, readModelInputs())
  await runTriage(session, { number, post: !dryRun, reportDir, reviewCode, logsLedgers: true }, record)
}
