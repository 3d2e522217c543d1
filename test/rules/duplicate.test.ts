// The entry against the list. Other pull requests are in duplicate/rivals.test.ts.
import { describe, expect, test } from 'vitest'
import { NotChecked, Unavailable } from '../../rules/model/facts.js'
import { judge, REPOSITORY, ruleUnderTest, SITE } from '../support/judge.js'
import { entryLine, insertAfter, sampleList } from '../support/sample-list.js'

const { answer, row } = ruleUnderTest('duplicate')
const TRICKLE = 'https://github.com/loamlabs/trickle'
const at = (url) => ({ line: `- [Dripline](${url}) - Waters.` })
const named = (name) => ({ line: `- [${name}](${REPOSITORY}) - Waters.` })
const holding = (line) => ({ list: insertAfter(sampleList, '[Sundial]', line) })
const inTable = (row) => holding(`\n| A | B |\n|-|-|\n${row}`)
const free = (entries = 9) => ['pass', `not among ${entries} entries; other pull requests: 0 read, 0 skipped`]
const listed = (what, name, line) => `${what} is in the list already, in “${name}” on line ${line}`
const DROP = ': drop that link from the entry’s description'
const MENTIONS_TRICKLE = { line: `- [Dripline](${REPOSITORY}) - Like [Trickle](${TRICKLE}).` }
const MENTIONED = holding(`- [Hoe](${SITE}) - Goes with [it](${REPOSITORY}).`)

test.each([
  ['a new project', {}, free()],
  ['a longer name', named('Trickle Pro'), free()],
  ['a longer repository', at(`${TRICKLE}-pro`), free()],
  ['a name in the contents', named('Planning'), free()],
  ['a name in a code block', named('Name'), free()],
  ['another page of a listed site', at('https://plotter.example.com/?tool=2'), free()],
  [
    'a project that is commented out',
    holding(`\n<!--\n${entryLine('Dripline')} <a href="${REPOSITORY}">\n-->`),
    free(),
  ],
  [
    'a shared badge',
    {
      ...holding(`${entryLine('Hoe')} [![a](${SITE}a)](${SITE})`),
      line: `${entryLine('Dripline')} [![a](${SITE}a)](${SITE})`,
    },
    free(10),
  ],
  [
    'a mention of a folder of a listed repository',
    { line: `- [D](${SITE}) - Like [it](${TRICKLE}/wiki).` },
    free(),
  ],
  [
    'a repository whose folder an entry mentions',
    holding(`- [Hoe](${SITE}) - See [it](${REPOSITORY}/wiki).`),
    free(10),
  ],

  [
    'a listed repository',
    at('http://www.github.com/LoamLabs/Trickle.git#readme'),
    ['close', listed('“http://www.github.com/LoamLabs/Trickle.git#readme”', 'Trickle', 15)],
  ],
  [
    'one behind a listed GitHub link',
    at('https://github.com/hedgerow/plotter'),
    ['close', listed('“https://github.com/hedgerow/plotter”', 'Plotter', 20)],
  ],
  [
    'a listed one behind our GitHub link',
    { line: `- [D](${SITE}) - Waters. [GitHub](${TRICKLE})` },
    ['close', listed(`“${TRICKLE}”`, 'Trickle', 15)],
  ],
  [
    'a listed site',
    at('https://plotter.example.com/'),
    ['close', listed('“https://plotter.example.com/”', 'Plotter', 20)],
  ],
  [
    'name and URL together',
    { line: `- [Trickle](${TRICKLE}) - Waters.` },
    ['close', listed(`“${TRICKLE}”`, 'Trickle', 15)],
  ],
  [
    'one listed by reference',
    holding(`- [Hoe][h] - Digs.\n\n[h]: ${REPOSITORY}`),
    ['close', listed(`“${REPOSITORY}”`, 'Hoe', 28)],
  ],
  [
    'one listed over two lines',
    holding(`- [Hoe](${SITE}) - Digs.\n  [GitHub](${REPOSITORY})`),
    ['close', listed(`“${REPOSITORY}”`, 'Hoe', 28)],
  ],
  [
    'one listed in a table',
    inTable(`| [Hoe](${REPOSITORY}) | Digs |`),
    ['close', listed(`“${REPOSITORY}”`, 'Hoe', 31)],
  ],
  [
    'one listed since the branch began',
    { tip: holding(entryLine('Hoe', { url: REPOSITORY })).list },
    ['close', listed(`“${REPOSITORY}”`, 'Hoe', 28)],
  ],
  [
    'one listed at the same spot since',
    { tip: insertAfter(sampleList, '[Dewpoint]', entryLine('Dripline')) },
    ['close', listed(`“${REPOSITORY}”`, 'Dripline', 14)],
  ],
  [
    'a folder of a listed repository',
    at(`${TRICKLE}/tree/main/pump`),
    ['human', listed('another part of loamlabs/trickle', 'Trickle', 15)],
  ],
  ...['TRICKLE', '*Tric*`kle`', ' Tric\u200bkle ', 'Тriсklе', 'Ｔrickle'].map((name) => [
    `the name ${name}`,
    named(name),
    ['human', expect.stringMatching(/^the name “.+” is in the list already, in “Trickle” on line 15$/)],
  ]),
  [
    'a listed project in our text',
    MENTIONS_TRICKLE,
    ['rework', listed(`“${TRICKLE}”`, 'Trickle', 15) + DROP],
  ],
  [
    'a link that both texts hold',
    { ...MENTIONED, line: `- [D](${SITE}d) - Like [it](${REPOSITORY}).` },
    ['rework', listed(`“${REPOSITORY}”`, 'Hoe', 28) + DROP],
  ],
  ["our project in another's text", MENTIONED, ['human', listed(`“${REPOSITORY}”`, 'Hoe', 28)]],
  [
    'our project in a paragraph',
    holding(`\nSee also ${REPOSITORY}.`),
    ['human', `“${REPOSITORY}” is in the list already, on line 29`],
  ],
  [
    'our project in a quoted list',
    holding(`\n> ${entryLine('Dripline')}`),
    ['human', `“${REPOSITORY}” is in the list already, on line 29`],
  ],
  [
    'our project in raw HTML',
    holding(`\n<p><A HREF = '${REPOSITORY}'>x</a></p>`),
    ['human', `“${REPOSITORY}” is in the list already, on line 29`],
  ],
  [
    "our project in an item's HTML",
    holding(`- <a href=${REPOSITORY}>x</a>`),
    ['close', `“${REPOSITORY}” is in the list already, on line 28`],
  ],

  [
    'one listed before a plain link',
    holding(
      `- [*Hoe*](${REPOSITORY}) and [Rake](${SITE}) with a long handle, for the beds that are hard to reach.`,
    ),
    ['close', listed(`“${REPOSITORY}”`, 'Hoe', 28)],
  ],
  ...['_Dripline_', '__Dripline__'].map((name) => [
    `a name listed as ${name}`,
    holding(`- [${name}](${SITE}) - Digs.`),
    ['human', listed('the name “Dripline”', 'Dripline', 28)],
  ]),
  [
    'a name listed in bold in a table',
    inTable(`| **[Dripline](${SITE})** | Digs |`),
    ['human', listed('the name “Dripline”', 'Dripline', 31)],
  ],
  [
    "our project in a row's HTML",
    inTable(`| <a href="${REPOSITORY}">Hoe</a> | Digs |`),
    ['close', `“${REPOSITORY}” is in the list already, on line 31`],
  ],
  [
    'the gravest of what one entry shares',
    {
      ...holding(`- [Dripline](${SITE}) - Like [it](${SITE}a). [GitHub](${REPOSITORY})`),
      line: `- [Dripline](${REPOSITORY}) - Like [it](${SITE}) and [that](${SITE}a).`,
    },
    ['close', listed(`“${REPOSITORY}”`, 'Dripline', 28)],
  ],
  [
    'our project as a heading',
    holding(`### [Hoe](${REPOSITORY})`),
    ['close', `“${REPOSITORY}” is in the list already, on line 28`],
  ],
  [
    'our project as a logo',
    { ...holding(`- [![Hoe](${SITE})](${REPOSITORY}) Digs.`), options: { 'description-links': false } },
    ['close', `“${REPOSITORY}” is in the list already, on line 28`],
  ],
  [
    "our project in an entry's HTML",
    holding(`${entryLine('Hoe')} <a href="${REPOSITORY}">x</a>`),
    ['human', `“${REPOSITORY}” is in the list already, on line 28`],
  ],

  ['names: false, a name', { ...named('Trickle'), options: { names: false } }, free()],
  ['names: false, a URL', { ...at(TRICKLE), options: { names: false } }, ['close', expect.any(String)]],
  [
    'description-links: false, ours',
    { ...MENTIONS_TRICKLE, options: { 'description-links': false } },
    free(),
  ],
  ['description-links: false, theirs', { ...MENTIONED, options: { 'description-links': false } }, free(10)],
  [
    'description-links: false, an own link',
    { ...at('https://github.com/hedgerow/plotter'), options: { 'description-links': false } },
    ['close', expect.any(String)],
  ],
])('%s', async (_name, given, expected) => {
  expect(await answer(given)).toEqual(expected)
})

test('states what it compares', async () => {
  expect((await row({ options: { names: false, 'closed-days': 1 } })).required).toBe(
    'no URL of the entry is in the list, in another open pull request, or in one turned down within 1 day',
  )
})

describe('renames', () => {
  const renames = (pairs) => ({
    repositories: Object.fromEntries(Object.entries(pairs).map(([old, name]) => [old, { name }])),
  })

  test.each([
    ['an old name of a listed repository', renames({ 'seedlings/dripline': 'LoamLabs/Trickle' })],
    [
      'the new name after a rename',
      { ...at('https://github.com/loamlabs/drip'), ...renames({ 'loamlabs/trickle': 'loamlabs/drip' }) },
    ],
    [
      'the new name after a transfer',
      { ...at('https://github.com/new/trickle'), ...renames({ 'loamlabs/trickle': 'new/trickle' }) },
    ],
    [
      'one old name beside another',
      renames({ 'seedlings/dripline': 'new/trickle', 'loamlabs/trickle': 'new/trickle' }),
    ],
    [
      'an old name beside a second, unchanged repository',
      {
        line: `- [D](${REPOSITORY}) - Waters. [GitHub](https://github.com/other/pump)`,
        ...renames({ 'seedlings/dripline': 'new/trickle', 'loamlabs/trickle': 'new/trickle' }),
      },
    ],
  ])('%s is the same repository', async (_name, given) => {
    expect(await answer(given)).toEqual(['close', expect.stringContaining('in “Trickle” on line 15')])
  })

  test('a folder keeps its place through a rename', async () => {
    const given = {
      ...at(`${REPOSITORY}/tree/main/pump`),
      ...renames({ 'seedlings/dripline': 'loamlabs/trickle' }),
    }
    expect(await answer(given)).toEqual(['human', listed('another part of loamlabs/trickle', 'Trickle', 15)])
  })

  test('a rename to an unlisted name, or a repository that is gone, holds nothing', async () => {
    expect(await answer(renames({ 'seedlings/dripline': 'new/drip' }))).toEqual(free())
    expect(await answer({ repositories: { 'seedlings/dripline': null } })).toEqual(free())
  })

  test('after the neighbours, one look-up asks about namesakes first, then the likeliest of the same owner', async () => {
    const others = Array.from({ length: 60 }, (_, n) => entryLine(`Watering Can ${n}`))
    const lines = [
      ...others,
      entryLine('Drip'),
      entryLine('Driplin'),
      entryLine('X', { url: 'https://github.com/old/dripline' }),
    ]
    const { asked } = await judge({
      ...holding(lines.join('\n')),
      repositories: { 'seedlings/dripline': { name: 'Seedlings/Dripline' } },
    })
    const names = asked.repositories.slice(asked.repositories.indexOf('old/dripline') - 1)
    expect(new Set(names).size).toBe(51)
    expect(names.slice(0, 4)).toEqual([
      'seedlings/dripline',
      'old/dripline',
      'seedlings/driplin',
      'seedlings/drip',
    ])
  })

  test('nothing is looked up for a site, or for a project that is plainly listed', async () => {
    expect((await judge(at(SITE))).asked.repositories).toEqual([])
    expect((await judge({ ...at(TRICKLE), rules: { activity: 'off' } })).asked.repositories).toEqual([])
  })

  test('a look-up that fails is unknown', async () => {
    expect(await answer({ repositories: { 'seedlings/dripline': new Unavailable('down') } })).toEqual([
      'unknown',
      'down',
    ])
  })
})

test('without the network, the list is still searched', async () => {
  const pulls = new NotChecked('offline')
  expect(await answer({ pulls })).toEqual(['pass', 'not among 9 entries; offline'])
  expect((await answer({ pulls, ...named('Trickle') }))[0]).toBe('human')
})
