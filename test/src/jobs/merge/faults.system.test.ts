// Fails every request of a run in turn, and pushes between any two.
import { describe, expect, test, vi } from 'vitest'
import { atEachRequest, FAULTS, keyOf } from '../../../support/faults.js'
import { mergeInProcess } from '../../../support/in-process.js'
import { entryLine } from '../../../support/sample-list.js'
import { ENTRY, isMerge, kindsOf, listWith, propose, scenario } from '../../../support/scenario.js'

// Hundreds of runs back off here. The waits are cut to a hundredth; all else is real.
vi.mock('node:timers/promises', async (original) => {
  const timers = await original()
  return { ...timers, setTimeout: (ms, value) => timers.setTimeout(ms / 100, value) }
})

/** Behind its base and with a rival to read, so that a run makes every kind of request. */
async function busy(rivalLine = entryLine('Hoe')) {
  const { github, pull } = await scenario({ checks: [{ name: 'lint' }] })
  propose(github, rivalLine, '[Almanac]')
  github.push(listWith(entryLine('Rake'), '[Sundial]'))
  return { github, pull }
}

describe.each(Object.entries(FAULTS))('a request that is %s', (_name, fault) => {
  test('once: the pull request is merged and thanked, once each', async () => {
    const requests = await atEachRequest(busy, async (github, _pull, index) => {
      github.intercept = (request, serve) => (request.index === index ? fault(serve) : undefined)
      const { error, result } = await mergeInProcess(github, 1)
      expect([index, error, result.mergeSha, kindsOf(github)]).toEqual([
        index,
        undefined,
        github.tip,
        ['merge', 'comment'],
      ])
    })
    expect(requests).toBeGreaterThan(12)
  })

  test('for good: a twin is never overlooked', async () => {
    await atEachRequest(
      () => busy(ENTRY),
      async (github, _pull, index) => {
        const isStricken = (request) =>
          index in github.requests && keyOf(request) === keyOf(github.requests[index])
        github.intercept = (request, serve) => (isStricken(request) ? fault(serve) : undefined)
        const { error, verdict } = await mergeInProcess(github, 1)
        expect([index, github.writes, error ?? verdict]).toEqual([
          index,
          [],
          expect.stringMatching(/^(?:human|pending|Could not)/),
        ])
      },
    )
  })
})

test('whichever request is lost for good, nothing is merged without its answer, or written twice', async () => {
  await atEachRequest(busy, async (github, _pull, index) => {
    const isStricken = (request) => request.index >= index && keyOf(request) === keyOf(github.requests[index])
    github.intercept = (request, serve) => (isStricken(request) ? (serve(), { drop: true }) : undefined)
    await mergeInProcess(github, 1)
    const struckBeforeMerge = github.requests.slice(index).findIndex(isMerge) > 0
    expect([index, struckBeforeMerge]).toEqual([index, false])
    expect(['', 'merge', 'merge,comment']).toContain(kindsOf(github).join())
  })
})

test('a push to the head, before any request, is never merged', async () => {
  await atEachRequest(busy, async (github, pull, index) => {
    const push = () => pull.merged || github.pushTo(pull, { 'build.sh': 'changed' })
    github.intercept = (request) => void (request.index === index && push())
    expect((await mergeInProcess(github, 1)).error).toBeUndefined()
    expect([index, github.read('build.sh')]).toEqual([index, undefined])
  })
})

test('the same entry pushed to the base, before any request, holds the merge or fails the run', async () => {
  const loud = []
  await atEachRequest(busy, async (github, pull, index) => {
    const push = () => pull.merged || github.push(listWith(ENTRY, '[Frostbell]', github.read('README.md')))
    github.intercept = (request) => void (request.index === index && push())
    const { error } = await mergeInProcess(github, 1)
    const isListedTwice = github.read('README.md').split(ENTRY).length > 2
    expect([index, /breaks a rule/.test(error)]).toEqual([index, isListedTwice])
    if (isListedTwice) loud.push(github.requests.findIndex(isMerge) - index)
  })
  // Only a push after the last read of the base gets through. That read is one of two sent together.
  expect(Math.max(...loud)).toBeLessThanOrEqual(1)
})

test.each([
  [
    'REST',
    { status: 403, body: { message: 'API rate limit exceeded' } },
    (request) => request.path.includes('/compare/'),
  ],
  [
    'GraphQL',
    { body: { errors: [{ type: 'RATE_LIMITED', message: 'API rate limit exceeded' }] } },
    (request) => request.operation === 'Projects',
  ],
])('a spent %s budget ends the run at once, with the reset time', async (_name, reply, pick) => {
  const { github } = await scenario()
  const headers = { 'x-ratelimit-remaining': 0, 'x-ratelimit-reset': 1_800_000_000 }
  github.intercept = (request) => (pick(request) ? { ...reply, headers } : undefined)
  expect((await mergeInProcess(github, 1)).error).toMatch(
    /hourly rate limit is spent, and resets at 2027-01-15T08:00/,
  )
  expect(github.requests.filter(pick)).toHaveLength(1)
})

test('partial data under a 200 is not believed', async () => {
  const { github } = await scenario({ checks: [{ name: 'lint', conclusion: 'failure' }] })
  github.intercept = (request, serve) => {
    if (request.operation !== 'Snapshot') return undefined
    const { data } = serve().body
    data.repository.pullRequest.commits.nodes[0].commit.statusCheckRollup = null
    return { body: { data, errors: [{ message: 'Something went wrong' }] } }
  }
  expect((await mergeInProcess(github, 1)).error).toMatch(/Something went wrong.*Run again later/)
  expect(github.writes).toEqual([])
})
