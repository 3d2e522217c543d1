// Fails every request of a repair in turn, and pushes to the head and the base before each.
import { expect, test, vi } from 'vitest'
import { atEachRequest, FAULTS, keyOf } from '../../../support/faults.js'
import { mergeInProcess } from '../../../support/in-process.js'
import { mendable, MENDED } from '../../../support/repair.js'
import { entryLine, insertAfter } from '../../../support/sample-list.js'
import { ENTRY, kindsOf, listWith } from '../../../support/scenario.js'

// Hundreds of runs back off here. The waits are cut to a hundredth; all else is real.
vi.mock('node:timers/promises', async (original) => {
  const timers = await original()
  return { ...timers, setTimeout: (ms, value) => timers.setTimeout(ms / 100, value) }
})

const before = (github, index, act) =>
  (github.intercept = (request) => void (request.index === index && act()))

test.each(Object.entries(FAULTS))(
  'a request that is %s once: one commit and one comment',
  async (_name, fault) => {
    const requests = await atEachRequest(mendable, async (github, _pull, index) => {
      github.intercept = (request, serve) => (request.index === index ? fault(serve) : undefined)
      const { error, result } = await mergeInProcess(github, 1)
      expect([index, error, result.mergeSha, kindsOf(github)]).toEqual([
        index,
        undefined,
        github.tip,
        ['commit', 'comment'],
      ])
      expect(github.read('README.md')).toBe(MENDED)
    })
    expect(requests).toBeGreaterThan(10)
  },
)

test('whichever reply is lost for good, the next run leaves the entry listed once', async () => {
  await atEachRequest(mendable, async (github, pull, index) => {
    const isStricken = (request) => request.index >= index && keyOf(request) === keyOf(github.requests[index])
    github.intercept = (request, serve) => (isStricken(request) ? (serve(), { drop: true }) : undefined)
    await mergeInProcess(github, 1)
    const made = github.requests.length
    github.intercept = undefined
    await mergeInProcess(github, 1)
    expect([index, github.read('README.md'), pull.state]).toEqual([index, MENDED, 'closed'])
    expect(['commit', 'commit,comment']).toContain(kindsOf(github).join())
    github.requests.length = made
  })
})

test('a push to the head, before any request, never reaches the list', async () => {
  await atEachRequest(mendable, async (github, pull, index) => {
    const listed = github.read('README.md')
    before(github, index, () => github.pushTo(pull, listWith(`${ENTRY}\nBuy now.`)))
    expect((await mergeInProcess(github, 1)).error).toBeUndefined()
    expect([listed, MENDED]).toContain(github.read('README.md'))
  })
})

test('a push to the base, before any request, is not lost', async () => {
  const withRake = (list) => insertAfter(list, '[Sundial]', entryLine('Rake'))
  await atEachRequest(mendable, async (github, _pull, index) => {
    before(github, index, () => github.push({ 'README.md': withRake(github.read('README.md')) }))
    await mergeInProcess(github, 1)
    expect([index, github.read('README.md')]).toEqual([
      index,
      index < github.requests.length ? withRake(MENDED) : MENDED,
    ])
  })
})

test('the same entry pushed to the base, before any request, is not listed twice', async () => {
  await atEachRequest(mendable, async (github, pull, index) => {
    before(
      github,
      index,
      () => pull.state === 'open' && github.push(listWith(ENTRY, '[Frostbell]', github.read('README.md'))),
    )
    await mergeInProcess(github, 1)
    expect([index, github.read('README.md').split(ENTRY).length]).toEqual([index, 2])
  })
})
