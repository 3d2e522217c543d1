// `min-open-hours`, which counts from when the head provably stood.
import { expect, test } from 'vitest'
import { mergeInProcess } from '../../../support/in-process.js'
import { daysAgo } from '../../../support/model/time.js'
import { entryLine } from '../../../support/sample-list.js'
import { listWith, scenario } from '../../../support/scenario.js'

const event = (type, days) => ({ events: [{ type, createdAt: daysAgo(days) }] })
const run = (days, fields) => ({
  checks: [
    { name: 'lint', createdAt: daysAgo(days), headOwner: 'contributor', headBranch: 'patch-1', ...fields },
  ],
})

async function verdictOf(fields, { pushed }) {
  const { github, pull } = await scenario({ policy: 'merge: { min-open-hours: 48 }', createdAt: daysAgo(9) })
  if (pushed) github.pushTo(pull, listWith(entryLine('Hoe')), { authoredAt: daysAgo(9) })
  Object.assign(pull, { updatedAt: daysAgo(0) }, fields)
  return (await mergeInProcess(github, 1, { merge: false })).verdict
}

test.each([
  ['commented on just now', {}, 'merge'],
  ['force-pushed three days ago', event('HeadRefForcePushed', 3), 'merge'],
  ['force-pushed yesterday', event('HeadRefForcePushed', 1), 'pending'],
  ['reopened yesterday', event('Reopened', 1), 'pending'],
  ['given this base yesterday', event('BaseRefChanged', 1), 'pending'],
  ['a draft until yesterday', event('ReadyForReview', 1), 'pending'],
])('one commit, %s', async (_name, fields, verdict) => {
  expect(await verdictOf(fields, { pushed: false })).toBe(verdict)
})

test.each([
  ['that claims to be old', {}, 'pending'],
  ['and three quiet days', { updatedAt: daysAgo(3) }, 'merge'],
  ['on which CI ran three days ago', run(3), 'merge'],
  ['on which CI ran yesterday', run(1), 'pending'],
  ['that CI saw on another branch', run(3, { headBranch: 'other' }), 'pending'],
  ['that CI saw in another fork', run(3, { headOwner: 'accomplice' }), 'pending'],
  ['that CI saw before it was taken away again', { ...run(5), ...event('HeadRefForcePushed', 4) }, 'pending'],
  [
    'whose run began late, after it was taken away',
    { ...run(3.999), ...event('HeadRefForcePushed', 4) },
    'pending',
  ],
])('a second commit %s', async (_name, fields, verdict) => {
  expect(await verdictOf(fields, { pushed: true })).toBe(verdict)
})
