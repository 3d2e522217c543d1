// Fails every request of an approval and of a decline in turn, and changes the world before each.
import { describe, expect, test, vi } from 'vitest'
import { atEachRequest, FAULTS, keyOf } from '../../../../support/faults.js'
import { mergeInProcess } from '../../../../support/in-process.js'
import { entryLine } from '../../../../support/sample-list.js'
import { kindsOf, listWith } from '../../../../support/scenario.js'
import {
  approve,
  awaiting,
  edited,
  label,
  openDashboard,
  RUNNING,
  toggle,
} from '../../../../support/approvals.js'

vi.mock('node:timers/promises', async (original) => {
  const timers = await original()
  return { ...timers, setTimeout: (ms, value) => timers.setTimeout(ms / 100, value) }
})

const ticking = (box) => ({
  give: (github) => toggle(openDashboard(github), box),
  takeBack: (github) => toggle(github.issues[0], box),
})
const labelling = { give: (_github, pull) => label(pull), takeBack: (_github, pull) => (pull.labels = []) }

const DECISIONS = {
  'an approval': {
    give: (_github, pull) => approve(pull),
    takeBack: (_github, pull) => (pull.reviews[0].state = 'DISMISSED'),
    writes: ['merge', 'comment'],
  },
  'a label': { ...labelling, writes: ['merge', 'comment'] },
  'a label that is kept': { ...labelling, fields: { checks: RUNNING }, writes: ['comment'] },
  'a tick': { ...ticking('Merge #1'), writes: ['merge', 'comment', 'edit-issue'] },
  'a decline': { ...ticking('Decline #1'), writes: ['comment', 'close', 'edit-issue'] },
}

describe.each(Object.entries(DECISIONS))('%s', (_name, { give, takeBack, fields, writes }) => {
  async function build() {
    const { github, pull } = await awaiting(fields)
    const occasion = give(github, pull)
    return { github, pull, run: () => mergeInProcess(github, occasion.labelling ? 1 : 'all', { occasion }) }
  }

  /** How many requests before the first write `change` can come and go unnoticed. */
  async function blindSpot(change) {
    let widest = 0
    await atEachRequest(build, async (github, pull, index, { run }) => {
      github.intercept = (request) =>
        void (request.index === index && pull.state === 'open' && change(github, pull))
      expect([index, (await run()).error]).toEqual([index, undefined])
      expect([index, github.read('build.sh')]).toEqual([index, undefined])
      const hasActed =
        pull.state !== 'open' || pull.comments.some(({ body }) => !body.includes('Nothing was done'))
      if (hasActed) widest = Math.max(widest, github.requests.findIndex(({ isWrite }) => isWrite) - index)
    })
    return widest
  }

  test.each(['dropped', '5xx after it took effect', 'throttled'])(
    'makes each write once, though a request is %s',
    async (fault) => {
      const requests = await atEachRequest(build, async (github, _pull, index, { run }) => {
        github.intercept = (request, serve) => (request.index === index ? FAULTS[fault](serve) : undefined)
        expect([index, (await run()).error, kindsOf(github)]).toEqual([index, undefined, writes])
      })
      expect(requests).toBeGreaterThan(8)
    },
  )

  test('is finished by the next run, whichever request was lost for good', async () => {
    await atEachRequest(build, async (github, pull, index, { run }) => {
      const isStricken = (request) =>
        request.index >= index && keyOf(request) === keyOf(github.requests[index])
      github.intercept = (request) => (isStricken(request) ? FAULTS.dropped() : undefined)
      await run()
      const requests = github.requests.length
      github.intercept = undefined
      expect([index, (await run()).error]).toEqual([index, undefined])
      // A run that fails to merge keeps the approval, and says so on the dashboard.
      const deeds = kindsOf(github).filter((kind) => kind !== 'edit-issue')
      const kept = pull.merged && pull.comments[0]?.body.includes('mode=word') ? ['comment'] : []
      const expected = writes.filter((kind) => kind !== 'edit-issue')
      expect([index, deeds]).toEqual([index, [...kept, ...expected]])
      expect(github.issues.some(({ body }) => body.includes('[x]'))).toBe(false)
      // Only the requests of the first run get a turn.
      github.requests.length = requests
    })
  })

  // The last look takes up to four requests, and GitHub can pin neither a comment nor a close.
  test('is void after a push to the head, up to the last look', async () => {
    const push = (github, pull) => github.pushTo(pull, { ...edited('Sundial'), 'build.sh': 'changed' })
    expect(await blindSpot(push)).toBeLessThanOrEqual(writes[0] === 'merge' ? 0 : 3)
  })

  test('can be taken back, up to the last look', async () => {
    expect(await blindSpot(takeBack)).toBeLessThanOrEqual(3)
  })

  test('outlives a push to the base, which is not lost either', async () => {
    await atEachRequest(build, async (github, _pull, index, { run }) => {
      const push = () => github.push(listWith(entryLine('Rake'), '[Sundial]', github.read('README.md')))
      github.intercept = (request) => void (request.index === index && push())
      expect([index, (await run()).error, kindsOf(github)]).toEqual([index, undefined, writes])
      expect(github.read('README.md').includes('[Rake]')).toBe(index < github.requests.length)
    })
  })
})
