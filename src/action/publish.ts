// A run's record -> the outputs, the JSON report and the job summary.
import { join, resolve } from 'node:path'
import * as core from '@actions/core'
import { failedRules } from '../../rules/model/ledger.js'
import { writeAtomically } from '../io/disk/atomic-write.js'
import { forJson } from '../report/escape.js'
import type { RunRecord } from '../report/record.js'
import { summaryOf } from '../report/summary.js'
import { messageOf, RunError } from '../run-error.js'
import type { Inputs } from './inputs.js'

function setOutputs({ results }: RunRecord, { number }: Inputs): void {
  const mergeSha = results.findLast((result) => result.mergeSha)?.mergeSha
  core.setOutput('verdict', number === 'all' ? '' : (results[0]?.verdict ?? ''))
  core.setOutput('merged', mergeSha !== undefined)
  core.setOutput('merge-sha', mergeSha ?? '')
  core.setOutput('failed-rules', [...new Set(results.flatMap((result) => failedRules(result.ledger)))])
}

export async function publish(record: RunRecord, inputs: Inputs): Promise<void> {
  setOutputs(record, inputs)
  if (process.env.GITHUB_STEP_SUMMARY) await core.summary.addRaw(summaryOf(record)).write()
  const path = resolve(join(inputs.reportDir, 'report.json'))
  await writeAtomically(path, `${forJson(record)}\n`).catch((error: unknown) => {
    throw new RunError(
      `The report could not be written (${messageOf(error)}). Set \`report-dir\` to a folder that can be.`,
    )
  })
  core.setOutput('report', path)
}
