import { describe, expect, test } from 'vitest'
import { commandIn, numberedCommandsIn } from '../../../src/approval/command.js'

const fault = (pattern) => ({ verb: 'faulty', fault: expect.stringMatching(pattern) })
const MERGE = { verb: 'merge' }

describe('on a pull request', () => {
  test.each([
    ['/merge', MERGE],
    ['\uFEFF /Merge \r\n', MERGE],
    ['/merge\nThanks, good find!', MERGE],
    ['/merge\r\n\r\nOn Monday, someone wrote:\r\n> /decline\r\nname: Quoted', MERGE],
    ['/merge\n\nFrom: Ada <ada@example.com>\nSubject: Add Hoe', MERGE],
    ['/merge `ABC1234`', { ...MERGE, commit: 'abc1234' }],
    [
      '/merge\r\nName: Hoe\r\nDescription: Digs: deep.',
      { ...MERGE, amendment: { name: 'Hoe', description: 'Digs: deep.' } },
    ],
    [
      '/merge\n\n- **section:** Tools > Hand\n\nThanks!',
      { ...MERGE, amendment: { section: 'Tools > Hand' } },
    ],
    ['/merge\n```\nfile: MORE.md\n```', { ...MERGE, amendment: { file: 'MORE.md' } }],
    ['/merge\ndescription: `Go` - Digs.', { ...MERGE, amendment: { description: '`Go` - Digs.' } }],
    ['/merge\n> name: Old\n\nname: Hoe', { ...MERGE, amendment: { name: 'Hoe' } }],
    [
      '/decline\n> No ads.\n\nSo say our rules.',
      { verb: 'decline', reason: '> No ads.\n\nSo say our rules.' },
    ],
    ['/decline', { verb: 'decline' }],
    ['/decline too-new \r\n', { verb: 'decline', reason: 'too-new' }],
    ['/decline: defaced\nby ads.\n> quoted', { verb: 'decline', reason: 'defaced\nby ads.' }],
    ['/decline abc1234 too-new', { verb: 'decline', commit: 'abc1234', reason: 'too-new' }],
    ['/decline #12 came first', { verb: 'decline', reason: '#12 came first' }],
  ])('%j is read', (body, command) => expect(commandIn(body)).toEqual(command))

  test.each(['', 'Shall I /merge?', '/mergeable', '/merge-later', '> /merge', '`/merge`', 'Fine.\n/merge'])(
    '%j is no command',
    (body) => expect(commandIn(body)).toBeUndefined(),
  )

  test.each([
    ['/merge once it has a README', /behind \/merge/],
    ['/merge?', /behind \/merge/],
    ['/merge abc1234 if it is green', /behind \/merge/],
    ['/merge abc12', /behind \/merge/],
    ['/merge #12', /dashboard/],
    ['/decline #12 #13', /dashboard/],
    ['/merge\n/decline', /one command/],
    ['/merge\ndescripton: Digs.', /“descripton” cannot.*description/],
    ['/merge\ndescription Digs.', /no amendment/],
    ['/merge\ndescription: Digs, and\nrakes.', /no amendment/],
    ['/merge\nurl: https://example.com/', /link cannot/],
    ['/merge\nname: Hoe\nname: Rake', /twice/],
    ['/merge\nname:', /name is empty/],
    [`/merge\nname: ${'x'.repeat(2001)}`, /longer than/],
  ])('%#: a doubtful yes is a fault', (body, why) => expect(commandIn(body)).toEqual(fault(why)))
})

describe('on the dashboard', () => {
  test('each line is a command, up to the quoted mail', () => {
    const body = '/merge #1, #3 and #4\r\n/merge #5\r\nname: Hoe\r\n/decline #2 #6 too-new\r\n> /merge #7'
    expect(numberedCommandsIn(body)).toEqual([
      { pulls: [1, 3, 4], command: MERGE },
      { pulls: [5], command: { ...MERGE, amendment: { name: 'Hoe' } } },
      { pulls: [2, 6], command: { verb: 'decline', reason: 'too-new' } },
    ])
  })

  test('a quote between commands ends nothing', () => {
    expect(numberedCommandsIn('/merge #1\n> /merge #7\n\n/decline #2').flatMap(({ pulls }) => pulls)).toEqual(
      [1, 2],
    )
  })

  test('a number in the reason names no pull request', () => {
    expect(numberedCommandsIn('/decline #2 the same as #1')).toEqual([
      { pulls: [2], command: { verb: 'decline', reason: 'the same as #1' } },
    ])
  })

  test('a comment that begins otherwise holds none', () =>
    expect(numberedCommandsIn('I would:\n/merge #1')).toEqual([]))

  test.each([
    ['/merge', /names no pull request/],
    ['/merge 12', /names no pull request/],
    ['/merge #1-5', /names no pull request/],
    ['/merge #1 later', /behind \/merge/],
    ['/merge #1 #2\nname: Hoe', /for one pull request/],
  ])('%j is a fault', (body, why) =>
    expect(numberedCommandsIn(body)).toMatchObject([{ command: fault(why) }]),
  )
})
