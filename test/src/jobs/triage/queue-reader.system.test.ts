// Triage of a long queue: the same decisions as for one pull request, from few reads.
import { expect, test } from 'vitest'
import { boxesOn, withDashboard } from '../../../support/dashboard.js'
import { githubForTest } from '../../../support/github-for-tests.js'
import { cacheFileOf, fillQueue, pushEntry, withoutPeriod } from '../../../support/long-queue.js'
import { daysAgo, now } from '../../../support/model/time.js'
import { entryLine } from '../../../support/sample-list.js'
import { listWith } from '../../../support/scenario.js'
import { triage } from '../../../support/triage.js'
import { toggle } from '../../../support/approvals.js'

const KINDS = [
  withoutPeriod,
  () => ({ checks: [{}] }),
  () => ({ checks: [{ conclusion: 'failure' }] }),
  () => ({ checks: [{ conclusion: null }] }),
  () => ({ checks: [{ awaitingApproval: true }] }),
  () => ({ line: entryLine('Twin'), title: 'Update README.md' }),
  () => ({ line: entryLine('Twin'), title: 'Update README.md' }),
  () => ({ line: entryLine('Sundial') }),
  () => ({ files: { 'notes.txt': 'More.' } }),
  () => ({ reviews: [{ author: 'maintainer', state: 'CHANGES_REQUESTED', body: 'No.' }] }),
  () => ({ anchor: '[Almanac]' }),
  () => ({ line: entryLine('Relic') }),
]

test('a batch gives each pull request the ledger that it gets by itself, cached or not', async () => {
  const github = await githubForTest()
  const pulls = fillQueue(github, KINDS.length, (at, name) => KINDS[at](at, name))
  // At a whole number of days, the age would read differently from one second to the next.
  for (const name of [...KINDS.map((_, at) => `seed${at}x`), 'twin', 'sundial', 'relic'])
    github.projects.set(`seedlings/${name}`, { pushedAt: daysAgo(3.5), archived: name === 'relic' })
  pushEntry(github, 'Bulb')
  const ledgersOf = async (request) =>
    (await triage(github, { post: false, ...request })).pulls.map(({ verdict, ledger }) => ({
      verdict,
      ledger,
    }))
  const alone = []
  for (const { number } of pulls) alone.push(...(await ledgersOf({ number })))
  expect(await ledgersOf({ cacheFile: cacheFileOf(github) })).toEqual(alone)
  expect(await ledgersOf({ cacheFile: cacheFileOf(github) })).toEqual(alone)
})

test('a post offers its mended line, and those that must wait cost nothing', async () => {
  const github = await githubForTest()
  const [first] = fillQueue(github, 20, (at, name) => ({
    ...withoutPeriod(at, name),
    labels: ['needs-info'],
  }))
  const pass = (most) =>
    triage(github, { cacheFile: cacheFileOf(github), policy: { triage: { 'max-posts': most } } })
  await pass(1)
  expect(first.reviewComments).toMatchObject([
    { line: 14, body: expect.stringContaining(entryLine('Seed0x')) },
  ])
  const { requests, printed } = await pass(0)
  expect(printed).toContain('19 posts must wait')
  expect(requests.length).toBeLessThan(9)
})

test('a hold for its age is checked against the runs, which date a push', async () => {
  const github = await githubForTest()
  const pull = fillQueue(github, 11).at(-1)
  github.pushTo(pull, listWith(entryLine('Dripline')))
  const run = { createdAt: daysAgo(3), headOwner: pull.author, headBranch: pull.headRef }
  Object.assign(pull, { checks: [run], updatedAt: now() })
  const { verdicts } = await triage(github, { post: false, policy: { merge: { 'min-open-hours': 24 } } })
  expect(verdicts.at(-1)).toBe('merge')
})

test('after a tick only its pull request is judged, and the dashboard stays whole', async () => {
  const { github, pass } = await withDashboard('required', { triage: { 'max-posts': 0 } })
  fillQueue(github, 12, () => ({ labels: ['recommend-triage'] }))
  await pass()
  const { pulls, page } = await pass({ occasion: toggle(github.issues[0], 'Merge #5') })
  expect(pulls.map(({ number }) => number)).toEqual([5])
  expect(boxesOn(page)).toHaveLength(24)
  expect(boxesOn(page)).toContain('[x] Merge #5')
})

test('a full dashboard fills up after a tick, and the posts that are owed wait for the sweep', async () => {
  const { github, pass } = await withDashboard('required', { triage: { 'max-posts': 1 } })
  const queue = fillQueue(github, 120, () => ({ labels: ['recommend-triage'] }))
  const shownOn = (page) => queue.filter(({ number }) => boxesOn(page).includes(`[ ] Decline #${number}`))
  const first = shownOn((await pass()).page)
  for (const pull of first.slice(1, 21)) pull.state = 'closed'
  github.requests = []
  const { page } = await pass({ occasion: toggle(github.issues[0], `Merge #${first[0].number}`) })
  const fresh = shownOn(page).filter((pull) => !first.includes(pull))
  expect(fresh.length).toBeGreaterThan(15)
  expect(fresh.flatMap(({ reviews = [] }) => reviews)).toEqual([])
  expect(first.flatMap(({ reviews = [] }) => reviews)).toHaveLength(1)
})

test('a pass that the budget cuts short keeps the cards of those that it did not reach', async () => {
  const { github, pass } = await withDashboard('required', { triage: { 'max-posts': 0 } })
  fillQueue(github, 12, () => ({ labels: ['recommend-triage'] }))
  const before = await pass()
  Object.assign(github, { budget: { rest: 1000, graphql: 33 }, requests: [] })
  const { printed, page } = await pass()
  expect(printed).toContain('Stopped early')
  expect(page).toBe(before.page)
})
