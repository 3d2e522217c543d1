import { expect, test } from 'vitest'
import { stringify } from 'yaml'
import { judgeData, readData, tool } from '../../../support/data-lists.js'

const yaml = (value) => stringify(value, { aliasDuplicateObjects: false })
const json = (value) => `${JSON.stringify(value, null, 2)}\n`
const LISTED = [tool('Awl'), tool('Hoe')]
const LIST = `# Keep it tidy.\ntitle: Tools\ntools:\n${yaml(LISTED)}`
const RAKE = yaml([tool('Rake')])
const CSV = 'name,url,about,tags\nAwl,https://github.com/seedlings/awl,Pricks.,water\n'
const ROW = 'Rake,https://github.com/seedlings/rake,Rakes.,water'

const judged = (after, before = LIST) =>
  judgeData({ 'a.yml': before }, { 'a.yml': after }, { data: { entries: 'tools[]' } })

test.each([
  ['an addition', LIST + RAKE, 'merge', []],
  ['with comments of its own', `${LIST}${RAKE.replace('water', 'water # Mostly.')}  # New.\n`, 'merge', []],
  ['with a blank line, and no last line break', `${LIST}\n${RAKE.trimEnd()}`, 'merge', []],
  ['a comment above it', `${LIST}# Visit my shop.\n${RAKE}`, 'human', ['outsideEntries']],
  ['another title', LIST.replace('Tools', 'Shop') + RAKE, 'human', ['outsideEntries']],
  ['a key behind it', `${LIST}${RAKE}footer: Shop\n`, 'human', ['outsideEntries']],
  ['a comment in a listed entry', LIST.replace('Awl', 'Awl # Old.') + RAKE, 'human', ['edited']],
  ['other line endings', (LIST + RAKE).replaceAll('\n', '\r\n'), 'human', ['whiteSpace']],
  ['a flood of blank lines', LIST + '\n'.repeat(30) + RAKE, 'rework', ['blankLines']],
  ['one within an entry', LIST + RAKE.replace('\n', '\n'.repeat(30)), 'rework', ['blankLines']],
  ['a very long text', LIST + RAKE.replace('the rake', 'x'.repeat(10_000)), 'human', ['overLimit']],
  ['an anchor', LIST + RAKE.replace('- water', '- &w water'), 'human', ['newDevice']],
  ['a tag', LIST + RAKE.replace('- water', '- !!str water'), 'human', ['newDevice']],
  ['another document', `${LIST}${RAKE}---\n`, 'human', ['newDevice', 'outsideEntries']],
  ['a tab behind a colon', LIST + RAKE.replace('name: ', 'name:\t'), 'rework', ['notPortable']],
  ['a tab on a blank line', `${LIST}\t\n${RAKE}`, 'rework', ['notPortable']],
  ['a tab in a comment', LIST + RAKE.replace('Rake', 'Rake #\tNew.'), 'merge', []],
  [
    'a question mark in brackets',
    `${LIST}- {name: Rake, url: ${tool('Rake').url}, about: Leaves? Gone., tags: [water]}\n`,
    'rework',
    ['notPortable'],
  ],
  ['a byte order mark', `\uFEFF${LIST}${RAKE}`, 'rework', ['newMark', 'notPortable']],
  [
    'a line that only YAML 1.1 ends',
    LIST + RAKE.replace('Rake', 'Rake # a\u2028  b: c'),
    'rework',
    ['invisible', 'notPortable'],
  ],
])('%s', async (_title, after, verdict, holds) => {
  const result = await judged(after)
  expect([result.verdict, result.holds.toSorted()]).toEqual([verdict, holds])
})

test.each([
  ['behind a new entry', (row) => `${row}, # New.\n`, 'merge'],
  ['that hides a character', (row) => `${row}, # New\u202E.\n`, 'human'],
  ['before it', (row) => `# Visit my shop.\n${row},\n`, 'human'],
])('a comment %s, between brackets', async (_title, written, verdict) => {
  const [awl, rake] = [tool('Awl'), tool('Rake')].map((entry) => `  ${JSON.stringify(entry)}`)
  const [before, after] = ['', written(rake)].map((row) => `tools: [\n${row}${awl}\n  ]\n`)
  expect((await judged(after, before)).verdict).toBe(verdict)
})

test('a blank line between listed entries is no part of an addition', async () => {
  const { holds } = await judged(LIST.replace('- name: Hoe', '\n- name: Hoe') + RAKE)
  expect(holds).toEqual(['whiteSpace'])
})

test('a duplicate is found by its repository too', async () => {
  const again = tool('Rake', { url: 'https://rake.example.com/', code: tool('Awl').url })
  const listed = yaml([tool('Awl', { code: tool('Awl').url })])
  const { verdict } = await judgeData(
    { 'a.yml': listed },
    { 'a.yml': listed + yaml([again]) },
    { data: { repository: 'code' } },
  )
  expect(verdict).toBe('close')
})

test('a new file does not bring a flood of blank lines', async () => {
  const after = { 'rake.yml': yaml(tool('Rake')) + '\n'.repeat(3000) }
  const { holds } = await judgeData({ 'awl.yml': yaml(tool('Awl')) }, after, { data: { entries: '.' } })
  expect(holds).toEqual(['blankLines'])
})

test('what a later document lists is not added again', async () => {
  const later = `---\ntools:\n${RAKE}`
  const { verdict, said } = await judged(LIST + RAKE + later, LIST + later)
  expect([verdict, said]).toEqual(['close', expect.stringContaining('on line 17')])
  expect((await judged(LIST + yaml([tool('Pick')]) + later, LIST + later)).verdict).toBe('merge')
})

test.each([
  ['groups', ['Awl', 'Saw'], ['Hoe', 'Pick'], [[], ['Awl', 'Saw']]],
  ['letters', ['Awl', 'Hoe'], ['Pick', 'Saw'], [[], ['Awl', 'Hoe', 'Pick', 'Saw']]],
])('comments that are %s', async (_title, first, second, neighbours) => {
  const group = (names) => `# More\n${yaml(names.map((name) => tool(name)))}`
  const document = await readData('a.yml', group(['Rake', ...first]) + group(second))
  const { above, below } = document.placementOf(document.entries[0])
  expect([above, below].map((side) => side.map(({ name }) => name))).toEqual(neighbours)
})

test('an entry without its link is the author’s to mend', async () => {
  const { verdict, said } = await judged(LIST + RAKE.replace(/ +url.*\n/, ''))
  expect([verdict, said]).toEqual(['rework', expect.stringContaining('line 14 has no link in “url”')])
})

test('an item with neither a name nor a link is too, so that no approval lands it unchecked', async () => {
  const { verdict, holds } = await judged(`${LIST}- nmae: Shop\n  ulr: https://shop.example.net/\n`)
  expect([verdict, holds]).toEqual(['rework', ['noLink', 'outsideEntries']])
})

test('a listed entry without a link holds no other, and nothing proves it dead', async () => {
  const before = `${LIST}- name: Twine\n`
  expect((await judged(before + RAKE, before)).verdict).toBe('merge')
  const options = { data: { entries: 'tools[]' }, changes: { removals: 1 } }
  expect((await judgeData({ 'a.yml': before }, { 'a.yml': LIST }, options)).holds).toEqual(['unvouched'])
})

test('an anchor that was there holds nothing, but a change to it shows in each entry that uses it', async () => {
  const shared = LIST.replace('- water', '- &w water').replace('- water', '- *w')
  expect((await judged(shared + RAKE, shared)).verdict).toBe('merge')
  expect((await judged(shared + RAKE.replace('water', '*w'), shared)).holds).toEqual(['newDevice'])
  const after = await readData('a.yml', shared.replace('&w water', '&w shop'), { entries: 'tools[]' })
  expect((await readData('a.yml', shared, { entries: 'tools[]' })).changesTo(after).added).toHaveLength(2)
})

test.each([
  [['relink'], (text) => text.replace('seedlings/hoe', 'saplings/hoe')],
  [['edit'], (text) => text.replace('seedlings/hoe', 'saplings/hoe # Shop.')],
  [['edit'], (text) => text.replace('seedlings/hoe', 'saplings/hoe').replace('the hoe', 'a shop')],
  [['move'], (text) => text.replace(yaml(LISTED), yaml(LISTED.toReversed()))],
  [['remove'], (text) => text.replace(yaml([LISTED[0]]), '')],
])('the kinds of change: %j', async (kinds, change) => {
  expect((await judged(change(LIST))).kinds).toEqual(kinds)
})

test('a link fix may not also carry its entry into the next category', async () => {
  const list = (first, second) => ({
    'a.yml': yaml([
      { name: 'Soil', tools: first },
      { name: 'Sun', tools: second },
    ]),
  })
  const [awl, hoe, rake] = [...LISTED, tool('Rake')]
  const after = list([awl], [{ ...hoe, url: 'https://github.com/saplings/hoe' }, rake])
  const { kinds } = await judgeData(list([awl, hoe], [rake]), after, { data: { entries: '[].tools[]' } })
  expect(kinds).toContain('move')
})

test.each([
  ['a.json', json(LISTED), json(LISTED).replace('"Hoe",', '"Hoe"'), /line 12: a comma is missing/],
  [
    'a.json',
    json(LISTED),
    json(LISTED).replace('"name": "Hoe",', '"url": "x", "name": "Hoe",'),
    /line 12: the key "url" is there twice/,
  ],
  ['a.json', json(LISTED), json(LISTED).replace(/\}\n\]/, '},\n]'), /line 18: .*take out a comma/],
  [
    'a.yml',
    yaml(LISTED),
    yaml(LISTED).replace('Keeps the hoe', 'Hoes: keeps'),
    /line 8: .*put quotes around/,
  ],
  ['a.yml', yaml(LISTED), `${yaml(LISTED)}  name: Shop\n`, /line 11: the key "name" is there twice/],
  ['a.csv', CSV, `${CSV}${ROW.replace('Rakes', '"Rakes')}\n`, /line 3: a quote is never closed/],
  ['a.csv', CSV, `${CSV}${ROW}, sun\n`, /line 3, the header has 4 cells and the row 5/],
  ['a.csv', CSV, `${CSV}${ROW.replace('Rakes', 'Rakes 5" deep')}\n`, /line 3, a cell holds a quote/],
])('a broken %s gets its line and the remedy', async (path, before, after, sentence) => {
  const { verdict, said } = await judgeData({ [path]: before }, { [path]: after })
  expect([verdict, said]).toEqual(['rework', expect.stringMatching(sentence)])
})

test('a broken TOML file gets its line', async () => {
  expect(await readData('a.toml', 'a = 1\n\nb = 2\na = 3\n')).toMatchObject({ cause: 'broken', line: 4 })
})

test('a row that was ragged before holds no other', async () => {
  const before = `${CSV}Hoe,https://github.com/seedlings/hoe\n`
  expect((await judgeData({ 'a.csv': before }, { 'a.csv': `${before}${ROW}\n` })).verdict).toBe('merge')
})

test.each([
  ['semicolons', (text) => text.replaceAll(',', ';')],
  ['capitals in its header', (text) => text.replace('name,url', 'Name,URL')],
  ['Windows', (text) => `\uFEFF${text.replaceAll('\n', '\r\n')}`],
  ['empty columns and rows', (text) => text.replaceAll('\n', ',,\n,,,,,\n')],
  ['blank lines and spaces', (text) => `\n${text.replaceAll('\n', '\n\n').replaceAll(',', ' , ')}`],
])('a CSV as saved with %s reads the same', async (_title, save) => {
  const { entries } = await readData('A.CSV', save(CSV))
  expect(entries.map(({ name, urls }) => [name, urls])).toEqual([
    ['Awl', ['https://github.com/seedlings/awl']],
  ])
})

test('a new file is an addition only if it holds nothing but entries', async () => {
  const file = ({ name, ...rest }, more = {}) => json({ [name]: rest, ...more })
  const judge = (text) =>
    judgeData({ 'a.json': file(LISTED[0]) }, { 'r.json': text }, { data: { entries: '*', name: '$key' } })
  expect((await judge(file(tool('Rake')))).verdict).toBe('merge')
  expect((await judge(file(tool('Rake'), { note: 'Shop' }))).holds).toEqual(['outsideEntries'])
  expect((await judge(json({ Rake: 'Shop' }))).verdict).toBe('rework')
})

test.each([
  [{ entries: 'projects[]' }, /`data.entries`, “projects\[\]”, fits nothing in a.yml.*“tools\[\].name”/],
  [{ entries: 'tools[]', url: 'link' }, /`data.url`, “link”, fits nothing in a.yml.*“name”, “url”/],
])('a mapping that fits nothing names the paths that exist: %j', async (data, sentence) => {
  await expect(judgeData({ 'a.yml': LIST }, { 'a.yml': LIST + RAKE }, { data })).rejects.toThrow(sentence)
})

const bomb = Array.from(
  { length: 12 },
  (_, at) => `k${at + 1}: &k${at + 1} [${Array(9).fill(`*k${at}`)}]\n`,
).join('')
const chain = Array.from({ length: 60 }, (_, at) => `k${at + 1}: &k${at + 1} [*k${at}]\n`).join('')

test.each([
  ['an alias bomb', 'a.yml', () => `k0: &k0 x\n${bomb}`, 'values'],
  [
    'a long text under many aliases',
    'a.yml',
    () => `- &a ${'x'.repeat(100_000)}\n${'- *a\n'.repeat(1000)}`,
    'bytes',
  ],
  ['a long name of a column', 'a.csv', () => `${'x'.repeat(100_000)}\n${'a\n'.repeat(1000)}`, 'bytes'],
  ['a flood of dotted keys', 'a.toml', () => `a${'.a'.repeat(30)} = 1\n`.repeat(30_000), 'values'],
  ['nesting by aliases', 'a.yml', () => `k0: &k0 x\n${chain}`, 'levels'],
  ['deep YAML', 'a.yml', () => '['.repeat(100_000), 'levels'],
  ['deep JSON', 'a.json', () => '['.repeat(100_000), 'levels'],
  ['deep TOML', 'a.toml', () => `a = ${'['.repeat(100_000)}`, 'levels'],
  ['a long dotted key', 'a.toml', () => `${'a.'.repeat(100_000)}a = 1`, 'levels'],
  ['a flood of values', 'a.yml', () => `[${'1,'.repeat(2_000_000)}]`, 'values'],
  ['a flood of cells', 'a.csv', () => ','.repeat(2_000_000), 'values'],
  ['a huge file', 'a.json', () => `"${'x'.repeat(8_000_000)}"`, 'bytes'],
])('%s is refused', async (_title, path, text, unit) => {
  expect(await readData(path, text())).toMatchObject({ cause: 'overLimit', unit })
})

test.each([
  ['*[]', { section: '$key' }, 'soil:\n  - {name: Hoe, url: "https://h.example"}\n'],
  ['*.*', { name: '$key', url: '$value', section: '$parent.$key' }, 'soil:\n  Hoe: https://h.example\n'],
  [
    '[].all[]',
    { url: ['site', 'https://{host}'], section: '$parent.id' },
    '- id: soil\n  all: [{name: Hoe, host: h.example}]\n',
  ],
  ['.', { name: '$file', url: 'links.url', section: '$folder' }, 'links: [{url: "https://h.example"}]\n'],
])('the paths of a mapping under %s', async (entries, mapping, text) => {
  const [hoe] = (await readData('data/soil/Hoe.yml', text, { entries, ...mapping })).entries
  expect([hoe.name, hoe.urls, hoe.headings()]).toEqual(['Hoe', ['https://h.example'], ['soil']])
})

test('a row that ends otherwise than all the others is held, since many parsers go by the first', async () => {
  const before = CSV.replaceAll('\n', '\r\n')
  const after = before.replace('Awl', `${ROW}\nAwl`)
  expect((await judgeData({ 'a.csv': before }, { 'a.csv': after })).holds).toEqual(['whiteSpace'])
})

test('a duplicate does not hide behind the first of several fields for the link', async () => {
  const rake = tool('Rake', { site: 'https://github.com/seedlings/rake', url: LISTED[0].url })
  const listed = [LISTED[0], tool('Hoe', { site: 'https://hoe.example.com/' })]
  const [before, after] = [{ 'a.yml': yaml(listed) }, { 'a.yml': yaml([...listed, rake]) }]
  expect((await judgeData(before, after, { data: { url: ['site', 'url'] } })).holds).toEqual(['listed'])
})
