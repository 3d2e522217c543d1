import { expect, test } from 'vitest'
import { stringify } from 'yaml'
import { judgeData, tool } from '../../support/data-lists.js'

const yaml = (value) => stringify(value, { lineWidth: 0, aliasDuplicateObjects: false })
const LISTED = [
  tool('Awl', { demo: 'https://awl.example.com/', stars: 1.5, land: 'DK', since: '2020-01-01' }),
  tool('Hoe', { notes: 'Digs.\nWeeds.', commits: { '2026-01': 3 } }),
]

/** `retype` changes the new file's text. */
function judged(fields, { retype = (text) => text, ...options } = {}) {
  const before = Object.fromEntries(LISTED.map((each) => [`${each.name}.yml`, yaml(each)]))
  const after = { 'Rake.yml': retype(yaml(tool('Rake', fields))) }
  return judgeData(before, after, { ...options, data: { entries: '.', ...options.data } })
}

test.each([
  [{}, []],
  [{ stars: 4, since: '2026-02-03', commits: { '2026-09': 1 }, notes: 'One.\nTwo.' }, []],
  [{ about: 'Rakes P&L in <5 ms, for C# and JavaScript: see [docs](https://rake.example.com).' }, []],
  [{ sponsored: { by: 'Shop' } }, ['unknownField']],
  [{ sponsored: 'yes' }, ['unknownField']],
  [{ 'sponsored.by': 'Shop' }, ['unknownField']],
  [{ 'sponsored[]': 'Shop' }, ['unknownField']],
  [{ tags: ['water '] }, ['padded']],
  [{ tags: ['water', ''] }, ['emptyItem']],
  [{ url: 'https://github.com/seedlings/rake\u00A0' }, ['padded']],
  [{ about: 'Rakes. ' }, []],
  [{ about: 'Ra\uD800kes.' }, ['invisible']],
  [{ about: 'Rakes, as www.shop.example.net does.' }, ['notHttps']],
  [{ land: '[DK](https://rake.example.com(@shop.example.net/())' }, ['userInUrl']],
  [{ stars: 'many' }, ['wrongType']],
  [{ name: 1024 }, ['wrongType']],
  [{ tags: ['water', null] }, ['wrongType']],
  [{ about: undefined }, ['noDescription']],
  [{ land: 'NO' }, ['typedTwoWays']],
  [{ since: 'no' }, ['typedTwoWays']],
  [{ land: 'DK <img src=x onerror=alert(1)' }, ['html']],
  [{ land: 'D\u202EK' }, ['invisible']],
  [{ land: 'javascript:alert(1)' }, ['notHttps']],
  [{ demo: 'java script' }, ['notHttps']],
  [{ demo: 'https://rake.example.com@shop.example.net/' }, ['userInUrl']],
  [{ land: '[DK](//shop.example.net)' }, ['notHttps']],
  [{ land: '![](https://shop.example.net/seen.png)' }, ['image']],
  [{ land: '[https://bank.example.com](https://shop.example.net)' }, ['misleadingLabel']],
  [{ name: 'Rake](https://shop.example.net) [x' }, ['markup']],
  [{ land: 'D&#x202E;K' }, ['markup']],
  [{ land: 'R&amp;D' }, []],
  [{ about: 'Rakes. - [Shop](https://shop.example.net/) - Sells.' }, ['secondEntry']],
  [{ land: 'DK\nSE' }, ['lineBreak']],
  [{ notes: 'Rakes.\n- [Shop](https://shop.example.net/) - Sells.' }, ['markup']],
  [{ land: 'x'.repeat(1001) }, ['longText']],
])('a new entry with %j', async (fields, holds) => {
  const result = await judged(fields)
  expect([result.verdict, result.holds]).toEqual([holds.length > 0 ? 'rework' : 'merge', holds])
})

test('a field that is nearly spelt right, or that all others have, is named', async () => {
  const { said } = await judged({ tags: undefined, Tag: ['water'] })
  expect(said).toMatch(/has no “tags”[^]*the field “Tag”; write “tags”/)
})

test('a description that a hash sign cuts short is not mended with a period', async () => {
  const { holds, suggestion } = await judged(
    { about: 'Rakes' },
    { retype: (text) => text.replace('Rakes', 'Rakes the #1 way.') },
  )
  expect([holds, suggestion]).toEqual([['cutShort', 'noFinalMark'], undefined])
})

test('a mechanical fault comes with the entry mended', async () => {
  const { suggestion } = await judged({ about: 'simple rake' }, { rules: { format: { capital: true } } })
  expect(suggestion).toBe(yaml(tool('Rake', { about: 'Simple rake.' })).trimEnd())
})

test('a slip in the mapping is not laid on the author', async () => {
  const { verdict, said } = await judged({}, { data: { description: 'blurb' } })
  expect([verdict, said]).toEqual([
    'human',
    expect.stringMatching(/`data.description` fits no listed entry.*“about”/),
  ])
})

test.each([
  ['=1+1', ['formula']],
  ['@SUM(A1)', ['formula']],
  ['-2+cmd', ['formula']],
  ['-1.5', []],
])('the CSV cell %s', async (cell, holds) => {
  const before = 'name,url,about,tags,note\nAwl,https://github.com/seedlings/awl,Pricks.,water,\n'
  const after = `${before}Rake,https://github.com/seedlings/rake,Rakes.,water,${cell}\n`
  expect((await judgeData({ 'a.csv': before }, { 'a.csv': after })).holds).toEqual(holds)
})

const SCHEMA = {
  required: ['name'],
  properties: { land: { enum: ['DK', 'SE'] }, size: { $ref: '#/$defs/whole' } },
  $defs: { whole: { type: 'integer' } },
}

test.each([
  [{ size: 3 }, SCHEMA, 'merge', /^$/],
  [{ size: 'big' }, SCHEMA, 'rework', /^“size” breaks the list’s schema: .*integer[^\n]*$/],
  [{ land: 'FI' }, SCHEMA, 'rework', /^“land” breaks the list’s schema/],
  [{}, { required: ['land'] }, 'rework', /^the entry breaks the list’s schema: .*"land"/],
  [{}, { $ref: 'https://schemas.example.com/tool.json' }, 'human', /is outside it, and is not fetched/],
  [
    { land: `${'a'.repeat(60)}!` },
    { properties: { land: { pattern: '^(a+)+$' } } },
    'human',
    /takes too long/,
  ],
])('the schema, with %j', { timeout: 20_000 }, async (fields, schema, verdict, sentence) => {
  const result = await judged(fields, { schema })
  expect([result.verdict, result.said]).toEqual([verdict, expect.stringMatching(sentence)])
})

test('the schema of a whole file holds only for what the change breaks', async () => {
  const judge = (schema) =>
    judgeData({ 'a.yml': yaml(LISTED) }, { 'a.yml': yaml([...LISTED, tool('Rake')]) }, { schema })
  expect((await judge({ items: { properties: { land: { const: 'SE' } } } })).verdict).toBe('merge')
  expect((await judge({ maxItems: 2 })).verdict).toBe('rework')
})

test('a comment at the very end of a file is checked to its last character', async () => {
  expect((await judged({}, { retype: (text) => `${text}# New.\f` })).holds).toEqual(['invisible'])
})

test.each([
  ['*', 'rake', []],
  ['*', '<script>', ['html']],
  ['*', 'Off', ['typedTwoWays']],
  ['*.*', 'so\u202Eil', ['invisible']],
])('under %s, the key %j of a new file', async (entries, key, holds) => {
  const file = (name, each) => yaml({ [name]: entries === '*' ? each : { one: each } })
  const [before, after] = [{ 'a.yml': file('awl', tool('Awl')) }, { 'r.yml': file(key, tool('Rake')) }]
  expect((await judgeData(before, after, { data: { entries } })).holds).toEqual(holds)
})

const SHEET = 'name,url,about,tags\nAwl,https://github.com/seedlings/awl,Pricks.,water\n'

test.each([
  ['quotes', (text) => text.replace('name', '"name"'), []],
  ['semicolons', (text) => text.replaceAll(',', ';'), ['otherHeader']],
  ['a space in its header', (text) => text.replace(',url', ', url'), ['otherHeader']],
  ['a space before its section', (text) => text.replace(',water', ', water'), ['padded']],
])('a new CSV with %s', async (_title, save, holds) => {
  const after = { 'r.csv': save(SHEET.replace(/awl/gi, 'Rake')) }
  expect((await judgeData({ 'a.csv': SHEET }, after)).holds).toEqual(holds)
})

test('a list that sets a space behind each comma may go on so', async () => {
  const before = SHEET.replaceAll(',', ', ')
  const after = { 'r.csv': before.replace(/awl/gi, 'Rake') }
  expect((await judgeData({ 'a.csv': before }, after)).verdict).toBe('merge')
})
