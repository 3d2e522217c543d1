import fc from 'fast-check'
import { expect, test } from 'vitest'
import { ownUrls, urlsOf } from '../../../../../rules/model/entry.js'
import { plainText } from '../../../../../rules/model/inline.js'
import {
  glanceAtPlain,
  readItem,
  readLine,
  readRow,
} from '../../../../../src/list/formats/markdown/read-line.js'

const URL = 'https://example.com/a'

test('an item is its parts, with escapes and entities resolved', () => {
  expect(readLine(`10) \t[ *A* ](${URL}) \\* &amp; \`b\` ![c](${URL}) \t`)).toMatchObject({
    name: 'A',
    url: URL,
    syntax: {
      parts: [
        { kind: 'link', text: ' A ', bare: false },
        { kind: 'text', text: ' * & ' },
        { kind: 'code', text: 'b' },
        { kind: 'text', text: ' ' },
        { kind: 'image', text: 'c', url: URL },
      ],
    },
  })
})

test('a badge is never the primary link, and a line without a link is no entry', () => {
  expect(readLine(`- [![b](${URL})](${URL}/b) [A](${URL})`).name).toBe('A')
  expect(readLine(`- ![b](${URL}) [A] \`[B](${URL})\``)).toBeUndefined()
})

test("a repository behind a badge is the entry's own link, and any other page behind one is not", () => {
  const repository = 'https://github.com/seedlings/dripline'
  const line = `- [A](${URL}) - Waters. [![b](${URL}) ![c](${URL})](${repository}) [![d](${URL})](${URL}/licence)`
  expect(ownUrls(readLine(line))).toEqual([URL, repository])
})

test('markup past all measure is left as text', () => {
  const { parts } = readLine(`- [A](${URL}) ${'!['.repeat(400)} *a*`).syntax
  expect(parts.map(({ kind }) => kind)).toEqual(['link', 'text'])
})

test('a bare address becomes a link, as on GitHub', () => {
  expect(readLine(`${URL}, or ${URL}/é`).syntax.parts).toEqual([
    { kind: 'link', url: URL, text: URL, title: '', bare: true, children: [{ kind: 'text', text: URL }] },
    { kind: 'text', text: ', or ' },
    expect.objectContaining({ url: `${URL}/é` }),
  ])
})

test('URLs stay as written', () => {
  expect(readLine(`<${URL}/%C3%A9é>`)).toMatchObject({ name: `${URL}/%C3%A9é`, url: `${URL}/%C3%A9é` })
})

test('line breaks in an item read as spaces', () => {
  expect(plainText(readItem('', `[A](${URL}) b\nc\\\nd`, undefined).syntax.parts)).toBe('A b c d')
})

test('an escaped bar stays inside its cell, in code too', () => {
  const { cells } = readLine(`| [A](${URL}) | \`a\\|b\` |`).syntax
  expect(cells[1]).toEqual({ source: '`a\\|b`', parts: [{ kind: 'code', text: 'a|b' }] })
})

const text = (...pieces) =>
  fc.array(fc.constantFrom(...pieces), { maxLength: 4 }).map((chosen) => chosen.join(''))
const TRICKY = [
  'a',
  'a',
  'B2',
  ' ',
  '_',
  '.',
  '-',
  '*',
  '`',
  '\\',
  '&amp;',
  '|',
  '(',
  ')',
  '[',
  ']',
  '<',
  '!',
  '"',
  '#',
]
const line = fc
  .tuple(
    text('a', 'B2', ' ', '_', '.', '/', '*'),
    text('a', '/', '?', '_', '&amp;', '\\', '`', '|', '(', ' '),
    text(...TRICKY, ` ${URL}`, ' www.a.b', ' a@b.cd', `[b](${URL})`),
  )
  .map(([name, path, rest]) => `[${name}](${URL}${path})${rest}`)

test('the shortcut for plain entries agrees with the parser', () => {
  let shortcuts = 0
  const agrees = (source, entry) => {
    const glance = glanceAtPlain(source)
    if (!glance) return
    shortcuts++
    expect([glance.name, [glance.url]]).toEqual([entry.name, urlsOf(entry)])
  }
  const property = fc.property(line, (source) => {
    agrees(source, readItem(source, source, undefined))
    agrees(`| ${source}`, readRow(`| ${source}`, undefined))
  })
  fc.assert(property, { seed: 3, numRuns: 1500 })
  expect(shortcuts).toBeGreaterThan(200)
})
