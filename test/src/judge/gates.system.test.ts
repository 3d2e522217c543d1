import { describe, expect, test } from 'vitest'
import { mergeInProcess } from '../../support/in-process.js'
import { entryLine } from '../../support/sample-list.js'
import { kindsOf, listWith, scenario } from '../../support/scenario.js'

const review = (author, state) => ({ author, state, body: 'Hm.' })
const OURS = { workflow: 'Listkeeper', workflowFile: 'listkeeper.yml' }
const job = {
  key: 'listkeeper',
  workflowName: 'Listkeeper',
  workflowFile: 'listkeeper.yml',
  runId: 900,
  checkRunId: 77,
}
const impatient = (more = '') => `merge: { wait-for-checks-seconds: 0, ${more} }`

test.each([
  ['a draft', { draft: true }, 'pending', 'state: the pull request is a draft'],
  ['an unfinished one', { title: '[WIP] Add Dripline' }, 'pending', 'state: its title says “[WIP]”'],
  ['a closed one', { state: 'closed' }, 'human', 'state: the pull request is closed'],
  ['another base', { base: 'pages' }, 'human', 'base: it targets “pages”'],
  ['a stack', { stacked: true }, 'human', 'base: it is part of a stack'],
  ['a hold label', { labels: ['Do-Not-Merge'] }, 'human', 'labels: it has the label “Do-Not-Merge”'],
  [
    "a maintainer's objection",
    { reviews: [review('maintainer', 'CHANGES_REQUESTED'), review('maintainer', 'COMMENTED')] },
    'human',
    'reviews: maintainer asked for changes',
  ],
  [
    'closing another pull request',
    { body: 'Uses `<!--`. Closes: other/list#9' },
    'human',
    'closing: the pull request’s description says “Closes: other/list#9”',
  ],
  [
    'one opened just now',
    { policy: 'merge: { min-open-hours: 2 }' },
    'pending',
    'age: open for 0 hours of 2',
  ],
  ['a red check', { checks: [{ name: 'lint', conclusion: 'timed_out' }] }, 'blocked', 'ci: “lint” failed'],
  ['a red status', { checks: [{ context: 'deploy', state: 'error' }] }, 'blocked', 'ci: “deploy” failed'],
  [
    'a red job beside ours',
    { checks: [{ ...OURS, name: 'lint', runId: 900, conclusion: 'failure' }] },
    'blocked',
    'ci: “lint” failed',
  ],
  [
    "our job's name in another workflow",
    { checks: [{ name: 'listkeeper', conclusion: 'failure' }] },
    'blocked',
    'ci: “listkeeper” failed',
  ],
  [
    'a red check on the second page',
    {
      checks: Array.from({ length: 101 }, (_, n) => ({
        name: `t${n}`,
        conclusion: n < 100 ? 'success' : 'failure',
      })),
    },
    'blocked',
    'ci: “t100” failed',
  ],
  [
    'a red run that a skipped one follows',
    {
      checks: [
        { name: 'lint', runId: 1, conclusion: 'failure' },
        { name: 'lint', runId: 2, conclusion: 'skipped' },
      ],
    },
    'blocked',
    'ci: “lint” failed',
  ],
  [
    'CI that awaits approval',
    { checks: [{ workflow: 'Tests', awaitingApproval: true }] },
    'human',
    'ci: “Tests” awaits approval',
  ],
  [
    'CI that outlasts the wait',
    { policy: impatient(), checks: [{ name: 'lint', conclusion: null }] },
    'pending',
    'ci: “lint” is still running',
  ],
  [
    'a required check that was skipped',
    { policy: impatient('require-checks: [lint]'), checks: [{ name: 'lint', conclusion: 'skipped' }] },
    'pending',
    'ci: the required check “lint” has not run',
  ],
])('holds %s', async (_name, fields, verdict, reason) => {
  const { github } = await scenario(fields)
  expect(await mergeInProcess(github, 1, { job })).toMatchObject({
    error: undefined,
    verdict,
    held: [reason],
  })
  expect(github.writes).toEqual([])
})

test.each([
  ["a stranger's objection", { reviews: [review('stranger', 'CHANGES_REQUESTED')] }],
  [
    'an objection withdrawn',
    { reviews: [review('maintainer', 'CHANGES_REQUESTED'), review('maintainer', 'APPROVED')] },
  ],
  [
    "the template's example",
    {
      body: 'See #3. <!-- Fixes #123 -->',
      files: { '.github/pull_request_template.md': '<!-- Fixes #123 -->' },
    },
  ],
  ['mergeability that takes a moment', { mergeableAfterReads: 1 }],
  [
    'green, neutral and skipped checks',
    { checks: ['success', 'neutral', 'skipped'].map((conclusion) => ({ name: conclusion, conclusion })) },
  ],
  [
    'a red run that a green one follows',
    {
      checks: [
        { name: 'lint', runId: 1, conclusion: 'failure' },
        { name: 'lint', runId: 2 },
      ],
    },
  ],
  [
    'our own job under a name of its own',
    {
      checks: [
        { ...OURS, name: 'Merge', id: 77, runId: 900, conclusion: null },
        { ...OURS, name: 'Merge', runId: 899, event: 'issues', conclusion: 'cancelled' },
      ],
    },
  ],
  [
    'ignored checks',
    {
      policy: impatient('ignore-checks: [ci / LINT, docs.yml]'),
      checks: [
        { name: 'lint', conclusion: 'failure' },
        { workflow: 'Docs', awaitingApproval: true },
      ],
    },
  ],
])('merges past %s', async (_name, fields) => {
  const { github } = await scenario(fields)
  expect(await mergeInProcess(github, 1, { job })).toMatchObject({ error: undefined, held: [] })
  expect(kindsOf(github)).toEqual(['merge', 'comment'])
})

test('holds a description that would close an issue', async () => {
  const { github } = await scenario({ body: 'Fixes #7' })
  github.issues.push({ number: 7 })
  expect((await mergeInProcess(github, 1)).held).toEqual(['closing: a merge would close issue 7'])
})

test('without the id of its check, the action is the one job of its run that is running', async () => {
  const running = (name) => ({ ...OURS, name, runId: 900, conclusion: null })
  const { github, pull } = await scenario({ policy: impatient(), checks: [running('Merge')] })
  const judge = () => mergeInProcess(github, 1, { merge: false, job: { ...job, checkRunId: undefined } })
  expect((await judge()).verdict).toBe('merge')
  pull.checks = [running('listkeeper'), running('lint')]
  expect((await judge()).held).toEqual(['ci: “lint” is still running'])
})

test.each([
  [{ status: 'completed', conclusion: 'failure' }, 'ci: “CI” failed'],
  [{ status: 'queued', conclusion: null }, 'ci: “CI” is still running'],
])('holds a run that is %j, though the jobs that it started are green', async (state, reason) => {
  const { github } = await scenario({ policy: impatient(), checks: [{ name: 'lint' }] })
  github.intercept = (request, serve) =>
    request.path.endsWith('/actions/runs') && serve().body.total_count > 0
      ? { body: { workflow_runs: [{ ...serve().body.workflow_runs[0], ...state }] } }
      : undefined
  expect((await mergeInProcess(github, 1)).held).toEqual([reason])
})

test('holds a conflict', async () => {
  const { github } = await scenario()
  github.push(listWith(entryLine('Hoe')))
  expect(await mergeInProcess(github, 1)).toMatchObject({
    verdict: 'blocked',
    held: [expect.stringMatching(/^conflict:/)],
  })
})

describe('while it waits for CI', () => {
  const onSecondRead = (github, change) => {
    const reads = () => github.requests.filter((request) => request.operation === 'Snapshot').length
    github.intercept = (request) => void (request.operation === 'Snapshot' && reads() === 2 && change())
  }

  test('a required check appears and passes', async () => {
    const { github, pull } = await scenario({ policy: 'merge: { require-checks: [lint] }' })
    onSecondRead(github, () => pull.checks.push({ name: 'lint' }))
    expect((await mergeInProcess(github, 1)).result.mergeSha).toBe(github.tip)
  })

  test('a new commit, which has no CI yet, is left to the next run', async () => {
    const { github, pull } = await scenario({ checks: [{ name: 'lint', conclusion: null }] })
    onSecondRead(github, () => {
      github.pushTo(pull, listWith(entryLine('Drip')))
      pull.checks = []
    })
    expect((await mergeInProcess(github, 1)).held).toContainEqual(expect.stringMatching(/^steady:/))
    expect(github.writes).toEqual([])
  })

  test('a twin is opened', async () => {
    const { github, pull } = await scenario({ checks: [{ name: 'lint', conclusion: null }] })
    onSecondRead(github, () => {
      github.openPull({ changes: listWith(entryLine('Dripline'), '[Sundial]') })
      pull.checks = [{ name: 'lint' }]
    })
    expect((await mergeInProcess(github, 1)).held).toContainEqual(
      expect.stringMatching(/^duplicate: pull request 2/),
    )
    expect(github.writes).toEqual([])
  })
})
