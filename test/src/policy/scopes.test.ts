import { expect, test } from 'vitest'
import { loadPolicy } from '../../../src/policy/load.js'

const load = (text) => loadPolicy({ path: 'policy.yml', bytes: Buffer.from(text) })
const longest = (length) => `{ rules: { format: { max-length: ${length} } } }`
const POLICY = `
rules: { format: { max-length: 1 } }
sections: { Old: ${longest(4)}, Rare: ${longest(6)} }
files:
  'books/*.md': ${longest(2)}
  ./Books/c[++].md: ${longest(3)}
  books/go.md: { sections: { Old: ${longest(5)} } }
`

test.each([
  [[], 'README.md', 1],
  [[], undefined, 1],
  [[], 'books/go.md', 2],
  [[], 'books/deep/go.md', 1],
  [[], 'books/c[++].md', 3],
  [['Old'], 'books/c[++].md', 4],
  [['Old'], 'BOOKS/go.md', 5],
  [['Old', 'Rare'], 'books/go.md', 6],
])('the narrowest setting wins under %j of %s', async (headings, file, expected) => {
  const format = (await load(POLICY)).rulesUnder(headings, file).find(({ rule }) => rule.id === 'format')
  expect(format.options['max-length']).toBe(expected)
})

test('options that cannot hold together in a file are refused', async () => {
  await expect(load('files:\n  a.md:\n    rules: { format: { layout: table } }')).rejects.toThrow(
    'line 3: in `files.a.md.rules.format`',
  )
})

test.each([
  ['order: on', '`order` belongs under `rules`.'],
  ['max-idle-days: 3', '`max-idle-days` belongs under `rules.activity`.'],
  ['rules: { merge: {} }', '`merge` belongs at the top, with no indent.'],
  ['rules: { format: { order: on } }', '`order` belongs under `rules`.'],
  ['sections: { Books: { order: off } }', '`order` belongs under `sections.Books.rules`.'],
  ['rules: { approval: required }', '`approval` belongs under `merge`.'],
])('a key at the wrong depth: %s', async (text, remedy) => {
  await expect(load(text)).rejects.toThrow(remedy)
})

test('a file’s own `data` takes the place of the list’s, whole', async () => {
  const policy = await load(`
data: { entries: '[]', name: name, url: [site, 'https://{domain}'], schema: schema.json }
files:
  '*.csv': { data: { entries: '[]', name: title, url: link } }
  books.csv: { needs-person: true }
`)
  expect(policy.mappingOf('tools.json')).toMatchObject({ name: 'name', schema: 'schema.json' })
  expect(policy.mappingOf('books.csv')).toEqual({ entries: '[]', name: 'title', url: 'link' })
})

test.each([
  ["{ entries: 'a[0]', name: name, url: url }", /line 1: `data.entries` is not valid \(write `.`, `\[\]`/],
  ["{ entries: ., name: name, url: 'https://{domain' }", /`data.url` is not valid \(write a path/],
  ['{ entries: ., name: name }', /`data.url` is empty. Write text or a list/],
])('`data: %s` is refused with the remedy', async (data, message) => {
  await expect(load(`data: ${data}`)).rejects.toThrow(message)
})
