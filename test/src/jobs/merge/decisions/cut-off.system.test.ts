// Fails, and then kills, each request of an amendment and of a bulk decline in turn.
import { describe, expect, test, vi } from 'vitest'
import { answersOn, comment, openDashboard, policyWith } from '../../../../support/approvals.js'
import { atEachRequest, FAULTS } from '../../../../support/faults.js'
import { mergeInProcess } from '../../../../support/in-process.js'
import { entryLine } from '../../../../support/sample-list.js'
import { kindsOf, propose, scenario } from '../../../../support/scenario.js'

vi.mock('node:timers/promises', async (original) => {
  const timers = await original()
  return { ...timers, setTimeout: (ms, value) => timers.setTimeout(ms / 100, value) }
})

const start = () =>
  scenario({
    policy: policyWith('required', 'dispatch: [site.yml]'),
    files: { '.github/workflows/site.yml': 'on: workflow_dispatch\n' },
  })
const countOf = (github, kind) => kindsOf(github).filter((each) => each === kind).length

const DECISIONS = {
  'an amendment': {
    async build() {
      const { github, pull } = await start()
      const occasion = comment(pull, '/merge\ndescription: Waters by the drop.')
      return { github, pull, run: () => mergeInProcess(github, 1, { occasion }) }
    },
    state: (github, pull) => ({
      entries: github.read('README.md').match(/\[Dripline\].*/g),
      commits: countOf(github, 'commit'),
      isBuilt: countOf(github, 'dispatch') > 0,
      pull: [pull.state, answersOn(pull)],
    }),
    done: {
      entries: [expect.stringContaining('Waters by the drop.')],
      commits: 1,
      isBuilt: true,
      pull: ['closed', [expect.stringMatching(/^\+ .*Waters by the drop/m)]],
    },
  },
  'a bulk decline': {
    async build() {
      const { github, pull } = await start()
      propose(github, entryLine('Rake'), '[Sundial]')
      const occasion = comment(openDashboard(github), '/decline #1 #2 Not for us.')
      return { github, pull, run: () => mergeInProcess(github, 'all', { occasion }) }
    },
    state: (github) => ({
      pulls: github.pulls.map((pull) => [pull.state, answersOn(pull)]),
      lastAnswer: answersOn(github.issues[0]).at(-1),
    }),
    done: {
      pulls: Array(2).fill(['closed', [expect.stringContaining('Not for us.')]]),
      lastAnswer: expect.stringMatching(/verdict=human/),
    },
  },
}

/** A token that GitHub no longer takes ends a run as a kill does: nothing more is read or written. */
const KILLED = { status: 401, body: { message: 'Bad credentials' } }

describe.each(Object.entries(DECISIONS))('%s', (_name, { build, state, done }) => {
  test.each(['5xx', 'dropped after it took effect'])(
    'is done once, though a request is %s',
    async (fault) => {
      const requests = await atEachRequest(build, async (github, pull, index, { run }) => {
        github.intercept = (request, serve) => (request.index === index ? FAULTS[fault](serve) : undefined)
        expect([index, (await run()).error, state(github, pull)]).toEqual([index, undefined, done])
      })
      expect(requests).toBeGreaterThan(10)
    },
  )

  test('is finished by the next sweep, at whichever request its run is killed', async () => {
    await atEachRequest(build, async (github, pull, index, { run }) => {
      github.intercept = (request) => (request.index >= index ? KILLED : undefined)
      await run()
      const made = github.requests.length
      github.intercept = undefined
      const { error } = await mergeInProcess(github, 'all')
      expect([index, error, state(github, pull)]).toEqual([index, undefined, done])
      // Only the requests of the first run get a turn.
      github.requests.length = made
    })
  })
})

test.each([
  ['a squash', '/merge', 'merge'],
  ['a commit of its own', '/merge\nname: Drip', 'commit'],
])(
  'a dispatch that fails for a whole run after %s is made by the next, with the comment',
  async (_name, body, landing) => {
    const { github, pull } = await start()
    github.intercept = ({ path }) => (path.endsWith('/dispatches') ? FAULTS['5xx']() : undefined)
    expect((await mergeInProcess(github, 1, { occasion: comment(pull, body) })).error).toMatch(/site\.yml/)
    github.intercept = undefined
    await mergeInProcess(github, 'all')
    await mergeInProcess(github, 'all')
    expect(kindsOf(github)).toEqual([landing, 'dispatch', 'comment'])
  },
)
