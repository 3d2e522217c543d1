import { expect, test } from 'vitest'
import { learnt, linesOf, linkAt, nameAt, plainAt } from './made-up-lists.js'

const site = (label, at) => `[${label}](https://example.com/${label.replace(' ', '-')}/${at})`

test.each([
  ['the usual form', plainAt, { bullet: '-', separator: ' - ', punctuation: 'required', capital: true }],
  ['stars and no period', (at) => `* ${linkAt(at)} - grows things`, { bullet: '*', punctuation: 'never' }],
  ['numbers', (at) => `${at + 1}. ${linkAt(at)} - Grows.`, { bullet: '1.' }],
  ['a colon', (at) => `- ${linkAt(at)}: Grows.`, { separator: ': ' }],
  ['a space alone', (at) => `- ${linkAt(at)} Grows.`, { separator: ' ' }],
  [
    'two dashes in use',
    (at) => `- ${linkAt(at)} ${at % 3 ? '—' : '-'} Grows.`,
    { separator: [' — ', ' - '] },
  ],
  ['bold names', (at) => `- **${linkAt(at)}** - Grows.`, { 'bold-name': 'required' }],
  [
    'emoji beside names',
    (at) => `- ${at % 2 ? '⭐ ' : ''}${linkAt(at)} 🌱 - Grows.`,
    { emoji: true, separator: ' - ' },
  ],
  ['no descriptions', (at) => `- ${linkAt(at)}`, { description: 'optional' }],
  ['a period at will', (at) => `- ${linkAt(at)} - Grows${at % 2 ? '.' : ''}`, { punctuation: 'optional' }],
  [
    'an ellipsis',
    (at) => `- ${linkAt(at)} - Grows${at % 9 ? '.' : '…'}`,
    { 'punctuation-marks': ['.', '…'] },
  ],
  ['Chinese stops', (at) => `- ${linkAt(at)} - 园艺工具。`, { 'punctuation-marks': ['。'] }],
  ['nesting by tabs', (at) => `${at % 4 ? '\t' : ''}${plainAt(at)}`, { nested: true }],
  ['tags', (at) => `- ${linkAt(at)} - \`Go\` \`C\` - Grows.`, { tags: 'required' }],
  [
    'bracketed links and licence tags',
    (at) => `${plainAt(at)} (${site('Demo', at)}, ${site('Source Code', at)}) \`MIT\` \`Go\``,
    { 'trailing-links': ['GitHub', 'Demo', 'Source Code'], 'trailing-brackets': true, 'trailing-tags': true },
  ],
  ['labels of all kinds', (at) => `${plainAt(at)} ${site(nameAt(at), at)}`, { 'trailing-links': 'any' }],
  [
    'a package link and a badge',
    (at) => `- ${linkAt(at)} [${site('pkg', at)}] - Grows. ![ci](https://badges.example.org/${at}.svg)`,
    { 'name-links': ['example.com'], badges: ['badges.example.org'] },
  ],
  [
    'several badges in one link',
    (at) =>
      `${plainAt(at)} [![a](https://badges.example.org/a.svg) ![b](https://badges.example.org/b.svg)](https://example.com/${at})`,
    { badges: ['badges.example.org'] },
  ],
  [
    'authors, and notes in brackets',
    (at) =>
      `* ${linkAt(at)}${[' - Ann Lee', ' - Ann Lee, et al.', '', ' - Bo Li, et al.'][at % 4]}${at % 3 ? ' (PDF) (CC BY)' : ''}`,
    {
      separator: ' - ',
      punctuation: 'never',
      abbreviations: ['et al.'],
      notes: true,
      description: 'optional',
    },
  ],
  [
    'a licence behind the period',
    (at) => `${plainAt(at)}${at % 15 ? ' [MIT]' : ''}`,
    { notes: true, punctuation: 'required' },
  ],
  [
    'a dash behind a link',
    (at) => (at ? plainAt(at) : `- ${linkAt(at)} - Works with ${site('Pump', at)} - at once.`),
    { 'dash-after-link': true },
  ],
  [
    'a tag before the name',
    (at) => `- ${at % 4 ? '' : '`Go` '}${linkAt(at)} - Grows.`,
    { 'before-name': ['tag'] },
  ],
  ['words before the name', (at) => `- Bed ${at}: ${linkAt(at)} - Grows.`, { 'before-name': ['words'] }],
  ['long lines', (at) => `- ${linkAt(at)} - ${'Grows. '.repeat(200).trim()}`, { 'max-length': 2000 }],
])('learns %s', async (_style, lineAt, format) => {
  const { rules, entries, accepted } = await learnt({ Tools: linesOf(40, lineAt) })
  expect(rules.format).toMatchObject(format)
  expect({ entries, accepted }).toEqual({ entries: 40, accepted: 40 })
})

test('a slip that a few entries share stays a fault', async () => {
  const slips = [
    `- ${linkAt(100)} — Grows.`,
    `- ${linkAt(101)} — Grows.`,
    `- ${linkAt(102)} - Grows`,
    `- **${linkAt(103)}** - Grows.`,
    `- ${linkAt(104)}`,
    `${plainAt(105)} ${site('Shop', 0)}`,
    `${plainAt(106)} ![ad](https://ads.example.com/a.png)`,
  ]
  const { entries, accepted, faults } = await learnt({ Tools: [...slips, ...linesOf(60, plainAt)] })
  expect({ entries, accepted }).toEqual({ entries: 67, accepted: 60 })
  expect(faults[0]).toMatchObject({ entries: 2, line: 9, example: 'the separator is “ — ”, not “ - ”' })
})

test('learns each column of a table, and the values that it repeats', async () => {
  const rowAt = (at) =>
    `| ${2000 + at} | ${linkAt(at)} | Grows crop ${at} | ${at === 7 ? 'Maybe' : ['No', '`key`'][at % 2]} |`
  const head = ['| Year | Tool | What it does | **Auth** |', '|---|---|---|---|']
  const { rules, accepted } = await learnt({ Tools: [...head, ...linesOf(40, rowAt)] })
  expect(rules.format).toMatchObject({ layout: 'table', punctuation: 'never' })
  expect(rules.format.columns).toEqual([
    { name: 'Year' },
    { name: 'Tool', holds: 'name' },
    { name: 'What it does', holds: 'description' },
    { name: 'Auth', values: ['No', '`key`'] },
  ])
  expect(accepted).toBe(39)
})

test.each([
  ['stop short of a round number', (at) => 41 + (at % 60), 100],
  ['thin out', (at) => 20 + Math.floor(-40 * Math.log((at + 1) / 301)), undefined],
])('descriptions that %s', async (_how, lengthAt, limit) => {
  const { rules } = await learnt({
    Tools: linesOf(300, (at) => `- ${linkAt(at)} - ${'A'.repeat(lengthAt(at))}`),
  })
  expect(rules.format['max-description-length']).toBe(limit)
})
