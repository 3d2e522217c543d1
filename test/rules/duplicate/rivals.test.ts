import { describe, expect, test } from 'vitest'
import { Unavailable } from '../../../rules/model/facts.js'
import { daysAgo } from '../../support/fake-facts.js'
import { HOSTED, judge, LINE, REPOSITORY, ruleUnderTest, SITE } from '../../support/judge.js'
import { entryLine } from '../../support/sample-list.js'

const { answer, row } = ruleUnderTest('duplicate')
const twin = (fields) => ({ pulls: [{ lines: ['No link here.', LINE], ...fields }] })
const closed = (days, byAuthor = false) => ({ closed: { at: daysAgo(days), byAuthor } })
const free = (read, skipped = 0) => [
  'pass',
  `not among 9 entries; other pull requests: ${read} read, ${skipped} skipped`,
]
const held = (state, number = 100) => [
  'human',
  `pull request ${number}, which ${state}, adds “${REPOSITORY}” too`,
]
const OLDEST = { options: { twins: 'oldest-wins' } }

test.each([
  ['an open twin', twin({}), held('is open')],
  ['a later open twin', twin({ createdAt: daysAgo(1) }), held('is open')],
  ['a twin in a table row', twin({ lines: [`| [Drip](${REPOSITORY}) | Waters |`] }), held('is open')],
  [
    'a namesake',
    twin({ lines: [entryLine('DRIPLINE', { url: SITE })] }),
    ['human', 'pull request 100, which is open, adds the name “Dripline” too'],
  ],
  [
    'a twin under an old name',
    {
      ...twin({ lines: [entryLine('Old')] }),
      repositories: { 'seedlings/old': { name: 'seedlings/dripline' } },
    },
    held('is open'),
  ],
  ['one turned down 90 days ago', twin(closed(90)), held('was closed without a merge')],
  ['one turned down earlier', twin(closed(90.1)), free(0)],
  [
    'one turned down outside a shorter window',
    { ...twin(closed(8)), options: { 'closed-days': 7 } },
    free(0),
  ],
  ['one that its author withdrew', twin(closed(1, true)), free(0)],
  ['this very pull request', twin({ number: 7 }), free(0)],
  ['another project', twin({ lines: [entryLine('Dripline Pro')] }), free(1)],
  ['oldest-wins, a later twin', { ...OLDEST, ...twin({ createdAt: daysAgo(1), number: 3 }) }, free(0)],
  ['oldest-wins, an earlier twin', { ...OLDEST, ...twin({}) }, held('is open')],
  [
    'oldest-wins, the same second and a higher number',
    { ...OLDEST, ...twin({ createdAt: daysAgo(2) }) },
    free(0),
  ],
  [
    'oldest-wins, the same second and a lower number',
    { ...OLDEST, ...twin({ createdAt: daysAgo(2), number: 6 }) },
    held('is open', 6),
  ],
  [
    'oldest-wins, an earlier one turned down',
    { ...OLDEST, ...twin(closed(0)) },
    held('was closed without a merge'),
  ],
  ['oldest-wins, from a working tree', { ...OLDEST, ...twin({}), pull: null }, held('is open')],
  [
    'a diff that cannot be read',
    twin({ lines: new Unavailable('too large') }),
    ['unknown', 'pull request 100 could not be read: too large'],
  ],
  ['a twin in HTML', twin({ lines: [`- <a href="${REPOSITORY}">Drip</a>`] }), held('is open')],
  [
    'a closed one that can never be read',
    twin({ lines: new Unavailable('too large', true), ...closed(1) }),
    free(0, 1),
  ],
  [
    'a closed one that cannot be read today',
    twin({ lines: new Unavailable('down'), ...closed(1) }),
    ['unknown', expect.any(String)],
  ],
  ['a listing that cannot be had', { pulls: new Unavailable('down') }, ['unknown', 'down']],
  [
    'a twin beside an unreadable diff',
    { pulls: [{ lines: [LINE] }, { lines: new Unavailable('down') }] },
    held('is open'),
  ],
])('%s', async (_name, given, expected) => {
  expect(await answer(given)).toEqual(expected)
})

test('names three unreadable pull requests at most, and says if waiting helps', async () => {
  const pulls = [false, true, false, false].map((lasting) => ({ lines: new Unavailable('down', lasting) }))
  const { saw, lasting } = await row({ pulls })
  expect([saw.match(/\d+/g), lasting]).toEqual([['100', '101', '102'], true])
})

test('an error that is no missing fact ends the run', async () => {
  await expect(judge(twin({ lines: new Error('The budget is spent') }))).rejects.toThrow('spent')
})

describe('which diffs are read', () => {
  const OTHER = 'https://github.com/toolshed/hoe'
  const TEMPLATE = 'Run https://github.com/lint/checker first.'
  const other = (fields, more = {}) =>
    answer({
      line: HOSTED.replace('[Dripline]', '[Soak/Hose Kit]'),
      pull: { templates: [TEMPLATE] },
      pulls: [{ lines: [], ...fields }],
      ...more,
    })

  test.each([
    ...[
      'Add Hoe',
      ' add hoe-2 to Tools ',
      'Added `Hoe`.',
      'Adding Hoe - a digger',
      'docs(list): add Hoe (Go)',
      'feat:Adds "Hoe"',
    ].map((title) => ({ title })),
    ...['Add:  Hoe, a digger', 'Add [Hoe]  under Tools', 'Add Newton', 'Add Hoetool', 'Add H2'].map(
      (title) => ({ title }),
    ),
    { body: `It is at ${OTHER}.` },
    { body: `${TEMPLATE} HTTP://www.github.com/toolshed/hoe` },
    { title: OTHER },
  ])('skips %j', async (fields) => {
    expect(await other(fields)).toEqual(free(0, 1))
  })

  test.each([
    ...[
      'Update README.md',
      'Add',
      'Add a new Tool',
      'Add API',
      'Add Tools',
      'Add README.md',
      'Add README',
      'Add 22',
      'Add digger',
    ].map((title) => ({ title })),
    ...['Add Python Digger', 'Add Hoe and Rake', 'Do not add Hoe', 'Add Hose-Kit', 'Add DRIPLINE'].map(
      (title) => ({ title }),
    ),
    { title: 'Add Waters' },
    { title: 'Add Hoe', additions: 2 },
    { title: 'Add Hoe', additions: 0 },
    { title: 'Add Hoe', body: 'Also known as hose kit.' },
    { title: 'Add Hoe', body: `See ${SITE}` },
    { body: TEMPLATE },
    { body: `<!-- ${OTHER} -->` },
    { body: 'Read https://github.com/Example/awesome-list/blob/main/contributing.md' },
    { body: 'Like https://github.com/loamlabs/trickle, but better.' },
    { body: 'Paid for by https://github.com/sponsors/someone' },
  ])('reads %j', async (fields) => {
    expect(await other(fields)).toEqual(free(1))
  })

  test('reads one that names our repository, where the entry has another name', async () => {
    expect(await other({ title: 'Add Hoe', body: 'Once called dripline.' })).toEqual(free(1))
  })

  test('reads all of them when told to', async () => {
    expect(await other({ title: 'Add Hoe' }, { options: { 'read-diffs': 'all' } })).toEqual(free(1))
  })
})
