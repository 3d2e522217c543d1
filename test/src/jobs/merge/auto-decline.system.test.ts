import { expect, test } from 'vitest'
import { answersOn, approve, RUNNING } from '../../../support/approvals.js'
import { mergeInProcess } from '../../../support/in-process.js'
import { daysAgo, now } from '../../../support/model/time.js'
import { entryLine } from '../../../support/sample-list.js'
import { kindsOf, listWith, propose, scenario } from '../../../support/scenario.js'

const denied = (name) => `- [${name}](https://shop.example.net/${name}) - Sells hoses.`
const start = (fields, more = '') =>
  scenario({
    policy: `merge: { auto-decline: true, ${more} }\nrules: { links: { deny: [shop.example.net] } }`,
    changes: listWith(denied('Shop')),
    ...fields,
  })

test('closes with the cause, and leaves it be once it is reopened', async () => {
  const { github, pull } = await start()
  await mergeInProcess(github, 1)
  expect([pull.state, answersOn(pull)]).toEqual([
    'closed',
    [expect.stringMatching(/The reason: .*shop.example.net/)],
  ])
  Object.assign(pull, { state: 'open', events: [{ type: 'Closed', createdAt: now() }] })
  await mergeInProcess(github, 1)
  expect(kindsOf(github)).toEqual(['comment', 'close'])
})

test.each([
  ['without the key', { policy: 'rules: { links: { deny: [shop.example.net] } }' }],
  ['under a hold label', { labels: ['do-not-merge'] }],
  ['from a maintainer', { author: 'maintainer' }],
  ['with an approval', {}, approve],
  ['while anything is unknown', { checks: RUNNING }],
  ['that is a draft', { draft: true }],
])('spares a `close` %s', async (_name, fields, prepare) => {
  const { github, pull } = await start(fields)
  prepare?.(pull)
  expect([(await mergeInProcess(github, 1)).verdict, github.writes]).toEqual(['close', []])
})

test.each([3, 12])('a sweep over %i old ones closes `max-per-run`, and merges none', async (count) => {
  const old = { createdAt: daysAgo(400) }
  const { github } = await start({ ...old, changes: listWith(entryLine('Rake')) }, 'max-per-run: 2')
  for (let made = 0; made < count; made++) propose(github, denied(`Shop${made}`), '[Dewpoint]', old)
  expect((await mergeInProcess(github, 'all')).error).toBeUndefined()
  expect(kindsOf(github)).toEqual(['comment', 'close', 'comment', 'close'])
})
