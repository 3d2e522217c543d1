import { expect, test } from 'vitest'
import { whoAsksForChanges } from '../../../src/judge/requests.js'
import { composePost } from '../../../src/report/post.js'

const [HEAD, OLDER] = ['a', 'b'].map((digit) => digit.repeat(40))

const byHand = (state, author = 'ada') => ({ author, state, body: 'Hm.' })
const REQUEST = byHand('CHANGES_REQUESTED')
/** Listkeeper's own, with Ada's token. */
const posted = (asked, { state = 'CHANGES_REQUESTED', ...marker } = {}) => ({
  author: 'ada',
  state,
  body: composePost(
    'rules',
    { mode: 'triage', verdict: 'rework', key: 'k', head: HEAD, data: { asked }, ...marker },
    [],
  ),
})
const FORMAT = posted(['format'])

test.each([
  ['a request by hand', [REQUEST], true],
  ['one that the posts do not show', [], true],
  ['one that rests on the rules', [FORMAT], false],
  ['the same, behind one by hand', [REQUEST, FORMAT], true],
  ['and a mere comment between them', [REQUEST, byHand('COMMENTED'), FORMAT], true],
  ['and an approval between them', [REQUEST, byHand('APPROVED'), FORMAT], false],
  ['and a dismissed one between them', [REQUEST, byHand('DISMISSED'), FORMAT], false],
  ['and another person’s approval between them', [REQUEST, byHand('APPROVED', 'bo'), FORMAT], true],
  ['one of ours that was dismissed', [posted(['format'], { state: 'DISMISSED' })], true],
  ['a maintainer’s answer, at any commit', [posted(['answer'], { head: OLDER }), FORMAT], true],
  ['a failed run', [posted(['format', 'run'])], true],
  ['a review of the code in triage', [posted(['review'])], true],
  ['one in review mode', [posted([], { mode: 'review' })], true],
  ['a failed run of an older commit', [posted(['run'], { head: OLDER })], false],
  ['a failed run that was dismissed', [posted(['run'], { state: 'DISMISSED' }), FORMAT], false],
  ['a row that is only named like those', [posted(['reviews', 'dry-run'])], false],
])('%s', (_title, posts, holds) => {
  expect(whoAsksForChanges({ head: HEAD, changesRequestedBy: ['ada'] }, posts)).toEqual(holds ? ['ada'] : [])
})

test('a caller that weighs our posts itself hears only of those by hand', () => {
  const pull = { head: HEAD, changesRequestedBy: ['ada'] }
  expect(whoAsksForChanges(pull, [posted(['run'])], true)).toEqual([])
  expect(whoAsksForChanges(pull, [REQUEST, posted(['run'])], true)).toEqual(['ada'])
})
