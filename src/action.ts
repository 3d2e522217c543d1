// The front door for a workflow step.
import * as core from '@actions/core'
import { auditMode } from './action/audit-mode.js'
import { readInputs, type Inputs } from './action/inputs.js'
import type { Mode } from './action/mode.js'
import { publish } from './action/publish.js'
import { Session } from './facts/session.js'
import { runMerge } from './jobs/merge/merge-mode.js'
import { forLog } from './report/escape.js'
import { RunRecord } from './report/record.js'
import { messageOf } from './run-error.js'

const MODES: Record<Inputs['mode'], Mode> = {
  merge: (session, { number, likely, dryRun, event }, record) =>
    runMerge(session, { number, likely, event, merge: !dryRun }, record),
  triage: async (...run) => (await import('./action/triage-mode.js')).triageMode(...run),
  audit: auditMode,
  review: async (...run) => (await import('./action/review-mode.js')).reviewMode(...run),
}

async function run(inputs: Inputs): Promise<RunRecord> {
  const { mode, dryRun } = inputs
  const record = new RunRecord({ mode, dryRun, repository: inputs.session.connection.repository }, core.info)
  const session = await Session.open(inputs.session)
  if (inputs.idle) record.note(inputs.idle)
  else await MODES[mode](session, inputs, record).catch((error: unknown) => (record.error = messageOf(error)))
  for (const warning of session.warnings) record.note(warning)
  await session
    .saveCache()
    .catch((error: unknown) => record.note(`The cache was not saved: ${messageOf(error)}`))
  await publish(record, inputs).catch((error: unknown) => (record.error ??= messageOf(error)))
  return record
}

export async function runAction(): Promise<void> {
  try {
    const inputs = readInputs()
    const { error, results } = await run(inputs)
    const held = results
      .filter((result) => result.verdict !== 'merge')
      .map(({ number, verdict }) => `${number} (${verdict})`)
    if (error) core.setFailed(forLog(error))
    else if (inputs.failOnHold && held.length > 0)
      core.setFailed(`Held, and \`fail-on-hold\` is set: pull request ${held.join(', ')}.`)
  } catch (error) {
    core.setFailed(forLog(messageOf(error)))
  }
}
