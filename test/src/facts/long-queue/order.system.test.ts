// A pass that cannot get through stops green, and the next one starts elsewhere.
import { describe, expect, test } from 'vitest'
import { githubForTest } from '../../../support/github-for-tests.js'
import { mergeInProcess } from '../../../support/in-process.js'
import { cacheFileOf, fillQueue, withoutPeriod } from '../../../support/long-queue.js'
import { sampleList } from '../../../support/sample-list.js'
import { triage } from '../../../support/triage.js'
import { approve } from '../../../support/approvals.js'

const PASSES = {
  async sweep(github, options) {
    const { error, record } = await mergeInProcess(github, 'all', options)
    return { error, numbers: record.results.map(({ number }) => number), said: record.notes.join() }
  },
  async triage(github, options) {
    const { error, pulls, printed } = await triage(github, { post: false, ...options })
    return { error, numbers: pulls.map(({ number }) => number), said: printed }
  },
}

describe.each(Object.entries(PASSES))('%s', (_name, pass) => {
  async function onBudget(budget) {
    const github = await githubForTest()
    fillQueue(github, 8, withoutPeriod)
    return { github, run: (options) => pass(Object.assign(github, { budget, requests: [] }), options) }
  }

  test.each([
    ['REST requests', { rest: 34, graphql: 1000 }],
    ['GraphQL points', { rest: 1000, graphql: 37 }],
  ])('short of %s, it says so, and goes on where it stopped', async (unit, budget) => {
    const { github, run } = await onBudget(budget)
    const first = await run({ cacheFile: cacheFileOf(github) })
    expect(first.error).toBeUndefined()
    expect(first.said).toMatch(
      new RegExp(`Stopped early.* ${unit} left .* ${8 - first.numbers.length} pull request`),
    )
    github.budget = undefined
    const second = await pass(github, { cacheFile: cacheFileOf(github) })
    expect(second.numbers[0]).toBe((first.numbers.at(-1) % 8) + 1)
    expect(second.numbers).toHaveLength(8)
  })

  test('without a cache file, it does not always start in one place', async () => {
    const { run } = await onBudget({ rest: 1000, graphql: 44 })
    const starts = new Set()
    for (let tries = 0; tries < 20 && starts.size < 2; tries++) starts.add((await run()).numbers[0])
    expect([...starts]).toEqual([expect.any(Number), expect.any(Number)])
  })
})

async function withPolicy(policy, size) {
  const github = await githubForTest({ files: { 'README.md': sampleList, '.github/listkeeper.yml': policy } })
  return { github, pulls: fillQueue(github, size, (at, name) => (at === 0 ? withoutPeriod(at, name) : {})) }
}

test('a word is acted on with what the rest of the queue may not spend', async () => {
  const { github, pulls } = await withPolicy('merge: { approval: required }', 3)
  approve(pulls[2])
  github.budget = { rest: 1000, graphql: 29 }
  expect(await PASSES.sweep(github)).toMatchObject({ error: undefined, numbers: [3] })
  expect(pulls[2].merged).toBe(true)
})

test('after `max-per-run`, the next sweep begins with the first that had no turn', async () => {
  const { github } = await withPolicy('merge: { max-per-run: 1 }', 3)
  const options = { cacheFile: cacheFileOf(github) }
  expect((await PASSES.sweep(github, options)).numbers).toEqual([1, 2])
  expect((await PASSES.sweep(github, options)).numbers).toEqual([3, 1])
})

test('after `max-posts`, the next pass begins with the first whose post had to wait', async () => {
  const github = await githubForTest()
  fillQueue(github, 3, withoutPeriod)
  const options = { cacheFile: cacheFileOf(github), post: true, policy: { triage: { 'max-posts': 1 } } }
  await PASSES.triage(github, options)
  expect((await PASSES.triage(github, options)).numbers).toEqual([2, 3, 1])
})
