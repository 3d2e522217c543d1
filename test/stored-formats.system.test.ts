// What a release stored must open in every later one. Add fixtures; never edit one.
import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { parse } from 'yaml'
import { readCache } from '../src/io/github/cache.js'
import { loadPolicy } from '../src/policy/load.js'
import { readMarker } from '../src/report/post.js'
import { notesOf } from '../src/jobs/triage/earlier-posts.js'
import { githubForTest } from './support/github-for-tests.js'
import { mergeInProcess } from './support/in-process.js'
import { modelForTest } from './support/model-server.js'
import { codePull, reviewInProcess } from './support/review.js'
import { entryLine } from './support/sample-list.js'
import { ENTRY, listWith, scenario } from './support/scenario.js'
import { submit, triage, withoutPeriod, withoutRepository } from './support/triage.js'

const FOLDER = 'test/fixtures/v1'
const read = (name) => readFileSync(`${FOLDER}/${name}`, 'utf8')

/** A stored request for changes, as if it had been made on this pull request's commit. */
const requestOn = (github, pull, name) => ({
  author: github.viewer,
  state: 'CHANGES_REQUESTED',
  body: read(name).replace(/\b[\da-f]{40}\b/g, pull.head),
})

test('the policy keeps every value that it sets', async () => {
  const policy = await loadPolicy({ path: 'listkeeper.yml', bytes: Buffer.from(read('listkeeper.yml')) })
  const under = (...headings) =>
    Object.fromEntries(policy.rulesUnder(headings).map(({ rule, on, options }) => [rule.id, on && options]))
  const written = parse(read('listkeeper.yml').replaceAll(': on\n', ': {}\n'))
  const { extends: preset, rules, sections, ...settings } = written
  expect([preset, policy, under()]).toMatchObject(['awesome', settings, rules])
  expect(under('Tables')).toMatchObject(sections.Tables.rules)
  expect(under('Shops').section).toEqual(sections.Shops)
})

test('the cache gives back its pull requests and their lines', async () => {
  const { listing, additions } = await readCache(`${FOLDER}/cache.json`, 'example/awesome-list')
  expect(JSON.parse(JSON.stringify(listing))).toEqual(JSON.parse(read('cache.json')).content.listing)
  expect(Object.values(additions).flat().sort()).toEqual([entryLine('Hoe'), entryLine('Rake')])
})

test('the cache of version 2 gives back the past of a closed pull request', async () => {
  const { listing } = await readCache('test/fixtures/cache-v2/cache.json', 'example/awesome-list')
  expect(listing.pulls.map((pull) => pull.closed?.past)).toEqual([
    undefined,
    { author: 'contributor', labels: ['do-not-merge'], hadChangesRequested: true, isReworded: false },
  ])
})

test('the cache of version 2 gives back its diffs, and where the last pass stopped', async () => {
  const { listing, diffs, stops } = await readCache(
    'test/fixtures/cache-v2/cache.json',
    'example/awesome-list',
  )
  expect(diffs[listing.pulls[0].head]).toMatchObject({
    commitCount: 1,
    files: [{ filename: 'README.md', patch: expect.stringContaining('+- [Seed0x]') }],
    sides: [{ base: { mode: '100644' }, head: { path: 'README.md' } }],
  })
  expect(stops).toEqual({ triage: 1 })
})

test('the cache of version 3 gives back all that it holds', async () => {
  const path = 'test/fixtures/cache-v3/cache.json'
  const content = await readCache(path, 'example/awesome-list')
  expect(JSON.parse(JSON.stringify(content))).toEqual(JSON.parse(readFileSync(path, 'utf8')).content)
  expect(
    Object.values(content.proposals)
      .map(({ added }) => added[0].name)
      .sort(),
  ).toEqual(['Hoe', 'Rake'])
})

test("today's report has every key of the stored one, with the same meaning", async () => {
  const { github } = await scenario({ changes: listWith(ENTRY.slice(0, -1)) })
  const report = JSON.parse(JSON.stringify((await mergeInProcess(github, 1)).record))
  // Commits differ from run to run, wording may improve, and rules may be added.
  const isFree = (key) => ['head', 'tip', 'saw', 'required'].includes(key)
  const stored = JSON.parse(read('report.json'), (key, value) => (isFree(key) ? expect.any(String) : value))
  const [{ ledger, ...pull }] = stored.pulls
  expect(report).toMatchObject({ ...stored, pulls: [pull] })
  for (const row of ledger) expect(report.pulls[0].ledger).toContainEqual(expect.objectContaining(row))
})

test('triage does not repeat a stored post, and withdraws it once it is met', async () => {
  const github = await githubForTest()
  const pull = submit(github, { changes: withoutPeriod(), labels: ['needs-info'] })
  pull.reviews.push(requestOn(github, pull, 'triage-post.md'))
  expect((await triage(github)).writes).toEqual([])
  github.pushTo(pull, listWith(entryLine('Sprinkler'), '[Hosepipe]'))
  expect((await triage(github)).kinds).toContain('dismiss')
})

test('a stored post is followed by a new one once all that it asked for is met, and something else is owed', async () => {
  const github = await githubForTest()
  const pull = submit(github, { body: '', labels: ['needs-info'] })
  pull.reviews.push(requestOn(github, pull, 'triage-post.md'))
  expect((await triage(github)).kinds).toEqual(['review', 'dismiss'])
})

test.each([
  ['accepted.md', 'COMMENTED', 'recommend-merge', 'merge'],
  ['change-asked.md', 'CHANGES_REQUESTED', 'needs-info', 'rework'],
])(
  'the stored answer in %s stands, and is neither asked for nor posted again',
  async (name, state, label, verdict) => {
    const github = await githubForTest()
    const pull = submit(github, { changes: withoutRepository('Shop'), labels: [label] })
    pull.reviews.push({
      ...requestOn(github, pull, `../triage-answer-v1/${name}`),
      author: 'maintainer',
      state,
    })
    expect(await triage(github)).toMatchObject({ pulls: [{ verdict, question: null }], writes: [] })
  },
)

test('a stored answer that is keyed by codes stands, with the run that passed beside it', async () => {
  const github = await githubForTest()
  const pull = submit(github, { changes: withoutRepository('Shop'), labels: ['recommend-merge'] })
  pull.reviews.push({ ...requestOn(github, pull, '../triage-keys-v2/accepted.md'), state: 'COMMENTED' })
  const { pulls, writes } = await triage(github)
  expect([pulls[0].forMaintainer, writes]).toEqual([
    { verb: 'merge', why: expect.stringMatching(/accepted it.*make test/) },
    [],
  ])
})

test('a stored post gives back a repair, code that was not run, and an idea', () => {
  expect(notesOf({ marker: readMarker(read('../triage-saved-v1/post.md')) }).kept).toMatchObject({
    isRepaired: true,
    isUnrun: true,
    review: { followUps: [{ kind: 'idea', title: 'Cache the index' }] },
  })
})

test('a stored answer does not cover a question that comes later, or another commit', async () => {
  const github = await githubForTest()
  const pull = submit(github, { changes: withoutRepository('Shop') })
  pull.reviews.push({ ...requestOn(github, pull, '../triage-answer-v1/accepted.md'), state: 'COMMENTED' })
  const twin = submit(github, { changes: withoutRepository('Shop') })
  expect((await triage(github, { post: false })).verdicts).toEqual(['human', 'human'])
  github.pulls = github.pulls.filter((other) => other !== twin)
  github.pushTo(pull, {})
  expect((await triage(github, { post: false })).verdicts).toEqual(['human'])
})

test('review remembers the findings of a stored post', async () => {
  const { github, pull } = await codePull()
  pull.reviews.push(requestOn(github, pull, 'review-post.md'))
  expect(await reviewInProcess(github, pull, { model: await modelForTest({}) })).toMatchObject({
    verdict: 'changes_requested',
    findings: [{ file: 'app.py', line: 2, dimension: 'bugs', title: '' }],
    writes: [],
  })
})
