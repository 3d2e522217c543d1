// Which of the things that were said on a pull request stands.
import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { answerPost } from '../../../src/approval/answer-post.js'
import { DecisionReader } from '../../../src/approval/decision-reader.js'
import { declinePost, isReturnable } from '../../../src/approval/decline-post.js'
import { keptPost } from '../../../src/approval/kept-post.js'
import { Threads } from '../../../src/io/github/threads.js'
import { mergeSettings } from '../../../src/policy/merge-settings.js'
import { storedCardText } from '../../../src/report/card/stored.js'
import { composePost, readMarker } from '../../../src/report/post.js'

const [HEAD, OTHER] = ['a1', 'b2'].map((digits) => digits.repeat(20))
const merge = mergeSettings.parse({ approval: 'optional', 'decline-reasons': { 'too-new': 'Later.' } })
const minute = (count) => new Date(Date.UTC(2026, 0, 1, 12, count))

const said = (body, more) => ({ author: 'ada', body, ...more })
const ours = (body) => ({ author: 'github-actions[bot]', isOurs: true, body })
const approving = (body) => said(body, { kind: 'review', state: 'APPROVED' })
const answered = (state, head = HEAD) => ours(answerPost({ head, command: { id: 0 } }, state, []))
const declined = ours(declinePost(merge, { head: HEAD }, false))
const stored = (path) => readFileSync(`test/fixtures/${path}`, 'utf8').replaceAll('a'.repeat(40), HEAD)
const kept = ours(stored('kept-v2/amended.txt'))

/** The posts are a minute apart, from minute 0. */
async function standing(written, { closedAt, event, approval = 'optional', page, ...fields } = {}) {
  const closings = closedAt ? [{ createdAt: closedAt }] : []
  const github = { query: async () => ({ repository: { pullRequest: { timelineItems: closings } } }) }
  const threads = Object.assign(new Threads(github), { hasWriteAccess: async (login) => login === 'ada' })
  const posts = written.map((post, id) => ({ kind: 'comment', id, createdAt: minute(id), ...post }))
  const approvedBy = posts.filter(({ state }) => state === 'APPROVED').map(({ author }) => author)
  const pull = { number: 1, state: 'open', head: HEAD, labels: [], approvedBy, ...fields }
  const reader = new DecisionReader({ github, threads }, event)
  if (page) reader.page = async () => ({ dashboardCommands: [], ...page })
  return reader.standing(pull, { merge: { ...merge, approval }, triage: {} }, posts)
}

async function gist(...given) {
  const { decision, objection, misfires } = await standing(...given)
  const owed = misfires.some(({ answer }) => answer)
  return [decision?.amendment ? 'amend' : decision?.kind, objection && 'held', owed && 'answer']
    .filter(Boolean)
    .join(' ')
}

const AMEND = '/merge\nname: Hoe'
const ACCEPT = { kind: 'approve', pull: 1, head: HEAD, by: 'ada', source: 'command-line' }
const accepted = said(keptPost(ACCEPT))
const data = { kept: { ruling: { verdict: 'merge', by: 'ada' } } }
const prompted = said(
  composePost('answer', { mode: 'triage', verdict: 'merge', key: 'k', head: HEAD, data }, []),
)

test.each([
  ['a later command replaces an earlier one', [said('/decline'), said('/merge')], {}, 'approve'],
  ['but not a stranger’s', [said('/merge'), said('/decline', { author: 'eve' })], {}, 'approve'],
  ['a no wins over a review', [said('/decline'), approving('')], {}, 'decline'],
  ['an amendment wins over a review', [said(AMEND), approving('')], {}, 'amend'],
  [
    'a misspelt amendment keeps a review from landing the old words',
    [approving(''), said('/merge\nnaem: Hoe')],
    {},
    'held answer',
  ],
  ['and goes on doing so once it is answered', [said(AMEND), answered('final'), approving('')], {}, 'held'],
  ['until the author pushes', [said(AMEND), answered('final', OTHER), approving('')], {}, 'approve'],
  ['but no push gets past a no', [said('/decline'), answered('final', OTHER)], {}, 'held'],
  ['a plain accept lands no amendment that waits', [said(AMEND)], { event: { given: ACCEPT } }, 'approve'],
  ['nor does it once it is kept', [said(AMEND), accepted], {}, 'approve'],
  [
    'or kept in an older comment',
    [{ ...accepted, edited: { by: 'ada', at: minute(2) } }, said(AMEND)],
    {},
    'approve',
  ],
  ['but a later amendment counts', [accepted, said(AMEND)], {}, 'amend'],
  ['and so does a later refusal', [accepted, said('/merge\nnaem: Hoe')], {}, 'held answer'],
  ['a yes at the prompt from before a decline', [prompted, declined], { closedAt: minute(1) }, ''],
  ['a yes at the prompt after it', [declined, prompted], { closedAt: minute(0) }, 'approve'],
  ['a review from before a decline', [approving(''), declined], { closedAt: minute(1) }, ''],
  ['a review after it', [declined, approving('')], { closedAt: minute(0) }, 'approve'],
  [
    'an edited command does nothing, and revives no earlier one',
    [said('/merge'), said(AMEND, { edited: { by: 'ada' } })],
    {},
    'held',
  ],
  ['a refused command stays refused', [said('/merge'), answered('final')], {}, ''],
  ['a kept one stands', [said('/merge'), answered('kept')], {}, 'approve'],
  ['for the commit that it was kept for', [said('/merge'), answered('kept', OTHER)], {}, 'answer'],
  ['a review that begins with a command', [approving(AMEND)], {}, 'held answer'],
  ['and a comment after it', [approving(AMEND), said('/merge')], {}, 'approve answer'],
  ['a push five minutes before', [said('/merge')], { pushedAt: minute(-5) }, 'approve'],
  ['a push four minutes before', [said('/merge')], { pushedAt: minute(-4) }, 'answer'],
  ['a push after a decline', [said('/decline')], { pushedAt: minute(1) }, 'held answer'],
  ['a whole commit, whenever it came', [said(`/merge ${HEAD}`)], { pushedAt: minute(1) }, 'approve'],
  ['its start, if it came before', [said('/merge a1a1a1a')], { pushedAt: minute(-1) }, 'approve'],
  ['its start, if it came after', [said('/merge a1a1a1a')], { pushedAt: minute(1) }, 'answer'],
  [
    'its start, if an answer had named it',
    [answered('final'), said('/merge a1a1a1a')],
    { pushedAt: minute(9) },
    'approve',
  ],
  ['another commit', [said(`/merge ${OTHER}`)], {}, 'answer'],
  ['a misspelt reason is not posted', [said('/decline too-nwe')], {}, 'held answer'],
  ['a decline that was cut off', [said('/decline'), declined], {}, 'decline'],
  ['a decline that was reopened', [said('/decline'), declined], { closedAt: minute(1) }, ''],
  [
    'a new decline after that',
    [said('/decline'), declined, said('/decline')],
    { closedAt: minute(1) },
    'decline',
  ],
  ['a yes from before a decline', [said('/merge'), kept, declined], { closedAt: minute(2) }, ''],
  ['a kept approval that an app has edited', [{ ...kept, edited: { by: 'helper[bot]' } }], {}, ''],
  [
    'a command on a closed pull request',
    [said('/merge')],
    { state: 'closed', event: { command: { thread: 1, id: 0 } } },
    'answer',
  ],
  ['opens version 1 of an answer', [said('/merge'), ours(stored('command-v1/refused.txt'))], {}, ''],
])('%s', async (_name, posts, fields, expected) => expect(await gist(posts, fields)).toBe(expected))

const ticked = (says, typed) => ({ says, number: 1, head: HEAD, isTicked: true, by: 'ada', typed })
const onDashboard = ({ boxes = [], comments = [], orders = [] }) => ({
  page: {
    dashboard: {
      body: storedCardText({ number: 1, head: HEAD, group: 'call', reasons: [], text: 'Hoe' }),
      boxes,
      issue: { comments: comments.map((post, id) => ({ id, createdAt: minute(1), ...post })) },
    },
    dashboardCommands: orders.map(([at, command]) => ({
      by: 'ada',
      command: { thread: 9, id: 99, at: minute(at) },
      orders: [
        { pull: 2, command: { verb: 'decline' } },
        { pull: 1, command, card: { head: HEAD, offersMerge: true } },
      ],
    })),
  },
})
const afterSettled = (...comments) => onDashboard({ boxes: [ticked('merge')], comments })
const MERGE = { verb: 'merge' }
const MISSPELT = '/merge\nnaem: Hoe'
const SHORT = said('/merge a1a1a1a')
const reworded = (post, from, to) => ({ ...post, body: post.body.replace(from, to) })

test.each([
  ['a command with approvals off', [said('/merge')], { approval: 'off' }, ''],
  ['a review of a closed pull request', [approving('')], { state: 'closed' }, ''],
  ['a stranger’s review', [{ ...approving(''), author: 'eve' }], {}, ''],
  [
    'a review from before a decline, and a stranger’s after it',
    [approving(''), declined, { ...approving(''), author: 'eve' }],
    { closedAt: minute(1) },
    '',
  ],
  ['or its giver’s comment after it', [approving(''), declined, said('Hm.')], { closedAt: minute(1) }, ''],
  ['a yes in a post of another kind', [reworded(accepted, 'mode=word', 'mode=triage')], {}, ''],
  ['a kept yes that is void', [reworded(accepted, 'verdict=merge', 'verdict=human')], {}, ''],
  ['a ruling in a post of another kind', [reworded(prompted, 'mode=triage', 'mode=review')], {}, ''],
  [
    'a refusal in a post of another kind',
    [said('/decline'), reworded(answered('final'), 'mode=command', 'mode=triage')],
    {},
    'decline',
  ],
  [
    'a short name that no post has shown',
    [answered('final', OTHER), SHORT],
    { pushedAt: minute(9) },
    'answer',
  ],
  ['or only a later one', [SHORT, prompted], { pushedAt: minute(9) }, 'approve answer'],
  [
    'or an edited one',
    [{ ...answered('final'), edited: { by: 'ada' } }, SHORT],
    { pushedAt: minute(9) },
    'answer',
  ],
  [
    'a decline in the same second as a yes',
    [said('/merge'), { ...declined, createdAt: minute(0) }],
    { closedAt: minute(0) },
    '',
  ],
  [
    'a kept yes in the same second as a refusal',
    [said(MISSPELT), { ...accepted, createdAt: minute(0) }],
    {},
    'held answer',
  ],
  ['a kept yes after it', [said(MISSPELT), accepted], {}, 'approve answer'],
  [
    'a Decline with a misspelt reason',
    [said('/merge')],
    onDashboard({ boxes: [ticked('decline', 'too-nwe')] }),
    'held',
  ],
  [
    'an earlier amendment on the dashboard',
    [said('Hm.'), said('/merge')],
    onDashboard({ orders: [[0, { ...MERGE, amendment: { name: 'Hoe' } }]] }),
    'amend',
  ],
  [
    'a yes there between two refusals',
    [said(MISSPELT, { createdAt: minute(3) }), approving(AMEND)],
    onDashboard({ orders: [[2, MERGE]] }),
    'held answer',
  ],
  [
    'and one after them',
    [approving(AMEND), said(MISSPELT)],
    onDashboard({ orders: [[2, MERGE]] }),
    'approve answer',
  ],
  [
    'a yes there from before a decline',
    [said('Hm.'), declined],
    { ...onDashboard({ orders: [[0, MERGE]] }), closedAt: minute(1) },
    'answer',
  ],
  [
    'and one after it',
    [declined],
    { ...onDashboard({ orders: [[2, MERGE]] }), closedAt: minute(0) },
    'approve',
  ],
  ['a tick after a no there that came to nothing', [], afterSettled(said('/decline #2 #1')), 'held'],
  ['or after an amendment that did', [], afterSettled(said('/merge #1\nname: Hoe')), 'held'],
  ['unless a plain yes followed', [], afterSettled(said('/decline #1'), said('/merge #1')), 'approve'],
  [
    'which was no stranger’s',
    [],
    afterSettled(said('/decline #1'), said('/merge #1', { author: 'eve' })),
    'held',
  ],
  ['and for this pull request', [], afterSettled(said('/decline #1'), said('/merge #12')), 'held'],
  [
    'a push gets past that amendment',
    [],
    { ...afterSettled(said('/merge #1\nname: Hoe')), pushedAt: minute(2) },
    'approve',
  ],
  ['but not past that no', [], { ...afterSettled(said('/decline #1')), pushedAt: minute(2) }, 'held'],
])('%s', async (_name, posts, fields, expected) => expect(await gist(posts, fields)).toBe(expected))

test('of two amendments, the later one lands', async () => {
  const there = onDashboard({ orders: [[2, { ...MERGE, amendment: { name: 'Urn' } }]] })
  expect((await standing([said(AMEND)], there)).decision.amendment).toEqual({ name: 'Urn' })
})

test('a no on the dashboard that came to nothing outlasts an older yes there', async () => {
  expect(await gist([], onDashboard({ orders: [[0, MERGE]], comments: [said('/decline #1')] }))).toBe('held')
})

test.each([
  [{}, 'approve'],
  [{ head: OTHER }, ''],
  [{ pull: 2 }, ''],
])('with approvals off, a decision with %j is taken for: %s', async (more, expected) => {
  expect(await gist([], { approval: 'off', event: { given: { ...ACCEPT, ...more } } })).toBe(expected)
})

test.each([undefined, new Set([1])])(
  'posts are read unless a listing rules them out',
  async (mayHavePosts) => {
    const posts = async () => [{ ...said('/decline'), kind: 'comment', id: 0, createdAt: minute(0) }]
    const threads = Object.assign(new Threads(), { posts, hasWriteAccess: async () => true })
    const reader = Object.assign(new DecisionReader({ threads }), { mayHavePosts })
    const pull = { number: 1, state: 'open', head: HEAD, labels: [], approvedBy: [] }
    expect(await reader.of(pull, { merge, triage: {} })).toMatchObject({ kind: 'decline' })
  },
)

test('opens version 2 of a kept approval', async () => {
  expect((await standing([kept])).decision).toMatchObject({
    by: 'ada',
    source: 'command-line',
    amendment: { description: 'Digs.' },
  })
})

test('a decline as `too-new` lets the project come back, and one for another reason does not', () => {
  const posts = ['Too-New.', 'spam'].map((reason) => declinePost(merge, { head: HEAD, reason }, false))
  expect(posts.map(readMarker).map(isReturnable)).toEqual([true, false])
})

test('opens a decline that lets the project come back, and one that does not', () => {
  const markers = ['command-v1/may-return.txt', 'word-v1/declined.txt'].map((path) =>
    readMarker(stored(path)),
  )
  expect(markers.map(isReturnable)).toEqual([true, false])
})
