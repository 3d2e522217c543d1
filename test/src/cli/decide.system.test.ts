import { expect, test } from 'vitest'
import { mergeInProcess } from '../../support/in-process.js'
import { daysAgo } from '../../support/model/time.js'
import { runCli } from '../../support/run-bundle.js'
import { ENTRY, kindsOf, listWith } from '../../support/scenario.js'
import { awaiting, comment, policyWith, RUNNING } from '../../support/approvals.js'

const ACCEPT = ['check', '1', '--merge', '--accept']

async function as(viewer, fields) {
  const { github, pull } = await awaiting(fields)
  return { github: Object.assign(github, { viewer }), pull }
}

test('lands the commit that was looked at, and writes nothing without --merge', async () => {
  const { github, pull } = await as('maintainer')
  expect([(await runCli(github, ['check', '1', '--accept'])).code, github.writes]).toEqual([0, []])
  expect((await runCli(github, [...ACCEPT, '--head', pull.head.slice(0, 7)])).code).toBe(0)
  expect(github.writes[0].message).toContain('Accepted by maintainer, on the command line.')
})

test('keeps an amendment while CI runs, for the sweep of the workflow', async () => {
  const { github, pull } = await as('maintainer', { checks: RUNNING, changes: listWith(ENTRY) })
  expect((await runCli(github, [...ACCEPT, '--name', 'Drip'])).code).toBe(1)
  pull.checks = []
  await mergeInProcess(Object.assign(github, { viewer: 'github-actions[bot]' }), 'all')
  expect(kindsOf(github)).toEqual(['comment', 'commit', 'comment'])
  expect(github.read('README.md')).toContain('[Drip]')
})

test('an accept that is given again replaces an amendment that came between', async () => {
  const { github, pull } = await as('maintainer', { checks: RUNNING, changes: listWith(ENTRY) })
  await runCli(github, ACCEPT)
  pull.comments[0].createdAt = daysAgo(0.002)
  comment(pull, '/merge\nname: Drip', 'maintainer', daysAgo(0.001))
  await runCli(github, ACCEPT)
  pull.checks = []
  await mergeInProcess(github, 'all')
  expect([pull.merged, github.read('README.md').includes('[Drip]')]).toEqual([true, false])
})

test('a refused amendment takes back the approval that was kept', async () => {
  const { github, pull } = await as('maintainer', {
    policy: policyWith('required'),
    checks: RUNNING,
    changes: listWith(ENTRY),
  })
  await runCli(github, ACCEPT)
  await runCli(github, [...ACCEPT, '--section', 'Nowhere'])
  pull.checks = []
  await mergeInProcess(Object.assign(github, { viewer: 'github-actions[bot]' }), 'all')
  expect(kindsOf(github)).toEqual(['comment', 'edit-comment'])
})

test('declines with a reason, under any policy', async () => {
  const { github, pull } = await as('maintainer', {
    policy: policyWith('off', 'decline-reasons: { too-new: In spring. }'),
  })
  expect((await runCli(github, ['check', '1', '--decline', 'too-new'])).code).toBe(0)
  expect(pull).toMatchObject({ state: 'closed', comments: [{ body: expect.stringContaining('In spring.') }] })
})

test('a decline that a push overtakes merges nothing', async () => {
  const { github } = await as('maintainer', { changes: listWith(ENTRY) })
  const given = { kind: 'decline', pull: 1, head: 'b'.repeat(40), by: 'maintainer', source: 'command-line' }
  expect([(await mergeInProcess(github, 1, { occasion: { given } })).verdict, github.writes]).toEqual([
    'pending',
    [],
  ])
})

test.each([
  ['maintainer', ACCEPT, { policy: policyWith('off') }, {}, /Set `merge.approval`/],
  ['maintainer', ACCEPT.with(1, 'all'), {}, {}, /takes one pull request/],
  ['maintainer', [...ACCEPT, '--head', '0000000'], {}, {}, /not “0000000”/],
  ['maintainer', ['check', '1', '--merge', '--head', '0000000'], {}, {}, /goes with --accept/],
  ['maintainer', ['check', '1', '--merge', '--name', 'Drip'], {}, {}, /--name goes with --accept/],
  ['maintainer', [...ACCEPT, '--name', 'Two\nlines'], {}, {}, /more than one line/],
  ['triager', ['check', '1', '--decline'], {}, {}, /triager is none/],
  ['triager', ACCEPT, {}, {}, /triager is none/],
  [
    'github-actions[bot]',
    ACCEPT,
    {},
    { GITHUB_ACTIONS: 'true', GITHUB_ACTOR: 'contributor' },
    /contributor is none/,
  ],
])('as %s, %j with %j and %j is refused', async (viewer, args, fields, env, message) => {
  const { github } = await as(viewer, fields)
  expect(await runCli(github, args, { env })).toMatchObject({
    code: 2,
    stderr: expect.stringMatching(message),
  })
  expect(github.writes).toEqual([])
})
