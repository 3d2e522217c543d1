// The other pull requests: their listing, their diffs, and the cache of both.
import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { Session } from '../../../../src/facts/session.js'
import { readCache, writeCache } from '../../../../src/io/github/cache.js'
import { directConnection } from '../../../support/github-for-tests.js'
import { mergeInProcess } from '../../../support/in-process.js'
import { daysAgo } from '../../../support/model/time.js'
import { entryLine } from '../../../support/sample-list.js'
import { ENTRY, propose, scenario } from '../../../support/scenario.js'

const twin = (github, fields) => propose(github, ENTRY, '[Sundial]', { createdAt: daysAgo(200), ...fields })
const closed = (days) => ({ state: 'closed', closedAt: daysAgo(days) })
const judge = (github, options) => mergeInProcess(github, 1, { merge: false, ...options })
const WITHDRAWN = { ...closed(7), closedBy: 'contributor' }
const DISGUISED = { title: 'Add Hoe', author: 'stranger' }
const ELSEWHERE = { ...DISGUISED, body: 'See https://github.com/diggers/hoe.' }
const request = (author) => ({ author, state: 'CHANGES_REQUESTED' })
const HELD = [expect.stringMatching(/^duplicate: pull request \d+/)]

test.each([
  ['open', {}, HELD],
  ['turned down last week', closed(7), HELD],
  ['closed by a deleted account', { ...closed(7), closedBy: null, author: null }, HELD],
  ['withdrawn by its author', { ...closed(7), closedBy: 'contributor' }, []],
  ['withdrawn under a hold label', { ...WITHDRAWN, labels: ['Do-Not-Merge'] }, HELD],
  ["withdrawn under a maintainer's request", { ...WITHDRAWN, reviews: [request('maintainer')] }, HELD],
  ["withdrawn under a stranger's request", { ...WITHDRAWN, reviews: [request('stranger')] }, []],
  ['declined by our own token', { ...closed(7), closedBy: 'github-actions[bot]' }, HELD],
  ['turned down under another name', { ...closed(7), ...DISGUISED }, HELD],
  ['turned down, and cites a repository of other people', { ...closed(7), ...ELSEWHERE }, []],
  ['turned down and retitled', { ...closed(7), ...ELSEWHERE, events: [{ type: 'RenamedTitle' }] }, HELD],
  ['turned down and rewritten', { ...closed(7), ...ELSEWHERE, editor: 'stranger' }, HELD],
  ['turned down long ago, and commented on since', { ...closed(100), updatedAt: daysAgo(1) }, []],
  ['merged, and since removed from the list', { merged: true }, []],
])('a twin that is %s', async (_name, fields, held) => {
  const { github } = await scenario()
  twin(github, fields)
  expect((await judge(github)).held).toEqual(held)
})

test.each([
  ['open', { createdAt: daysAgo(1) }, { createdAt: daysAgo(2) }],
  ['closed', closed(20), closed(10)],
])('a twin on the second page of the %s ones', async (_name, its, theirs) => {
  const { github } = await scenario()
  const { head } = propose(github, entryLine('Hoe'), '[Sundial]', { title: 'Add Hoe', ...theirs })
  for (let n = 0; n < 100; n++) github.openPull({ head, title: 'Add Hoe', ...theirs })
  twin(github, its)
  expect((await judge(github)).held).toEqual(HELD)
})

test.each([
  ['Closes #2', []],
  ['Closes #22', HELD],
])('a twin that was closed as a commit saying %j landed', async (words, held) => {
  const { github } = await scenario()
  const landed = twin(github, { ...closed(0), closedBy: 'github-actions[bot]' })
  github.push({ 'notes.txt': 'The entry has been removed since.' }, `Add Dripline\n\n${words}`)
  expect([landed.number, (await judge(github)).held]).toEqual([2, held])
})

describe("where a twin's patch is", () => {
  const editFiles = (edit) => (reply) => ({ body: { ...reply.body, files: edit(reply.body.files[0]) } })

  test.each([
    ['missing', editFiles((file) => [{ ...file, patch: undefined }])],
    ['cut short', editFiles((file) => [{ ...file, patch: file.patch.split('\n+')[0] }])],
    [
      'behind 300 other files',
      editFiles((file) => Array.from({ length: 300 }, (_, n) => ({ ...file, filename: `${n}.txt` }))),
    ],
    ['refused', () => ({ status: 422, body: { message: 'This diff is taking too long' } })],
  ])('%s, the lists are compared', async (_name, change) => {
    const { github } = await scenario()
    const { head } = twin(github)
    github.intercept = (request, serve) => (request.path.endsWith(`...${head}`) ? change(serve()) : undefined)
    expect((await judge(github)).held).toEqual(HELD)
  })
})

test('many other pull requests are read together, and a twin among them is found', async () => {
  const { github } = await scenario()
  for (let n = 0; n < 40; n++) propose(github, entryLine(`Hoe${n}`), '[Sundial]', closed(7))
  twin(github, closed(7))
  expect((await judge(github)).held).toEqual(HELD)
  expect(github.requests.filter(({ path }) => path.includes('/compare/'))).toHaveLength(1)
})

test('within a run, it catches up with a flood once, and misses nothing of the next', async () => {
  const { github } = await scenario()
  const flood = (at) => Array.from({ length: 80 }, () => github.openPull({ head: github.tip, createdAt: at }))
  flood(daysAgo(3 / 24 / 60))
  const { queue } = await Session.open({ connection: directConnection(github) })
  const catchUp = async () => {
    github.requests = []
    queue.refresh()
    return [(await queue.open()).length, github.requests.length]
  }
  await queue.open()
  github.openPull({ head: github.tip, createdAt: daysAgo(0) })
  expect([await catchUp(), await catchUp()]).toEqual([
    [82, 3],
    [82, 1],
  ])
  flood(daysAgo(0))
  expect(await catchUp()).toEqual([162, 3])
})

test('a twin is found in a file of the list that it would create', async () => {
  const { github } = await scenario()
  github.push({ '.github/listkeeper.yml': "list: '*.md'" })
  github.openPull({ changes: { 'more.md': `# More\n\n${ENTRY}\n` } })
  expect((await judge(github)).held).toEqual(HELD)
})

describe('the cache', () => {
  async function warmed() {
    const { github } = await scenario({ createdAt: daysAgo(3) })
    const other = propose(github, entryLine('Hoe'), '[Sundial]', { createdAt: daysAgo(2) })
    const cacheFile = join(github.directory, 'cache', 'listkeeper.json')
    await judge(github, { cacheFile })
    github.requests.length = 0
    const diffsRead = () => github.requests.filter((request) => request.path.endsWith(other.head)).length
    return { github, other, cacheFile, diffsRead }
  }

  test('saves reading a diff twice', async () => {
    const { github, cacheFile, diffsRead } = await warmed()
    expect((await judge(github, { cacheFile })).result.ledger).toContainEqual(
      expect.objectContaining({ saw: expect.stringContaining('1 read, 0 skipped') }),
    )
    expect(diffsRead()).toBe(0)
    expect(github.requests.map((request) => request.operation)).not.toContain('Queue')
  })

  test('hides neither a new push nor a merge', async () => {
    const { github, other, cacheFile } = await warmed()
    github.pushTo(other, { 'README.md': `${github.read('README.md')}${ENTRY}\n` })
    expect((await judge(github, { cacheFile })).held).toEqual(HELD)
    Object.assign(other, { state: 'closed', merged: true })
    expect((await judge(github, { cacheFile })).held).toEqual([])
  })

  test('is set aside when the count of open pull requests is off', async () => {
    const { github, cacheFile } = await warmed()
    for (let n = 0; n < 50; n++) github.openPull({ head: github.tip, merged: true, closedAt: daysAgo(1) })
    twin(github)
    expect((await judge(github, { cacheFile })).held).toEqual(HELD)
  })

  test('of version 1 keeps its diffs, and has its closed pull requests listed anew', async () => {
    const { github, other, cacheFile, diffsRead } = await warmed()
    twin(github, { ...WITHDRAWN, labels: ['do-not-merge'] })
    github.pulls.at(-1).updatedAt = daysAgo(0)
    await judge(github, { cacheFile })
    for (let n = 0; n < 50; n++) github.openPull({ head: github.tip, merged: true, closedAt: daysAgo(1) })
    github.pulls[2].updatedAt = daysAgo(7)
    const content = await readCache(cacheFile, github.name)
    for (const { closed } of content.listing.pulls) delete closed?.past
    const additions = { [`${other.head}:README.md`]: [entryLine('Hoe')] }
    const hasTwin = Object.entries(content.proposals).filter(([key]) => !key.startsWith(other.head))
    await writeCache(cacheFile, github.name, {
      ...content,
      additions,
      proposals: Object.fromEntries(hasTwin),
    })
    writeFileSync(cacheFile, readFileSync(cacheFile, 'utf8').replace('"version":3', '"version":1'))
    expect([(await judge(github, { cacheFile })).held, diffsRead()]).toEqual([HELD, 0])
  })

  test('tells whose each open pull request is, with the labels that it has by now', async () => {
    const { github, other, cacheFile } = await warmed()
    Object.assign(other, { labels: ['later'], updatedAt: daysAgo(0) })
    await judge(github, { cacheFile })
    const { listing } = await readCache(cacheFile, github.name)
    expect(listing.outlines.map(({ number, labels }) => [number, labels])).toEqual([
      [1, []],
      [2, ['later']],
    ])
    expect(github.requests.map((request) => request.operation)).not.toContain('Queue')
  })

  test('is set aside when the policy looks further back', async () => {
    const { github, cacheFile } = await warmed()
    twin(github, closed(100))
    github.push({ '.github/listkeeper.yml': 'rules: { duplicate: { closed-days: 120 } }' })
    expect((await judge(github, { cacheFile })).held).toEqual(HELD)
  })

  test.each([
    ['cut short', (text) => text.slice(0, -20)],
    ['changed in one place', (text) => text.replace('"Hoe"', '"Dripline"')],
    ['of a later version', (text) => text.replace('"version":3', '"version":4')],
    ["another repository's", (text) => text.replace('example/awesome-list', 'example/other')],
  ])('is ignored and replaced when it is %s', async (_name, damage) => {
    const { github, cacheFile, diffsRead } = await warmed()
    writeFileSync(cacheFile, damage(readFileSync(cacheFile, 'utf8')))
    expect((await judge(github, { cacheFile })).verdict).toBe('merge')
    await judge(github, { cacheFile })
    expect(diffsRead()).toBe(1)
  })
})
