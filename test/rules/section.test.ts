import { expect, test } from 'vitest'
import { policyOf } from '../../src/policy/policy.js'
import { LINE, ruleUnderTest } from '../support/judge.js'
import { entryLine, sampleList } from '../support/sample-list.js'

const { answer, row } = ruleUnderTest('section')
const AWL = entryLine('Awl')
const under = (heading, entries = '3 entries') => ['pass', `under “${heading}”, which holds ${entries}`]
const TWO_LEVELS = sampleList.replace('## Irrigation', '## Outdoors\n\n### Irrigation')
const ABOVE = ['rework', 'the entry stands above the first category']
const HIDDEN = ['rework', 'the entry is inside code, a comment or raw HTML']
const after = (text) => ({ list: `${text}\n${AWL}\n`, anchor: '[Awl]' })

test.each([
  ['a category', {}, under('Irrigation')],
  ['the lower of two levels', { list: TWO_LEVELS }, under('Irrigation')],
  [
    'the first child of its neighbour',
    { line: `  ${LINE}` },
    ['human', 'the entry is nested under an item that has no entries under it yet'],
  ],
  [
    'among children that are there',
    { ...after(`## Tools\n- Hand tools\n  ${entryLine('Hoe')}`), anchor: '[Hoe]', line: `  ${LINE}` },
    under('Tools', '2 entries'),
  ],
  [
    'in contents that give full addresses',
    {
      list: `## Overview\n- [Hand tools](https://example.com/list#hand-tools)\n## Hand tools\n${AWL}\n`,
      anchor: '- [Hand',
    },
    ['rework', '“Overview” holds no entries of its own'],
  ],
  [
    'beside a link to a part of another page',
    { list: '## Hoe\n- [Hoe](https://example.com/hoe#readme)\n', anchor: '- [Hoe]' },
    under('Hoe', '1 entry'),
  ],
  ['an underlined heading with markup', after('The *Tools*\n---'), under('The Tools', '1 entry')],
  ['an HTML heading', after('## Contents\n\n<H2 align="center"> Tools </H2>\n'), under('Tools', '1 entry')],
  [
    'a list with a title and no categories',
    after('# Tools\n\nSee [us](https://example.com).\n'),
    under('Tools', '1 entry'),
  ],
  [
    'a first heading of the second level',
    { list: `## Tools\n${AWL}\n## More\n${entryLine('Hoe')}\n`, anchor: '[Awl]' },
    under('Tools', '1 entry'),
  ],
  [
    'a later heading of the first level',
    after(`# List\n## Seeds\n${entryLine('Hoe')}\n# Tools`),
    under('Tools', '1 entry'),
  ],
  [
    'a category with HTML in its code',
    after('## Tools\n\n```\n<h2>Other</h2>\n```\n'),
    under('Tools', '1 entry'),
  ],
  ['a category named like housekeeping', after('## License Servers'), under('License Servers', '1 entry')],
  [
    'a category that is half housekeeping',
    after('## Credits and Loans'),
    under('Credits and Loans', '1 entry'),
  ],
  ['a category one level below the contents', after('## Index\n### Tools'), under('Tools', '1 entry')],
  [
    'a heading below the sponsors',
    after('## Sponsors\n### Gold'),
    ['rework', '“Sponsors” is not a category'],
  ],
  ['another one', after('## Search Index'), under('Search Index', '1 entry')],
  ['after a closed comment', after('## Tools\n\n<div><!-- a -->\n'), under('Tools', '1 entry')],
  [
    'after a comment that a later block closes',
    after('## Tools\n\n<div><!--\n\n## Old\n\n</div>--><h3>New</h3>\n'),
    under('New', '1 entry'),
  ],
  ['above every heading', { head: `${LINE}\n\n${sampleList}` }, ABOVE],
  ['under the title', { line: `\n${LINE}`, anchor: '> Tools' }, ABOVE],
  [
    'among links under the title',
    { list: sampleList.replace('> Tools', `${AWL}\n\n> Tools`), anchor: '[Awl]' },
    ABOVE,
  ],
  [
    'between two levels',
    { list: TWO_LEVELS, line: `\n${LINE}`, anchor: '## Outdoors' },
    ['rework', '“Outdoors” holds no entries of its own'],
  ],
  [
    'among links within the repository',
    { list: '## Pages\n- [Rules](docs/https://x.md)\n- Label\n', anchor: '[Rules]' },
    ['rework', '“Pages” holds no entries of its own'],
  ],
  ['in the contents', { anchor: '[Sensors]' }, ['rework', '“Contents” is not a category']],
  ['under the licence', { head: `${sampleList}\n${LINE}\n` }, ['rework', '“License” is not a category']],
  [
    'in a list of its own',
    { line: LINE.replace('-', '*'), anchor: '[Trickle]' },
    ['rework', 'the entry stands apart from those of “Irrigation”'],
  ],
  [
    'under a heading of its own',
    { line: `\n## Offers\n\n${LINE}`, anchor: '[Trickle]' },
    ['human', '“Offers” is a new heading'],
  ],
  ['in a fence', { anchor: '- [Name]' }, HIDDEN],
  ['in indented code', { ...after('## Tools\n\n    code'), anchor: 'code', line: `    ${LINE}` }, HIDDEN],
  ['in a comment', { list: `## Tools\n<!--\n${AWL}\n-->\n`, anchor: '[Awl]' }, HIDDEN],
  ['in a comment that only a browser sees', after('## Tools\n\n<div><!--\n\n<p>\n'), HIDDEN],
  [
    'in a comment that the base has opened since',
    { tip: sampleList.replace('## Irrigation', '<!--\n## Irrigation') },
    HIDDEN,
  ],
])('%s', async (_name, given, expected) => {
  expect(await answer(given)).toEqual(expected)
})

test.each([
  ...[
    'Table of Contents',
    'Index',
    'TOC',
    '📜 Licence',
    'Contribute',
    'Contributing',
    'Contribution',
    'Contributions',
  ],
  ...[
    'Contributors',
    'How to contribute?',
    'Sponsor',
    'Sponsors',
    'Acknowledgments',
    'Acknowledgements',
    'Footnotes',
    'License and copyright',
    'Sponsors & Backers',
  ],
])('“%s” is no category, even with links in it', async (heading) => {
  expect(await answer(after(`## ${heading}`))).toEqual(['rework', `“${heading}” is not a category`])
})

test.each([
  ...[
    'Gold Sponsors',
    ':heart: Our sponsors (2026)',
    'Special Thanks',
    'Thanks to Acme, Inc.',
    'Sponsored by Acme',
    'This list is sponsored by:',
    'Proudly sponsored by',
    'Our Partners & Friends',
    'Sponsor this project',
  ],
  ...[
    'Sponsored',
    'Partners',
    'Unterstützer',
    'Remerciements',
    'Patrocinadores del proyecto',
    'Спонсоры',
    '特别鸣谢',
  ],
  ...[
    '赞助商',
    'スポンサー',
    '후원자',
    'Inhaltsverzeichnis',
    'Table des matières',
    'Índice',
    'Зміст',
    '目录',
    '목차',
    'Mục lục',
  ],
])('“%s” is no category either', async (heading) => {
  expect(await row(after(`## ${heading}`))).toMatchObject({ parts: [{ code: 'noCategory' }] })
})

test.each([
  'Sponsorship tools',
  'Sponsor Management',
  'Thanksgiving',
  'Content',
  'Design Partners',
  '赞助工具',
  '🌱',
])('“%s” is a category', async (heading) => {
  expect(await answer(after(`## ${heading}`))).toEqual(under(heading, '1 entry'))
})

const HOE = entryLine('Hoe')

test.each([
  '**Sponsors**\n',
  '__Sponsors__\nThey keep us going.\n',
  '**Sponsors**\n\nThey keep us going.\n',
  'Sponsors:\n',
  '> **Sponsors**\n',
  `**Sponsors**\n\n**Gold**\n\n${entryLine('Adze')}\n\n**Silver**\n`,
  '<p align="center">\n  <b>Sponsors</b>\n</p>\n',
  '<details>\n<summary>Sponsors</summary>\n',
  '<details><summary><b>Sponsors</b></summary>\n\n### Gold\n',
  '<details>\n\n<summary>\nSponsors\n</summary>\n',
  '<h3 align="center">\n  Sponsors\n</h3>\n',
])('sponsors under %j are no part of the category above', async (label) => {
  const [verdict, saw] = await answer(after(`## Tools\n\n${HOE}\n\n${label}`))
  expect([verdict, saw]).toEqual(['rework', expect.stringMatching(/^“Sponsors:?” is not a category$/)])
})

test('nor are those under a plain item', async () => {
  const list = `## Tools\n\n${HOE}\n- Sponsors\n  ${AWL}\n`
  expect(await answer({ list, anchor: '[Awl]', line: `  ${LINE}` })).toEqual([
    'rework',
    '“Sponsors” is not a category',
  ])
})

test.each([
  '**Editors**\n',
  `**Sponsors**\n\n${HOE}\n\n**Editors**\n`,
  '**Sponsors**\n\n### Editors\n',
  `<details><summary>Sponsors</summary>\n\n**Thanks**\n\n${HOE}\n\n</details>\n`,
  'Tools that need no **sponsors**\n',
])('entries below %j are in a category', async (text) => {
  expect(await row(after(`## Tools\n\n${text}`))).toMatchObject({ status: 'pass' })
})

test.each([
  ':moneybag: Commercial',
  '💰 COMMERCIAL :+1::moneybag:',
  '<img src="a.png"> Commercial [↑](#top)',
])('the policy’s “Commercial” fits “%s”', async (heading) => {
  const policy = policyOf([{ sections: { Commercial: { 'needs-person': true } } }])
  expect(await row({ ...after(`## ${heading}`), policy })).toMatchObject({ parts: [{ code: 'needsPerson' }] })
})

test('a section can be kept for a person, with the sections below it', async () => {
  const policy = policyOf([{ rules: { section: 'off' }, sections: { outdoors: { 'needs-person': true } } }])
  expect(await answer({ list: TWO_LEVELS, policy })).toEqual([
    'human',
    'the policy keeps “Irrigation” for a person',
  ])
  expect(await answer({ list: TWO_LEVELS, policy, anchor: '[Almanac]' })).toEqual(['skipped', 'off'])
})
