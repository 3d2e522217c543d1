// What a command on the dashboard is pinned to.
import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { answerPost } from '../../../src/approval/answer-post.js'
import { composeDashboard } from '../../../src/approval/boxes.js'
import { readDashboardCommands } from '../../../src/approval/dashboard-commands.js'
import { Threads } from '../../../src/io/github/threads.js'
import { storedCardText } from '../../../src/report/card/stored.js'
import { NO_COMMIT } from '../../../src/report/post.js'

const [A, B, C] = ['a', 'b', 'c'].map((digit) => digit.repeat(40))
const BOT = 'github-actions[bot]'
const minute = (count) => new Date(Date.UTC(2026, 0, 1, 12, count))
const showing = (head, at, says = 'merge') => ({
  editor: BOT,
  at: minute(at),
  body: composeDashboard([[{ says, number: 2, head }]]),
})
const command = (body, more) => ({ id: 7, author: 'ada', body, createdAt: minute(0), ...more })

function read(comments, revisions = [showing(A, -60)]) {
  const threads = Object.assign(new Threads(), { hasWriteAccess: async (login) => login === 'ada' })
  return readDashboardCommands(
    { threads },
    { number: 9, body: '', issue: { comments, revisions, viewer: BOT } },
  )
}

test.each([
  [
    'the page that stood then',
    [showing(A, -60), showing(B, -6), showing(C, 1)],
    { head: B, offersMerge: true, isNew: false },
  ],
  [
    'a commit that had only just appeared',
    [showing(A, -60), showing(B, -4)],
    { head: B, offersMerge: true, isNew: true },
  ],
  ['a card without Merge', [showing(A, -60, 'decline')], { head: A, offersMerge: false, isNew: false }],
  ['nothing, where the history begins later', [showing(A, 1)], undefined],
  [
    'nothing that an app wrote',
    [showing(A, -60), { ...showing(B, -30), editor: 'helper[bot]' }],
    { head: A, offersMerge: true, isNew: false },
  ],
])('%s', async (_name, revisions, card) => {
  expect((await read([command('/merge #2')], revisions))[0].orders[0].card).toEqual(card)
})

test.each([{ author: 'eve' }, { edited: { by: 'ada' } }])(
  'a command with %j counts for nothing',
  async (more) => {
    expect(await read([command('/merge #2', more)])).toEqual([])
  },
)

test('each card speaks for itself alone', async () => {
  const card = (number, head, reasons, ...boxes) => [
    storedCardText({ number, head, group: 'call', reasons, text: 'Hoe' }),
    boxes.map((says) => ({ says, number, head })),
  ]
  const body = composeDashboard([
    ...card(1, A, ['ci/expired'], 'merge', 'decline'),
    ...card(2, B, ['activity/idle'], 'merge', 'decline'),
    ...card(3, C, ['ci/failed'], 'decline'),
  ])
  const [{ orders }] = await read([command('/merge #2 #3')], [{ ...showing(A, -60), body }])
  expect(orders.map(({ card }) => card)).toEqual([
    { head: B, offersMerge: true, isNew: false, reasons: ['activity/idle'] },
    { head: C, offersMerge: false, isNew: false },
  ])
})

test('a command that has had its last answer counts no more', async () => {
  const body = answerPost({ head: NO_COMMIT, command: { id: 7 } }, 'final', [])
  expect(await read([command('/merge #2'), { author: BOT, isOurs: true, body }])).toEqual([])
})

test('too many numbers decide none', async () => {
  const numbers = Array.from({ length: 251 }, (_none, at) => `#${at + 1}`).join(' ')
  expect(await read([command(`/decline ${numbers}`)])).toMatchObject([
    { orders: [], faults: [expect.stringMatching(/at most 250/)] },
  ])
})

test('opens version 1 of what an answer keeps', async () => {
  const answer = {
    author: BOT,
    isOurs: true,
    body: readFileSync('test/fixtures/command-v1/kept-on-dashboard.txt', 'utf8'),
  }
  expect(await read([command('/merge #1 #2'), answer], [showing(B, 1)])).toMatchObject([
    { isAnswered: true, orders: [{ pull: 2, card: { head: A, reasons: ['activity/idle/0'] } }] },
  ])
  expect(await read([answer])).toEqual([])
})
