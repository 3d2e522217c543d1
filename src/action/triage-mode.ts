import { reviewerOn } from '../code/review/model-reviewer.js'
import { runTriage } from '../jobs/triage/pass.js'
import type { Mode } from './mode.js'
import { readModelInputs } from './model-inputs.js'

export const triageMode: Mode = async (session, { number, likely, dryRun, reportDir, event }, record) => {
  const reviewCode = reviewerOn(session, readModelInputs())
  await runTriage(
    session,
    {
      number,
      isOfEvent: likely !== undefined || event.command !== undefined,
      edit: event.edit,
      post: !dryRun,
      reportDir,
      reviewCode,
      logsLedgers: true,
    },
    record,
  )
}
