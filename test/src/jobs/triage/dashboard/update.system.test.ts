import { expect, test } from 'vitest'
import { boxesOn, tick, withDashboard } from '../../../../support/dashboard.js'
import { interceptOnce } from '../../../../support/scenario.js'
import { compliant, red, running, submit } from '../../../../support/triage.js'

async function onePull() {
  const { github, pass } = await withDashboard()
  const pull = submit(github)
  await pass()
  return { github, pass, pull }
}

const another = (github) => submit(github, { author: 'raker', changes: compliant('Rake', '[Almanac]') })

test('a tick is the maintainer’s word, and outlives passes and a spell of red CI', async () => {
  const { github, pass, pull } = await onePull()
  tick(github, 'Merge #1')
  expect((await pass()).verdicts).toEqual(['merge'])
  pull.checks = red()
  expect((await pass()).page).toMatch(/## Ticked[^]*Sprinkler[^]*- \[x\] Merge #1 <!-- at \w+ by maintainer/)
  expect((await pass()).writes).toEqual([])
})

test('a tick that is made just before the page is written is kept', async () => {
  const { github, pass } = await onePull()
  another(github)
  interceptOnce(
    github,
    ({ operation }) => operation === 'Issue',
    () => tick(github, 'Merge #1'),
  )
  expect(boxesOn((await pass()).page)).toEqual([
    '[ ] Merge #3',
    '[ ] Decline #3',
    '[x] Merge #1',
    '[ ] Decline #1',
  ])
})

test('so is one that is made while a failed write waits for its next try', async () => {
  const { github, pass } = await onePull()
  another(github)
  interceptOnce(
    github,
    ({ method }) => method === 'PATCH',
    () => (tick(github, 'Merge #1'), { status: 502 }),
  )
  expect(boxesOn((await pass()).page)).toEqual(expect.arrayContaining(['[x] Merge #1', '[ ] Merge #3']))
})

test.each([
  ['another app’s tick', 'issue-helper[bot]', () => {}, 'did not count'],
  ['a tick before a push', 'maintainer', (github, pull) => github.pushTo(pull, {}), 'pushed after the tick'],
  [
    'a tick before a push whose CI runs',
    'maintainer',
    (github, pull) => (github.pushTo(pull, {}), (pull.checks = running())),
    'pushed after the tick',
  ],
])('%s is taken off, and the page goes on saying why', async (_, editor, happen, why) => {
  const { github, pass, pull } = await onePull()
  tick(github, 'Merge #1', editor)
  happen(github, pull)
  await pass()
  const { page, writes, verdicts } = await pass()
  expect([page, writes]).toEqual([expect.stringContaining(why), []])
  expect([page.includes('[x]'), verdicts.includes('merge')]).toEqual([false, false])
})

test('a declined pull request is not written to, since merge mode is about to', async () => {
  const { github, pass } = await onePull()
  tick(github, 'Decline #1')
  const { verdicts, writes, page } = await pass()
  expect([verdicts, writes.filter(({ number }) => number === 1)]).toEqual([['close'], []])
  expect(boxesOn(page)).toContain('[x] Decline #1')
})

test('a pass over one pull request gives the page that a whole pass would', async () => {
  const { github, pass } = await onePull()
  submit(github, { author: 'hoer', changes: compliant('Hoe'), checks: red() })
  await pass()
  const { page } = await pass({ number: another(github).number })
  expect(boxesOn(page)).toEqual(['[ ] Merge #1', '[ ] Decline #1', '[ ] Merge #4', '[ ] Decline #4'])
  expect((await pass()).writes).toEqual([])
})

test('the last pull request takes its card with it', async () => {
  const { pass, pull } = await onePull()
  pull.state = 'closed'
  const { page } = await pass()
  expect([boxesOn(page), page]).toEqual([[], expect.stringContaining('Nothing awaits you')])
})

test('a dry run files none, two passes at once file one, and issues that are off fail nothing', async () => {
  const { github, pass } = await withDashboard()
  await pass({ post: false })
  github.settings.issuesEnabled = false
  expect([(await pass()).printed, github.issues]).toEqual([expect.stringContaining('issues turned off'), []])
  github.settings.issuesEnabled = true
  await Promise.all([pass(), pass()])
  expect(github.issues).toHaveLength(1)
})
