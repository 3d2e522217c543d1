// Fails every request of an audit in turn, and commits to its branch between any two.
import { describe, expect, test, vi } from 'vitest'
import { auditInProcess as audit, BRANCH, FIXING, listOf, listToAudit } from '../../../support/audit.js'
import { atEachRequest, FAULTS, keyOf } from '../../../support/faults.js'
import { divergence } from '../../../support/git/commits.js'
import { entryLine } from '../../../support/sample-list.js'

// Hundreds of runs back off here. The waits are cut to a hundredth; all else is real.
vi.mock('node:timers/promises', async (original) => {
  const timers = await original()
  return { ...timers, setTimeout: (ms, value) => timers.setTimeout(ms / 100, value) }
})

const linesOf = (...names) => listOf(...names.map((name) => entryLine(name)))
const fresh = () => listToAudit({ policy: FIXING, projects: { hoe: null } })

async function audited(change) {
  const github = await fresh()
  await audit(github)
  change(github)
  github.requests.length = github.writes.length = 0
  return github
}

const SCENES = {
  'the first audit': { start: fresh, writes: ['branch', 'pull', 'issue'], list: linesOf('Rake', 'Spade') },
  'an audit with news': {
    start: () =>
      audited((github) => {
        github.push({ 'README.md': linesOf('Axe', 'Hoe', 'Rake', 'Spade') })
        github.projects.set('seedlings/rake', null)
      }),
    writes: ['branch', 'edit-issue', 'edit-issue'],
    list: linesOf('Axe', 'Spade'),
  },
  'the last audit': {
    start: () => audited((github) => github.projects.clear()),
    writes: ['edit-issue', 'close', 'edit-issue', 'close'],
    list: linesOf('Rake', 'Spade'),
    state: 'closed',
  },
}

describe.each(Object.entries(SCENES))('%s', (_name, { start, writes, list, state = 'open' }) => {
  const build = async () => ({ github: await start() })
  const outcomeOf = (github) => [
    github.read('README.md', BRANCH),
    [...github.pulls, ...github.issues].map((it) => it.state),
  ]

  test.each(Object.entries(FAULTS))(
    'makes each write once, where one request is %s',
    async (_fault, fault) => {
      const requests = await atEachRequest(build, async (github, _pull, index) => {
        github.intercept = (request, serve) => (request.index === index ? fault(serve) : undefined)
        const { error, wrote } = await audit(github)
        expect([index, error, wrote, outcomeOf(github)]).toEqual([
          index,
          undefined,
          writes,
          [list, [state, state]],
        ])
      })
      expect(requests).toBeGreaterThan(8)
    },
  )

  test.each(['dropped', 'dropped after it took effect'])(
    'is finished by the next, where a request is %s for good',
    async (name) => {
      await atEachRequest(build, async (github, _pull, index) => {
        const isStricken = (request) =>
          request.index >= index && keyOf(request) === keyOf(github.requests[index])
        github.intercept = (request, serve) => (isStricken(request) ? FAULTS[name](serve) : undefined)
        const { tip } = github
        await audit(github)
        const made = github.requests.length
        github.intercept = undefined
        expect([index, (await audit(github)).error, outcomeOf(github), github.tip]).toEqual([
          index,
          undefined,
          [list, [state, state]],
          tip,
        ])
        expect([index, (await audit(github)).wrote]).toEqual([index, []])
        github.requests.length = made
      })
    },
  )
})

test('a maintainer’s commit, before any request, is never dropped or undone', async () => {
  await atEachRequest(
    async () => ({ github: await SCENES['an audit with news'].start() }),
    async (github, _pull, index) => {
      const [pull] = github.pulls
      let mine
      const push = () => (mine = github.pushTo(pull, { 'README.md': 'Mine' }, { author: 'maintainer' }))
      github.intercept = (request) => void (request.index === index && push())
      expect((await audit(github)).error).toBeUndefined()
      if (!mine) return
      expect([
        index,
        divergence(github.store, mine, pull.head).behindBy,
        github.read('README.md', BRANCH),
      ]).toEqual([index, 0, 'Mine'])
    },
  )
})
