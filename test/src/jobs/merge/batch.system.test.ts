// A sweep in which GitHub fails for one pull request, or for all.
import { expect, test, vi } from 'vitest'
import { mergeInProcess } from '../../../support/in-process.js'
import { entryLine } from '../../../support/sample-list.js'
import { isMerge, propose, scenario } from '../../../support/scenario.js'

vi.mock('node:timers/promises', async (original) => {
  const timers = await original()
  return { ...timers, setTimeout: (ms, value) => timers.setTimeout(ms / 100, value) }
})

const FORBIDDEN = { status: 403, body: { message: 'Resource not accessible by integration' } }
const BROKEN = { status: 500, body: { message: 'Server Error' } }

async function sweep(pick, reply) {
  const { github, pull } = await scenario({ title: 'Add Dripline' })
  propose(github, entryLine('Hoe'), '[Almanac]', { title: 'Add Hoe' })
  propose(github, entryLine('Rake'), '[Sundial]', { title: 'Add Rake' })
  github.intercept = (request) => (pick(request, pull) ? reply : undefined)
  const merged = () => github.pulls.filter((each) => each.merged).map((each) => each.number)
  return { github, ...(await mergeInProcess(github, 'all')), merged: merged() }
}

const itsMerge = (request) => request.path.endsWith('/pulls/1/merge')

test.each([
  ['merge is forbidden', itsMerge, FORBIDDEN, 'human', /^github: .*not accessible/],
  ['merge fails', itsMerge, BROKEN, 'pending', /^github: .*500/],
  [
    'diff fails',
    ({ path }, { head }) => path.endsWith(`...${head}`),
    BROKEN,
    'pending',
    /^github: Could not compare/,
  ],
])('one whose %s is held with the cause, and the rest merge', async (_name, pick, reply, verdict, cause) => {
  expect(await sweep(pick, reply)).toMatchObject({
    error: undefined,
    verdict,
    held: [expect.stringMatching(cause)],
    merged: [2, 3],
  })
})

test('one that cannot be read at all is named in a note', async () => {
  const { error, record, merged } = await sweep(({ body }) => body?.variables?.number === 1, BROKEN)
  expect([error, record.notes, merged]).toEqual([
    undefined,
    [expect.stringMatching(/pull request 1 /)],
    [2, 3],
  ])
})

test('one that takes no comment fails the step, after the rest have merged', async () => {
  expect(await sweep(({ path }) => path.endsWith('/1/comments'), FORBIDDEN)).toMatchObject({
    error: expect.stringMatching(/comment on pull request 1/),
    merged: [1, 2, 3],
  })
})

test.each([
  [isMerge, /^Could not merge pull request 1 .*`contents: write`[^`]*`permissions`[^`]*$/],
  [({ path }) => path.endsWith('/actions/runs'), /`actions: read`/],
])('what is forbidden for all fails the step', async (pick, cause) => {
  expect(await sweep(pick, FORBIDDEN)).toMatchObject({ error: expect.stringMatching(cause), merged: [] })
})

test('an outage ends the sweep at the first pull request', async () => {
  let isDown = false
  const { github, error } = await sweep(({ operation }) => (isDown ||= operation === 'Snapshot'), BROKEN)
  const asked = new Set(github.requests.flatMap(({ body }) => body?.variables?.number ?? []))
  expect([error, [...asked]]).toEqual([expect.stringMatching(/Run again later/), [1]])
})
