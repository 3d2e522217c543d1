import { expect, test } from 'vitest'
import { learnt, linesOf, linkAt, nameAt, plainAt } from './made-up-lists.js'

const behindName = (text) => (at) => `- ${linkAt(at)} ${text.replace('#', at)} - Grows.`
const table = (head, rowAt) => [head, head.replace(/[^|]/g, '-'), ...linesOf(60, rowAt)]

test.each([
  ['icons', linesOf(60, behindName('![Free](icons/free.svg)')), { icons: ['icons/free.svg'] }],
  [
    'logos',
    linesOf(60, behindName('<img src="https://logos.example.org/#.png" width="16">')),
    { html: ['<img width="16">'], badges: ['logos.example.org'] },
  ],
  ['labels', linesOf(60, behindName('<sup>v#</sup>')), { html: ['<sup>'], separator: ' - ' }],
  ['counters', linesOf(60, behindName('<!--stars:weed#-->')), { html: ['<!--stars:…-->'], separator: ' - ' }],
  [
    'full-width marks',
    linesOf(60, (at) => `- ${linkAt(at)}：记录浇水。`),
    { separator: '：', 'punctuation-marks': ['。'] },
  ],
  [
    'final emoji',
    linesOf(60, (at) => plainAt(at) + ' 🌱'.repeat(at % 3)),
    { 'trailing-emoji': true, punctuation: 'required' },
  ],
  [
    'links that all say Link',
    table('| Name | Site |', (at) => `| ${nameAt(at)} | [Link](https://example.com/${at}) |`),
    {
      columns: [
        { name: 'Name', holds: 'name' },
        { name: 'Site', holds: 'link' },
      ],
    },
  ],
])('learns %s', async (_what, Tools, format) => {
  const { rules, accepted } = await learnt({ Tools })
  expect(rules.format).toMatchObject(format)
  expect(accepted).toBe(60)
})

test.each([
  ['one stray entry has', [...linesOf(60, plainAt), behindName('<sup>new</sup> ![](a.svg)')(99)]],
  ['no policy can allow', linesOf(60, behindName('<font size="7">#</font>'))],
])('learns no markup that %s', async (_what, Tools) => {
  const { html, icons } = (await learnt({ Tools })).rules.format
  expect([html, icons]).toEqual([undefined, undefined])
})

test.each([
  ['a few remarks', (at) => ({ 3: 'Needs rain', 9: 'Metric only' })[at] ?? '-', undefined],
  ['years', (at) => 2024 + (at % 2), undefined],
  ['a mark or none', (at) => (at % 3 ? '' : 'Yes'), ['', 'Yes']],
])('a column of %s allows %j', async (_what, cellAt, values) => {
  const { rules } = await learnt({
    Tools: table('| Name | More |', (at) => `| ${linkAt(at)} | ${cellAt(at)} |`),
  })
  expect(rules.format.columns[1].values).toEqual(values)
})
