// What a new page keeps of the old one's boxes.
import { expect, test } from 'vitest'
import { carriedOver } from '../../../src/approval/dashboard.js'

const [HEAD, OLDER] = ['a', 'b'].map((digit) => digit.repeat(40))
const BOX = { says: 'merge', number: 1, head: HEAD }
const ticked = (more) => ({ ...BOX, isTicked: true, by: 'ada', ...more })
const UNTICKED = { ...BOX, isTicked: false }

test.each([
  ['a tick', [ticked()], ticked()],
  ['one beside that for an older commit', [ticked({ head: OLDER }), ticked()], ticked()],
  ['none from the other box', [ticked({ says: 'decline' })], UNTICKED],
  ['none from another pull request', [ticked({ number: 2 })], UNTICKED],
  [
    'none from an older commit',
    [ticked({ head: OLDER })],
    { ...UNTICKED, note: expect.stringMatching(/pushed/) },
  ],
  ['and no note where that had none', [{ ...UNTICKED, head: OLDER }], UNTICKED],
])('keeps %s', (_title, boxes, expected) => expect(carriedOver(BOX, { boxes })).toEqual(expected))
