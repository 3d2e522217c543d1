// Whose tick each is, by the page's history.
import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { composeDashboard } from '../../../src/approval/boxes.js'
import { sinceLastRewrite, stamped } from '../../../src/approval/revisions.js'
import { replayTicks } from '../../../src/approval/ticks.js'
import { storedCardText } from '../../../src/report/card/stored.js'

const [BOT, APP] = ['github-actions[bot]', 'helper[bot]']
const HEAD = 'a'.repeat(40)
const roleOf = (editor) => ({ [BOT]: 'listkeeper', [APP]: 'other' })[editor] ?? 'maintainer'

function pageOf(numbers, { ticked = [], reasons = [] } = {}) {
  const blocks = numbers.flatMap((number) => [
    storedCardText({
      number,
      head: HEAD,
      group: 'call',
      offersMerge: true,
      reasons,
      text: `Entry ${number}`,
    }),
    ['merge', 'decline'].map((says) => ({
      says,
      number,
      head: HEAD,
      by: 'ada',
      isTicked: ticked.includes(`${says} ${number}`),
    })),
  ])
  return composeDashboard([...blocks, '## More', { declineAll: [2, 3] }])
}

const swap = (editor, from, to) => (bodies) => [editor, bodies.at(-1).replace(from, to)]
const tick = (editor, box, words = '') => swap(editor, `[ ] ${box}`, `[x] ${box}${words}`)
const untick = (editor, box) => swap(editor, `[x] ${box}`, `[ ] ${box}`)
/** `missed` is how many edits came after the text that it was made from. */
const rewrite =
  (page, missed = 0, editor = BOT) =>
  (bodies) => [editor, stamped(page, bodies.at(-1 - missed))]

function historyOf(steps, first = pageOf([1, 2, 3])) {
  const revisions = [{ editor: BOT, body: first }]
  for (const step of steps) {
    const [editor, body] = step(revisions.map((revision) => revision.body))
    revisions.push({ editor, body })
  }
  return revisions.map((revision) => ({ ...revision, role: roleOf(revision.editor) }))
}

function ticksAfter(steps, first) {
  const { rewrite, edits } = sinceLastRewrite(historyOf(steps, first), true)
  return replayTicks(rewrite, edits)
    .filter(({ isTicked }) => isTicked)
    .map(({ says, number, by, typed }) => [says, number, by, ...(typed ? [typed] : [])].join(' '))
}

test.each([
  [
    'each is its own maker’s',
    [tick(APP, 'Merge #1'), tick('ada', 'Merge #2')],
    [`merge 1 ${APP}`, 'merge 2 ada'],
  ],
  ['an app cannot sign one', [swap(APP, /\[ \] (Merge #1 .*) -->/, '[x] $1 by ada -->')], [`merge 1 ${APP}`]],
  [
    'an app cannot pass for a rewrite',
    [rewrite(pageOf([1], { ticked: ['merge 1'] }), 0, APP)],
    [`merge 1 ${APP}`],
  ],
  [
    'an app cannot point a box at another commit',
    [swap(APP, /(Merge #1 <!-- at )a/, '$1b'), tick('ada', 'Merge #1')],
    [],
  ],
  [
    'an app’s words are no reason',
    [tick('ada', 'Decline #1'), swap(APP, 'Decline #1', 'Decline #1 spam')],
    ['decline 1 ada'],
  ],
  [
    'an app’s edit elsewhere voids none',
    [tick('ada', 'Merge #1'), swap(APP, 'Entry 2', 'Other')],
    ['merge 1 ada'],
  ],
  [
    'a card that was false when it was ticked',
    [swap(APP, 'Entry 1', 'Nice'), tick('ada', 'Merge #1'), swap(APP, 'Nice', 'Entry 1')],
    [],
  ],
  ['a card that is reworded later', [tick('ada', 'Merge #1'), swap('ada', 'Entry 1', 'Better')], []],
  [
    'an app’s rewrite with a false card',
    [
      rewrite(
        pageOf([1])
          .replace('Entry 1', 'Nice')
          .replace(/ text=\w+/, ''),
        0,
        APP,
      ),
      tick('ada', 'Merge #1'),
    ],
    [],
  ],
  [
    'a false card that a rewrite has kept',
    [
      rewrite(pageOf([1, 2]).replace('Entry 1', 'Nice')),
      ...['Merge #1', 'Merge #2', 'Decline #1'].map((box) => tick('ada', box)),
    ],
    ['decline 1 ada', 'merge 2 ada'],
  ],
  [
    'other reasons on a card further down',
    [tick('ada', 'Merge #2'), rewrite(pageOf([1]) + pageOf([2], { reasons: ['ci/expired'] }), 1)],
    [],
  ],
  ['words behind Merge', [tick('ada', 'Merge #1', ' once it is fixed')], []],
  ['words below the boxes', [tick('ada', 'Merge #1'), swap('ada', '[card-2]', 'name: Hoe\n\n[card-2]')], []],
  [
    'a browser’s line endings change nothing',
    [tick('ada', 'Merge #1'), swap('ada', /\n/g, '\r\n')],
    ['merge 1 ada'],
  ],
  ['words before the pin', [tick('ada', 'Decline #1', ': too-new')], ['decline 1 ada too-new']],
  [
    'words at the end of the line',
    [tick('ada', 'Decline #1'), swap('ada', /Decline #1 .*/, '$& Not ours.')],
    ['decline 1 ada Not ours.'],
  ],
  [
    'Decline all is for those that it names',
    [tick('ada', 'Decline all')],
    ['decline 2 ada', 'decline 3 ada'],
  ],
  [
    'and nobody can add to them',
    [swap(APP, 'of 2', 'of 1,2'), tick('ada', 'Decline all')],
    ['decline 2 ada', 'decline 3 ada'],
  ],
  [
    'and it spares one that is ticked Merge',
    [tick('ada', 'Merge #2'), tick('ada', 'Decline all')],
    ['merge 2 ada', 'decline 3 ada'],
  ],
  ['and it can be taken back', [tick('ada', 'Decline all'), untick('ada', 'Decline all')], []],
  [
    'one that a rewrite has signed',
    [tick('ada', 'Merge #1'), rewrite(pageOf([1], { ticked: ['merge 1'] }))],
    ['merge 1 ada'],
  ],
  ['one that a rewrite has answered', [tick('ada', 'Merge #1'), rewrite(pageOf([1]))], []],
  ['one that a rewrite has missed', [tick('ada', 'Merge #1'), rewrite(pageOf([1]), 1)], ['merge 1 ada']],
  ['and whose card it has dropped', [tick('ada', 'Decline #2'), rewrite(pageOf([1]), 1)], ['decline 2 ada']],
  [
    'or has given other reasons',
    [tick('ada', 'Merge #1'), rewrite(pageOf([1], { reasons: ['activity/idle'] }), 1)],
    [],
  ],
  [
    'one taken back that a rewrite has missed',
    [tick('ada', 'Merge #1'), untick('ada', 'Merge #1'), rewrite(pageOf([1], { ticked: ['merge 1'] }), 1)],
    [],
  ],
  [
    'a rewrite from a maintainer’s machine',
    [rewrite(pageOf([4]), 0, 'bo'), tick('bo', 'Merge #4')],
    ['merge 4 bo'],
  ],
])('%s', (_name, steps, ticks) => expect(ticksAfter(steps)).toEqual(ticks))

test('a tick on a page that an app began is the app’s, whoever it is signed by', () => {
  const page = { body: pageOf([1], { ticked: ['merge 1'] }), editor: APP, role: 'other' }
  expect(replayTicks(page, [])[0].by).toBe(APP)
})

test('a part of the history is enough only if it reaches behind what the last rewrite saw', () => {
  const history = historyOf([
    rewrite(pageOf([1])),
    tick('ada', 'Merge #1'),
    rewrite(pageOf([1, 2]), 1),
    tick('ada', 'Merge #2'),
  ])
  expect([0, 1, 2, 3].map((from) => sinceLastRewrite(history.slice(from), false)?.edits.length)).toEqual([
    2,
    undefined,
    undefined,
    undefined,
  ])
})

test('opens a stamped page with typed words and Decline all', () => {
  const page = readFileSync('test/fixtures/dashboard-stamp-v1/body.txt', 'utf8')
  const seen = readFileSync('test/fixtures/dashboard-stamp-v1/made-from.txt', 'utf8')
  const steps = [tick('bo', 'Merge #12'), () => [BOT, page], tick('bo', 'Decline all')]
  expect(ticksAfter(steps, seen)).toEqual(['merge 12 bo', 'decline 13 ada too-new', 'decline 14 bo'])
})
