import { expect, test } from 'vitest'
import { approvalRows } from '../../../src/judge/approval-gate.js'
import { RunRecord } from '../../../src/report/record.js'
import { summaryOf } from '../../../src/report/summary.js'
import { judge } from '../../support/judge.js'

const { ledger } = await judge()

function summaryOfSweep(size) {
  const record = new RunRecord({ mode: 'merge', repository: 'a/b', dryRun: false }, () => {})
  for (let number = 1; number <= size; number++) {
    const outcome =
      number === 1 ? { verdict: 'merge', mergeSha: 'abc' } : { verdict: number % 2 ? 'human' : 'rework' }
    record.add({
      number,
      title: 'Add',
      url: `https://github.com/a/b/pull/${number}`,
      changes: [],
      ledger,
      ...outcome,
    })
    record.note(`A note on ${number}.`)
  }
  return summaryOf(record)
}

function linesInView(summary) {
  let depth = 0
  return summary.split('\n').filter((line) => {
    const isInView = depth === 0 && line !== ''
    depth += Number(line.startsWith('<details>')) - Number(line === '</details>')
    return isInView
  })
}

test('a sweep of any size opens with true counts, and fits a screen and the runner’s limit', () => {
  const summary = summaryOfSweep(1001)
  expect(linesInView(summary).length).toBeLessThan(15)
  expect(summary).toMatch(/\| merged \| 1 \|[^]*\| rework.* \| 500 \|[^]*\| human.* \| 500 \|/)
  expect(summary).toContain('can be found in the JSON report')
  expect(Buffer.byteLength(summary)).toBeLessThan(1024 * 1024)
})

test('the ledger of one pull request stands open', () => {
  expect(summaryOfSweep(1)).not.toContain('<details>')
})

test('a decline is told as the maintainer’s, not as the rules’', () => {
  const record = new RunRecord({ mode: 'merge', repository: 'a/b', dryRun: false }, () => {})
  const declined = approvalRows({ kind: 'decline', by: 'ada', source: 'tick' }, { approval: 'optional' })
  const url = 'https://github.com/a/b/pull/1'
  record.add({ number: 1, title: 'Add', url, changes: [], ledger: declined, verdict: 'close' })
  expect(summaryOf(record)).toContain('**close**: a maintainer declined it.')
})
