// No CI on a commit is not green, where the default branch has a workflow that should have run.
import { expect, test } from 'vitest'
import { approve } from '../../support/approvals.js'
import { mergeInProcess } from '../../support/in-process.js'
import { daysAgo } from '../../support/model/time.js'
import { scenario } from '../../support/scenario.js'

const POLICY = 'merge: { approval: optional, wait-for-checks-seconds: 0 }'
const files = { '.github/workflows/ci.yml': 'name: CI\non: pull_request\njobs: { lint: {} }' }
const expired = { awaitingApproval: true, hasExpired: true, createdAt: daysAgo(40) }
const running = { workflow: 'Links', conclusion: null }

test.each([
  ['was skipped', { createdAt: daysAgo(1) }, ['neverStarted'], 'human', 'human'],
  ['has yet to register', { createdAt: daysAgo(0) }, ['notShownYet'], 'pending', 'pending'],
  ['was deleted', { createdAt: daysAgo(120) }, ['deleted'], 'human', 'merge'],
  ['expired unapproved', { checks: [expired] }, ['expired'], 'human', 'merge'],
  [
    'expired beside one that runs',
    { checks: [expired, running] },
    ['expired', 'running'],
    'human',
    'pending',
  ],
  [
    'awaits approval beside one that runs',
    { checks: [{ awaitingApproval: true }, running] },
    ['awaitsApproval', 'running'],
    'human',
    'pending',
  ],
  [
    'failed long ago',
    { checks: [{ conclusion: 'failure', createdAt: daysAgo(40) }] },
    ['failed'],
    'blocked',
    'blocked',
  ],
  ['passed', { checks: [{ name: 'lint' }] }, ['passed'], 'merge', 'merge'],
])('CI that %s', async (_name, fields, codes, verdict, onceApproved) => {
  const { github, pull } = await scenario({ policy: POLICY, files, ...fields })
  const { result } = await mergeInProcess(github, 1, { merge: false })
  expect(result.ledger.find(({ id }) => id === 'ci').parts.map(({ code }) => code)).toEqual(codes)
  expect(result.verdict).toBe(verdict)
  approve(pull)
  expect((await mergeInProcess(github, 1, { merge: false })).verdict).toBe(onceApproved)
})

test('an approval does not stand in for a required check', async () => {
  const policy = 'merge: { approval: optional, require-checks: [lint] }'
  const { github, pull } = await scenario({ policy, files, checks: [expired] })
  approve(pull)
  expect((await mergeInProcess(github, 1)).held).toEqual(['ci: the required check “lint” has not run'])
})
