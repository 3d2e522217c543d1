// Listkeeper's own jobs, seen from another workflow or from a terminal.
import { expect, test } from 'vitest'
import { mergeInProcess } from '../../support/in-process.js'
import { runCli } from '../../support/run-bundle.js'
import { kindsOf, scenario } from '../../support/scenario.js'

const ACTION = '{ uses: someone/listkeeper@v1, with: { fail-on-hold: true } }'
const check = (name, fields) => ({
  name,
  workflow: 'Keep',
  workflowFile: 'keep.yml',
  conclusion: 'failure',
  ...fields,
})

test.each([
  [`{ keep: { steps: [${ACTION}] } }`, check('keep'), 'merge'],
  [`{ keep: { steps: [${ACTION}] } }`, check('keep', { conclusion: null }), 'merge'],
  [`{ keep: { steps: [${ACTION}] } }`, check('keep', { awaitingApproval: true }), 'merge'],
  [
    `{ keep: { name: Merge, steps: [{ uses: actions/cache@v5 }, ${ACTION}] } }`,
    check('Merge (a, 1)'),
    'merge',
  ],
  [
    '{ keep: { steps: [{ run: "npx --yes github:someone/listkeeper#v1 check --merge" }] } }',
    check('keep'),
    'merge',
  ],
  [`{ keep: { steps: [${ACTION}] }, lint: { steps: [{ run: lint }] } }`, check('lint'), 'blocked'],
  [
    `{ keep: { steps: [${ACTION}] }, lint: { uses: ./lint.yml } }`,
    check('keep', { awaitingApproval: true }),
    'human',
  ],
  [
    `{ keep: { steps: [${ACTION}] }, lint: { name: keep, steps: [{ run: lint }] } }`,
    check('keep'),
    'blocked',
  ],
  [`{ keep: { steps: [{ run: lint }, ${ACTION}] } }`, check('keep'), 'blocked'],
  ['{ keep: { steps: [{ run: "listkeeper check && lint" }] } }', check('keep'), 'blocked'],
  ['{ keep: { steps: [{ run: "listkeeper check --local" }] } }', check('keep'), 'blocked'],
  [
    '{ keep: { steps: [{ uses: someone/listkeeper@v1, with: { mode: review } }] } }',
    check('keep'),
    'blocked',
  ],
  [`{ keep: { steps: [${ACTION}] } }`, check('keep', { workflowFile: 'other.yml' }), 'blocked'],
  ['[unclosed', check('keep'), 'blocked'],
])('with the jobs %s, the check %j gives %s', async (jobs, red, verdict) => {
  const { github } = await scenario({
    policy: 'merge: { wait-for-checks-seconds: 0 }',
    files: { '.github/workflows/keep.yml': `on: pull_request_target\njobs: ${jobs}\n` },
    checks: [red],
  })
  expect(await mergeInProcess(github, 1, { merge: false })).toMatchObject({ error: undefined, verdict })
})

test('a command in a workflow step does not wait for its own job, and says so when it waits for another', async () => {
  const running = check('keep', { runId: 900, conclusion: null })
  const { github } = await scenario({ policy: 'merge: { wait-for-checks-seconds: 4 }', checks: [running] })
  expect(await runCli(github, ['check', '1', '--merge'])).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/^Waiting up to \d s: “keep” is still running\.\n$/),
  })
  const env = { GITHUB_ACTIONS: 'true', GITHUB_JOB: 'keep', GITHUB_WORKFLOW: 'Keep', GITHUB_RUN_ID: '900' }
  expect(await runCli(github, ['check', '1', '--merge'], { env })).toMatchObject({ code: 0, stderr: '' })
  expect(kindsOf(github)).toEqual(['merge', 'comment'])
})
