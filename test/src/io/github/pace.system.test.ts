// GitHub's limits: on requests, and on the time that one query may take.
import { setTimeout as sleep } from 'node:timers/promises'
import { expect, test } from 'vitest'
import { mergeInProcess } from '../../../support/in-process.js'
import { ENTRY, interceptOnce, isMerge, kindsOf, propose, scenario } from '../../../support/scenario.js'

const THROTTLED = {
  status: 403,
  body: { message: 'A secondary rate limit' },
  headers: { 'retry-after': '1' },
}
const spent = (resetInSeconds) => ({
  status: 403,
  body: { message: 'API rate limit exceeded' },
  headers: {
    'x-ratelimit-remaining': 0,
    'x-ratelimit-reset': Math.floor(Date.now() / 1000) + resetInSeconds,
  },
})
const isRuns = (request) => request.path.endsWith('/actions/runs')

test.each([
  ['waits out a limit', () => THROTTLED],
  ['is slow', (serve) => sleep(1500).then(serve)],
])('a label that is set while a part of the last read %s is heeded', async (_name, delay) => {
  const { github, pull } = await scenario()
  const count = (pick) => github.requests.filter(pick).length
  const isSnapshot = (request) => request.operation === 'Snapshot'
  github.intercept = (request, serve) => {
    if (isRuns(request) && count(isRuns) === 2) return delay(serve)
    if (isSnapshot(request) && count(isSnapshot) === 2)
      return (serve(), void pull.labels.push('do-not-merge'))
  }
  expect((await mergeInProcess(github, 1)).held).toEqual(['labels: it has the label “do-not-merge”'])
  expect(github.writes).toEqual([])
})

test('a budget that is about to be renewed is waited for', async () => {
  const { github } = await scenario()
  interceptOnce(github, isRuns, () => spent(0))
  expect((await mergeInProcess(github, 1)).error).toBeUndefined()
  expect(kindsOf(github)).toEqual(['merge', 'comment'])
})

test.each([502, 504])(
  'a listing that gets a %i is asked for in smaller pages, to its end',
  async (status) => {
    const { github } = await scenario()
    const { head } = github.openPull({ changes: { 'other.md': 'Text.' } })
    for (let others = 0; others < 30; others++) github.openPull({ head })
    propose(github, ENTRY, '[Sundial]')
    github.intercept = ({ body }) =>
      body?.variables?.pageSize > 25 ? { status, body: 'Timed out' } : undefined
    expect((await mergeInProcess(github, 1)).held).toEqual([
      expect.stringMatching(/^duplicate: pull request 33/),
    ])
    const sizes = github.requests
      .filter(({ operation }) => operation === 'Queue')
      .map(({ body }) => body.variables.pageSize)
    expect(sizes).toEqual([100, 50, 25, 25])
  },
)

test('a spent budget of one API leaves the other to finish with', async () => {
  const { github } = await scenario({
    policy: 'merge: { dispatch: [build.yml] }',
    files: { '.github/workflows/build.yml': 'on: workflow_dispatch' },
  })
  github.openPull({ changes: { 'other.md': 'Text.' } })
  github.intercept = ({ isGraphql }) => (isGraphql && github.requests.some(isMerge) ? spent(3000) : undefined)
  expect((await mergeInProcess(github, 'all')).error).toMatch(/hourly rate limit/)
  expect(kindsOf(github)).toEqual(['merge', 'dispatch', 'comment'])
})
