// An edit gives the very bytes that the list's own way of writing would.
import fc from 'fast-check'
import Papa from 'papaparse'
import { expect, test } from 'vitest'
import { stringify } from 'yaml'
import { readData, tool } from '../../../support/data-lists.js'

const toml = (fields, between = '\n') =>
  Object.entries(fields)
    .map(([key, value]) => `${key} = ${JSON.stringify(value)}`)
    .join(between)
const byName = (tools) => Object.fromEntries(tools.map(({ name, ...rest }) => [name, rest]))
const yaml = (value, style = {}) =>
  stringify(value, {
    lineWidth: 0,
    defaultStringType: 'QUOTE_DOUBLE',
    defaultKeyType: 'PLAIN',
    aliasDuplicateObjects: false,
    ...style,
  })

const LAYOUTS: [string, string, object, (tools) => string][] = [
  ['a JSON array', 'a.json', {}, (tools) => `${JSON.stringify(tools, null, 2)}\n`],
  ['JSON on one line', 'a.json', {}, (tools) => JSON.stringify(tools)],
  [
    'a JSON map',
    'a.json',
    { entries: 'all.*', name: '$key' },
    (tools) => JSON.stringify({ all: byName(tools), end: 1 }, null, '\t'),
  ],
  [
    'a YAML list',
    'a.yml',
    { entries: 'tools[]' },
    (tools) => `# Tidy.\n${yaml({ tools, end: 1 }, { indentSeq: false })}`,
  ],
  [
    'a YAML map, spaced',
    'a.yml',
    { entries: '*', name: '$key' },
    (tools) => tools.map((each) => yaml(byName([each]))).join('\n'),
  ],
  [
    'TOML tables',
    'a.toml',
    { entries: 'tools[]' },
    (tools) => `end = 1\n\n${tools.map((each) => `[[tools]] # One.\n${toml(each)}\n`).join('\n')}`,
  ],
  [
    'a TOML array',
    'a.toml',
    { entries: 'tools[]' },
    (tools) => `tools = [\n${tools.map((each) => `  { ${toml(each, ', ')} },\n`).join('')}]\n`,
  ],
  ['CSV', 'a.csv', {}, (tools) => Papa.unparse(tools, { quotes: true, newline: '\n' })],
]
const SAVINGS = [(text) => text, (text) => `\uFEFF${text.replaceAll('\n', '\r\n')}`]

const words = fc.stringMatching(/^[A-Z][a-z ,:#'"\\é-]{0,12}\.$/)
const step = fc.record({
  own: fc.oneof(fc.constantFrom('keep', 'remove', 'relink'), words),
  before: fc.nat(1),
  after: fc.nat(2),
})

test.each(LAYOUTS)('%s', async (_title, path, mapping, write) => {
  const check = async (steps, save) => {
    const listed = steps.map((_step, at) => tool(`Old${at}`))
    const fresh = Array.from({ length: 20 }, (_, at) => tool(`New${at}`))
    const list = await readData(path, save(write(listed)), mapping)
    const donors = (await readData(path, write(fresh), mapping)).entries.map((each) => each.read())
    const [edits, wanted] = [[], []]
    const insert = (times, side, neighbour) => {
      for (let made = 0; made < times; made++) {
        edits.push({ kind: 'insert', entry: donors.shift(), place: { side, neighbour } })
        wanted.push(fresh.shift())
      }
    }
    for (const [index, { own, before, after }] of steps.entries()) {
      const [at, old, url] = [list.entries[index], listed[index], `https://example.com/${index}`]
      insert(before, 'before', at)
      if (own === 'remove') edits.push({ kind: 'remove', at })
      else if (own === 'keep') wanted.push(old)
      else {
        edits.push({ kind: 'set', at, fields: own === 'relink' ? { urls: [url] } : { description: own } })
        wanted.push({ ...old, ...(own === 'relink' ? { url } : { about: own }) })
      }
      insert(after, 'after', at)
    }
    fc.pre(wanted.length > 0)
    const edited = list.edit(edits)
    expect(edited?.text).toBe(save(write(wanted)))
    const { added, removed, unexplained } = list.changesTo(edited)
    const others = (some, all) => some.filter((each) => !all.includes(each)).map(({ name }) => name)
    expect([added, removed].map((side) => side.map(({ entry }) => entry.name))).toEqual([
      others(wanted, listed),
      others(listed, wanted),
    ])
    expect(unexplained).toEqual([])
  }
  await fc.assert(
    fc.asyncProperty(fc.array(step, { minLength: 2, maxLength: 5 }), fc.constantFrom(...SAVINGS), check),
    { seed: 24, numRuns: 80 },
  )
})

test.each(LAYOUTS)('%s: no character changes unseen', async (_title, path, mapping, write) => {
  const text = write(['Awl', 'Hoe', 'Rake'].map((name) => tool(name)))
  const list = await readData(path, text, mapping)
  const check = async (at, cut, put) => {
    const changed = text.slice(0, at) + put + text.slice(at + cut)
    const after = await readData(path, changed, mapping)
    if (changed === text || after.cause) return
    const { added, removed, unexplained } = list.changesTo(after)
    expect(added.length + removed.length + unexplained.length).toBeGreaterThan(0)
  }
  await fc.assert(
    fc.asyncProperty(fc.nat(text.length), fc.nat(2), fc.constantFrom('', ...'x ,#\n"'), check),
    { seed: 24, numRuns: 300 },
  )
})

const set = async (path, text, fields, mapping = {}) => {
  const list = await readData(path, text, mapping)
  return list.edit([{ kind: 'set', at: list.entries.at(-1), fields }])?.text
}
const HOE = '- name: Hoe\n  url: https://hoe.example.com\n'

test.each([
  ['  about: Digs # Truly.\n', { description: 'Digs: deep.' }, '  about: "Digs: deep." # Truly.\n'],
  ["  about: 'Digs'\n", { description: "It's no." }, "  about: 'It''s no.'\n"],
  ['  about: >\n    Digs\n    deep\n', { description: 'Digs deep.' }, '  about: >\n    Digs\n    deep.\n'],
  ['  about: |-\n    Digs\n', { description: 'Weeds.' }, '  about: |-\n    Weeds.\n'],
  ['  about:\n', { description: 'Digs.' }, '  about: Digs.\n'],
  ['  tags: [soil]\n', { description: 'Digs.' }, '  about: Digs.\n  tags: [soil]\n'],
  ['  tags: [soil, sun]\n', { section: 'a, b' }, '  tags: ["a, b"]\n'],
  ['  tags:\n    - soil\n    - sun\n', { section: 'no' }, '  tags:\n    - "no"\n'],
])('in YAML, %j with %j', async (rest, fields, wanted) => {
  expect(await set('a.yml', HOE + rest, fields)).toBe(HOE + wanted)
})

test('a link that is made of parts is written as its parts, or not at all', async () => {
  const [text, mapping] = ['- {name: Hoe, by: ann, repo: hoe}\n', { url: 'https://github.com/{by}/{repo}' }]
  expect(await set('a.yml', text, { urls: ['https://github.com/bo/spade'] }, mapping)).toBe(
    '- {name: Hoe, by: bo, repo: spade}\n',
  )
  expect(await set('a.yml', text, { urls: ['https://gitlab.com/bo/spade'] }, mapping)).toBeUndefined()
})

test('what is not the entry’s own to say is not written', async () => {
  const shared =
    '- {name: Awl, url: "https://a.example.com", about: &a Digs}\n- {name: Hoe, url: "https://h.example.com", about: *a}\n'
  expect(await set('a.yml', shared, { description: 'Digs.' })).toBeUndefined()
  expect(await set('soil/a.yml', HOE, { section: 'sun' }, { section: '$folder' })).toBeUndefined()
  const nested = 'name: soil\ntools:\n' + HOE
  expect(
    await set('a.yml', nested, { section: 'sun' }, { entries: 'tools[]', section: '$parent.name' }),
  ).toBeUndefined()
})

test('a comment behind a comma stays with its entry, and goes with it', async () => {
  const mapping = { entries: 'all[]', name: '$value', url: 'https://{$value}' }
  const list = await readData(
    'a.toml',
    "all = [\n  'a.example', # First.\n  'b.example', # Last.\n]\n",
    mapping,
  )
  const entry = (await readData('a.toml', "all = ['c.example']", mapping)).entries[0].read()
  const [first, neighbour] = list.entries
  const edits = [
    { kind: 'remove', at: first },
    { kind: 'insert', entry, place: { side: 'after', neighbour } },
  ]
  expect(list.edit(edits)?.text).toBe("all = [\n  'b.example', # Last.\n  'c.example',\n]\n")
})

test.each([
  ['.', '---\nname: Hoe\nurl: https://hoe.example.com\n', 'a.yml'],
  ['*', '{\n  "Hoe": { "url": "https://hoe.example.com" }\n}\n', 'a.json'],
])('a file for one entry comes and goes with it, under %s', async (entries, text, path) => {
  const [own, none] = await Promise.all([text, ''].map((each) => readData(path, each, { entries })))
  expect(own.edit([{ kind: 'remove', at: own.entries[0] }])?.text).toBe('')
  expect(none.edit([{ kind: 'insert', entry: own.entries[0].read(), place: undefined }])?.text).toBe(text)
})

test.each([
  [[2], 'Awl Hoe | Saw Tine'],
  [[2, 3], 'Awl Hoe | Tine'],
  [[1], 'Awl | Rake Saw Tine'],
])('the blank line between two groups outlasts the removal of %j', async (gone, left) => {
  const write = (groups) =>
    groups
      .split(' | ')
      .map((group) => yaml(group.split(' ').map((name) => tool(name))))
      .join('\n')
  const list = await readData('a.yml', write('Awl Hoe | Rake Saw Tine'))
  expect(list.edit(gone.map((at) => ({ kind: 'remove', at: list.entries[at] })))?.text).toBe(write(left))
})
