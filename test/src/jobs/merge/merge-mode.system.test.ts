import { describe, expect, test } from 'vitest'
import { githubForTest } from '../../../support/github-for-tests.js'
import { mergeInProcess } from '../../../support/in-process.js'
import { daysAgo } from '../../../support/model/time.js'
import { entryLine, sampleList } from '../../../support/sample-list.js'
import {
  ENTRY,
  interceptOnce,
  isMerge,
  kindsOf,
  listWith,
  propose,
  scenario,
} from '../../../support/scenario.js'

describe('a sweep', () => {
  async function queue(policy) {
    const files = {
      'README.md': sampleList,
      '.github/listkeeper.yml': policy,
      '.github/workflows/build.yml': 'on: workflow_dispatch',
    }
    const github = await githubForTest({ files })
    const open = (name, anchor, days, fields) =>
      propose(github, entryLine(name), anchor, { createdAt: daysAgo(days), ...fields })
    open('Young', '[Sundial]', 1)
    open('Old', '[Dewpoint]', 9)
    open('Conflicting', '[Dewpoint]', 8)
    open('Running', '[Almanac]', 7, { checks: [{ name: 'lint', conclusion: null }] })
    open('Passed Over', '[Frostbell]', 31)
    return github
  }

  test('merges oldest first, on the tip that the last merge left, and builds once', async () => {
    const github = await queue('merge: { dispatch: [build.yml] }')
    const { record } = await mergeInProcess(github, 'all')
    expect(record.results.map(({ number, verdict }) => `${number} ${verdict}`)).toEqual([
      '2 merge',
      '3 blocked',
      '4 pending',
      '1 merge',
    ])
    expect(github.writes.map(({ kind, number = '' }) => `${kind} ${number}`)).toEqual([
      'merge 2',
      'merge 1',
      'comment 2',
      'dispatch ',
      'comment 1',
    ])
    expect(record.notes).toEqual(['1 pull request older than 30 days left alone.'])
  })

  test('stops at max-per-run', async () => {
    const github = await queue('merge: { max-per-run: 1, comment: "" }')
    await mergeInProcess(github, 'all')
    expect(github.writes).toMatchObject([{ kind: 'merge', number: 2 }])
  })

  test('sees a twin that is opened while it runs', async () => {
    const github = await queue('')
    const twin = () => void propose(github, entryLine('Old'), '[Mudmeter]')
    interceptOnce(github, (request) => request.operation === 'Snapshot', twin)
    await mergeInProcess(github, 'all')
    expect(github.read('README.md')).not.toContain('[Old]')
  })

  test('goes on past a pull request that protection refuses, and fails at its end', async () => {
    const github = await queue('')
    interceptOnce(github, isMerge, () => ({
      status: 405,
      body: { message: 'All comments must be resolved.' },
    }))
    expect((await mergeInProcess(github, 'all')).error).toMatch(/protected branch.*must be resolved/)
    expect(github.writes.filter(({ kind }) => kind === 'merge')).toMatchObject([{ number: 3 }, { number: 1 }])
  })

  test('reads each fact once', async () => {
    const github = await queue('')
    await mergeInProcess(github, 'all', { merge: false })
    const compared = github.requests
      .map((request) => request.path)
      .filter((path) => path.includes('/compare/'))
    expect([compared.length, new Set(compared).size]).toEqual([5, 5])
  })
})

describe('the base moves', () => {
  const refusal = {
    status: 405,
    body: { message: 'Base branch was modified. Review and try the merge again.' },
  }

  async function race(line, reply) {
    const { github } = await scenario()
    interceptOnce(github, isMerge, () => (github.push(listWith(line, '[Sundial]')), reply))
    return { ...(await mergeInProcess(github, 1)), writes: kindsOf(github) }
  }

  test('and GitHub refuses: it is judged again', async () => {
    expect(await race(entryLine('Hoe'), refusal)).toMatchObject({
      error: undefined,
      writes: ['merge', 'comment'],
    })
    expect(await race(ENTRY, refusal)).toMatchObject({ error: undefined, verdict: 'close', writes: [] })
  })

  test('and GitHub merges: the result is judged, and a broken rule fails the run', async () => {
    expect(await race(entryLine('Hoe'))).toMatchObject({ error: undefined, writes: ['merge', 'comment'] })
    expect(await race(ENTRY)).toMatchObject({
      error: expect.stringMatching(/was merged as \w{40}, but main moved.*duplicate:.*revert it/),
      result: { mergeSha: expect.any(String) },
      writes: ['merge'],
    })
  })

  test('at every try: it is left to the next run', async () => {
    const { github } = await scenario()
    github.intercept = (request) => (isMerge(request) ? refusal : undefined)
    expect(await mergeInProcess(github, 1)).toMatchObject({ error: undefined, verdict: 'pending' })
    expect(github.requests.filter(isMerge)).toHaveLength(3)
  })
})

test.each([
  ['edited', (pull) => (pull.body = 'Closes #5')],
  ['labelled', (pull) => pull.labels.push('do-not-merge')],
  ['failed by CI', (pull) => pull.checks.push({ name: 'lint', conclusion: 'failure' })],
  [
    'given another base',
    (pull, github) => (github.store.setRef('refs/heads/pages', github.tip), (pull.base = 'pages')),
  ],
])('a pull request that is %s while it is judged is not merged', async (_name, change) => {
  const { github, pull } = await scenario()
  interceptOnce(
    github,
    (request) => request.operation === 'Projects',
    () => void change(pull, github),
  )
  expect((await mergeInProcess(github, 1)).held).toHaveLength(1)
  expect(github.writes).toEqual([])
})

test.each([
  [{ withheld: ['contents:write'] }, /merge pull request 1 .*`contents: write`/, []],
  [
    { withheld: ['pull-requests:write'] },
    /comment on pull request 1 .*`pull-requests: write`/,
    ['merge', 'dispatch'],
  ],
  [{ withheld: ['actions:write'] }, /start the workflow build\.yml.*`actions: write`/, ['merge', 'comment']],
  [{ squashAllowed: false }, /^Squash merging is turned off.*Allow squash merging/, []],
  [{ protection: true }, /^main is a protected branch.*approving review.*bypass/, []],
  [{ mergeQueue: true }, /^main has a merge queue.*Turn the queue off/, []],
])(
  'with %j, the run names the cause and the remedy, and keeps the ledger',
  async (settings, message, writes) => {
    const { github } = await scenario({
      policy: 'merge: { dispatch: [build.yml] }',
      files: { '.github/workflows/build.yml': 'on: workflow_dispatch' },
    })
    Object.assign(github.settings, settings)
    expect(await mergeInProcess(github, 1)).toMatchObject({
      error: expect.stringMatching(message),
      verdict: 'merge',
    })
    expect(kindsOf(github)).toEqual(writes)
  },
)

test('credits every author, under a title of the policy’s own', async () => {
  const { github, pull } = await scenario({ policy: 'merge: { title: "{section}: {name}" }' })
  github.pushTo(pull, listWith(entryLine('Drip')), { author: 'friend' })
  await mergeInProcess(github, 1)
  const [{ title, message }] = github.writes
  expect([title, message.match(/(?<=^Co-authored-by: )\w+/gm)]).toEqual([
    'Irrigation: Drip',
    ['contributor', 'friend'],
  ])
})
