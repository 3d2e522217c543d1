// A sweep of a long queue: what it spares, and that nothing merges on what it remembers.
import { createHash } from 'node:crypto'
import { readFileSync, writeFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { githubForTest } from '../../../support/github-for-tests.js'
import { mergeInProcess } from '../../../support/in-process.js'
import { cacheFileOf, fillQueue, pushEntry, withoutPeriod } from '../../../support/long-queue.js'
import { daysAgo, now } from '../../../support/model/time.js'
import { entryLine, insertAfter, sampleList } from '../../../support/sample-list.js'
import { listWith } from '../../../support/scenario.js'
import { approve, edited } from '../../../support/approvals.js'

const POLICY = '.github/listkeeper.yml'

/** Eleven wait for their authors, and the twelfth is as `fields` say. */
async function longQueue(fields = {}, policy = '') {
  const github = await githubForTest({ files: { 'README.md': sampleList, [POLICY]: policy } })
  fillQueue(github, 11, withoutPeriod)
  const [pull] = fillQueue(github, 1, () => ({ line: entryLine('Dripline'), ...fields }))
  async function sweep(options = {}) {
    github.requests.length = 0
    const { error, record } = await mergeInProcess(github, 'all', {
      cacheFile: cacheFileOf(github),
      ...options,
    })
    expect(error).toBeUndefined()
    return record.results
  }
  return { github, pull, sweep }
}

const sent = ({ requests }) => requests.map(({ operation, path }) => operation ?? path)

test('nothing is spent on a pull request that its text holds, and its ledger says so', async () => {
  const site = 'https://dripline.example.com/'
  const { github, sweep } = await longQueue({ line: `- [Dripline](${site}) - No period` })
  const visited = []
  const results = await sweep({ visit: (url) => visited.push(url) })
  expect(results.map(({ verdict }) => verdict)).toEqual(Array(12).fill('rework'))
  expect(results[0].ledger.find(({ id }) => id === 'activity')).toMatchObject({
    status: 'skipped',
    saw: 'not checked, since its text holds it already',
  })
  expect(visited).toEqual([])
  expect(sent(github).sort()).toEqual([
    `/repos/${github.name}/commits`,
    'Branches',
    'Entries',
    'Home',
    'Queue',
    'Snapshots',
    'Texts',
  ])
})

test('no diff is read twice, though the tip has moved', async () => {
  const { github, sweep } = await longQueue({ files: { 'notes.txt': 'More.' } })
  const first = await sweep()
  pushEntry(github, 'Bulb')
  expect((await sweep()).map(({ verdict }) => verdict)).toEqual(first.map(({ verdict }) => verdict))
  expect(sent(github).filter((name) => /Branches|Entries|compare/.test(name))).toEqual([])
})

const FAULTY = { line: entryLine('Dripline').slice(0, -1) }
const touch = (pull, fields) => Object.assign(pull, fields, { updatedAt: now() })

test.each([
  ['the head', FAULTY, '', ({ github, pull }) => github.pushTo(pull, listWith(entryLine('Dripline')))],
  ['the description', { body: 'Closes #999' }, '', ({ pull }) => touch(pull, { body: 'I use it.' })],
  ['a label', { labels: ['do-not-merge'] }, '', ({ pull }) => touch(pull, { labels: [] })],
  ['CI', { checks: [{ conclusion: 'failure' }] }, '', ({ pull }) => (pull.checks = [{}])],
  [
    'CI that awaits approval',
    { checks: [{ awaitingApproval: true }] },
    '',
    ({ pull }) => (pull.checks = [{}]),
  ],
  ['the policy', {}, 'merge: { approval: required }', ({ github }) => github.push({ [POLICY]: '' })],
  ['a word', { changes: edited() }, 'merge: { approval: optional }', ({ pull }) => approve(pull)],
  ['its age', {}, 'merge: { min-open-hours: 300 }', ({ pull }) => (pull.createdAt = daysAgo(20))],
  [
    'the list',
    { line: entryLine('Sundial') },
    '',
    ({ github }) => github.push({ 'README.md': sampleList.replace(/- \[Sundial.*\n/, '') }),
  ],
  [
    'a twin',
    { line: entryLine('Seed0x') },
    '',
    ({ github: { pulls } }) => touch(pulls[0], { state: 'closed', closedAt: now(), closedBy: 'contributor' }),
  ],
])('a hold ends with a change to %s', async (_what, fields, policy, change) => {
  const queue = await longQueue(fields, policy)
  await queue.sweep()
  expect(queue.pull.merged).toBe(false)
  change(queue)
  await queue.sweep()
  expect(queue.pull.merged).toBe(true)
})

test('with `repair`, a mechanical fault holds nothing', async () => {
  const { github, sweep } = await longQueue({}, 'merge: { repair: true, max-per-run: 1 }')
  await sweep()
  expect(github.read('README.md')).toContain(entryLine('Seed0x'))
})

test('a link fix is not held for want of the facts that would prove it', async () => {
  const changes = { 'README.md': sampleList.replace('loamlabs/trickle', 'loamlabs/drip') }
  const { github, pull, sweep } = await longQueue({ changes }, 'changes: { link-fixes: 1 }')
  github.projects.set('loamlabs/trickle', { renamedTo: 'loamlabs/drip' })
  await sweep()
  expect(pull.merged).toBe(true)
})

test('a workflow that the policy names by its file is told from the others', async () => {
  const checks = [{ workflow: 'Lint', awaitingApproval: true }]
  const { pull, sweep } = await longQueue({ checks }, 'merge: { ignore-checks: [lint.yml] }')
  await sweep()
  expect(pull.merged).toBe(true)
})

test('a cache that lies about a diff merges nothing', async () => {
  const { github, pull, sweep } = await longQueue({ files: { 'run.sh': 'true' } })
  await sweep()
  const file = JSON.parse(readFileSync(cacheFileOf(github), 'utf8'))
  const diff = file.content.diffs[pull.head]
  diff.files = diff.files.filter(({ filename }) => filename === 'README.md')
  file.digest = createHash('sha256').update(JSON.stringify(file.content)).digest('hex')
  writeFileSync(cacheFileOf(github), JSON.stringify(file))
  expect((await sweep()).at(-1).ledger.find(({ id }) => id === 'files').status).toBe('fail')
  expect(github.writes).toEqual([])
})

test('a branch that has merged its base is judged from its true branch point', async () => {
  const { github, pull, sweep } = await longQueue()
  pushEntry(github, 'Bulb')
  const changes = { 'README.md': insertAfter(github.read('README.md'), '[Dewpoint]', entryLine('Dripline')) }
  pull.head = github.commit({ parents: [pull.head, github.tip], changes })
  expect((await sweep({ merge: false })).at(-1)).toMatchObject({
    verdict: 'merge',
    changes: [{ name: 'Dripline' }],
  })
})

test('a batch that GitHub gives up on is halved, and one that it refuses is read one by one', async () => {
  const { github, pull, sweep } = await longQueue()
  const sizeOf = ({ body }) => body.query.match(/pullRequest\(/g).length
  github.intercept = (request) =>
    request.operation === 'Snapshots' && sizeOf(request) > 10 ? { status: 502 } : undefined
  expect(await sweep({ merge: false })).toHaveLength(12)
  expect(
    github.requests
      .filter(({ operation }) => operation === 'Snapshots')
      .map(sizeOf)
      .slice(-2),
  ).toEqual([10, 2])

  github.intercept = ({ operation }) => (operation === 'Snapshots' ? { status: 422 } : undefined)
  expect(await sweep()).toHaveLength(12)
  expect(pull.merged).toBe(true)
})

test('pull requests that each add a file to the list are read together too', async () => {
  const tool = (name) => `name: ${name}\nurl: https://github.com/seedlings/${name.toLowerCase()}\n`
  const policy = "list: 'tools/*.yml'\ndata: { entries: '.', name: name, url: url }\n"
  const github = await githubForTest({ files: { 'tools/hoe.yml': tool('Hoe'), [POLICY]: policy } })
  const names = [...Array.from({ length: 11 }, (_, at) => `Rake${at}x`), 'Rake0x']
  for (const [at, name] of names.entries())
    github.openPull({
      body: 'I use it.',
      createdAt: daysAgo(9),
      changes: { [`tools/${at}.yml`]: tool(name) },
    })
  const { record } = await mergeInProcess(github, 'all', { merge: false })
  expect(record.results.map(({ verdict }) => verdict)).toEqual(['human', ...Array(10).fill('merge'), 'human'])
  expect(sent(github).filter((name) => /compare|blobs/.test(name)).length).toBeLessThan(3)
})
