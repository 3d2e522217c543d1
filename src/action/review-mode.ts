import * as core from '@actions/core'
import { runReview } from '../code/review/review-pull.js'
import { RunError } from '../run-error.js'
import type { Mode } from './mode.js'
import { readModelInputs } from './model-inputs.js'

export const reviewMode: Mode = async (session, { number, dryRun, reportDir }, record) => {
  const endpoint = readModelInputs()
  if (number === 'all') {
    throw new RunError('`mode: review` takes one pull request. Set `pr-number` to it, or use `mode: triage`.')
  }
  const mayPost = () => Promise.resolve(!dryRun)
  core.setOutput('review', await runReview(session, { number, endpoint, reportDir, mayPost }, record))
}
