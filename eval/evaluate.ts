// Reviews every case with a real model, through the same code as the action.
import { reviewChange } from '../src/code/review/review-change.js'
import { describeUsage } from '../src/code/review/wording.js'
import { RunError } from '../src/run-error.js'
import { readCases } from './cases.js'
import { readOptions } from './options.js'
import { hitsOf, scoreOf, type Trial } from './score.js'

const options = readOptions('npm run eval --', 'Measures a model’s precision and recall on planted faults.')
const trials: Trial[] = []
const total = { calls: 0, inputTokens: 0, outputTokens: 0 }

try {
  for (const { name, faultLine, source } of readCases()) {
    const { findings, isComplete, rows, usage } = await reviewChange(source, options)
    const trial = { faultLine, isComplete, lines: findings.map(({ line }) => line) }
    trials.push(trial)
    for (const key of ['calls', 'inputTokens', 'outputTokens'] as const) total[key] += usage[key]
    const gap = rows.find(({ status }) => status === 'unknown')
    const tally = `${hitsOf(trial)} right, ${findings.length - hitsOf(trial)} wrong`
    console.log(`${name.padEnd(48)} ${tally}${gap ? ` (${gap.id}: ${gap.saw})` : ''}`)
  }
} catch (error) {
  if (!(error instanceof RunError)) throw error
  console.error(error.message)
  process.exit(2)
}

console.log(`\n${options.endpoint.model} on ${trials.length} model-labelled diffs`)
for (const [measure, value] of Object.entries(scoreOf(trials))) console.log(`  ${measure}: ${value}`)
console.log(describeUsage(total))
