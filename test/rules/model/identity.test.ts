import fc from 'fast-check'
import { expect, test } from 'vitest'
import { identityOf, renamed, repositoryOf } from '../../../rules/model/identity.js'
import { nameKey } from '../../../rules/model/names.js'

const page = (url) => identityOf(url).page

test.each([
  ['https://github.com/A/B', 'github.com/a/b'],
  ['http://WWW.GitHub.com./a/b.GIT/?tab=readme#top', 'github.com/a/b'],
  ['https://github.com//a//%62', 'github.com/a/b'],
  ['https://github.com/a/b/tree/main/', 'github.com/a/b'],
  ['https://github.com/a/b/blob/main/README.md', 'github.com/a/b'],
  ['https://github.com/a/b/blob/main/README', 'github.com/a/b'],
  ['https://github.com/a/b/tree/main/Pkg', 'github.com/a/b/pkg'],
  ['https://github.com/a/b/blob/main/pkg/tree/x', 'github.com/a/b/pkg/tree/x'],
  ['https://github.com/a/b/wiki/tree/x', 'github.com/a/b/wiki/tree/x'],
  ['https://github.com/a/b.github.io', 'github.com/a/b.github.io'],
  ['https://github.com/Topics/Garden', 'github.com/topics/garden'],
  ['https://example.com:443/Docs/index.html', 'example.com/Docs'],
  ['https://example.com/index.htm', 'example.com'],
  ['https://awww.example.com:8443/a%2fb%7E', 'awww.example.com:8443/a%2Fb~'],
  ['https://example.com/?b=2&utm_source=x&a=1', 'example.com?a=1&b=2'],
  ['docs/a.md', 'docs/a.md'],
  ['mailto:a@example.com', 'mailto:a@example.com'],
])('%s is %s', (url, expected) => {
  expect(page(url)).toBe(expected)
})

test.each([
  ['https://github.com/Some-One/a_b.js.git', 'Some-One/a_b.js'],
  ['https://github.com/a', undefined],
  ['https://github.com/orgs/a', undefined],
  ['https://github.com/a.b/c/d', undefined],
  ['https://github.com/a/b%20c', undefined],
  ['https://github.com:8443/a/b', undefined],
  ['https://gist.github.com/a/b', undefined],
  ['https://github.com.example.com/a/b', undefined],
  ['a/b', undefined],
])('the repository of %s is %s', (url, expected) => {
  expect(repositoryOf(url)).toBe(expected)
})

test('a rename changes a repository and nothing else', () => {
  expect(renamed(identityOf('https://github.com/a/b/wiki'), { forge: 'github', path: 'C/D' })).toEqual({
    repository: 'github.com/c/d',
    page: 'github.com/c/d/wiki',
  })
  expect(renamed(identityOf('https://example.com/a/b'), { forge: 'github', path: 'c/d' })).toEqual({
    page: 'example.com/a/b',
  })
})

test('names fold case, width, spacing and look-alike letters, and keep the rest', () => {
  expect(nameKey(' Ｄriр\u00a0 Li\u200bne ')).toBe('drip line')
  expect(nameKey('Жук C++')).toBe('жyk c++')
})

const word = fc.stringMatching(/^[a-z][a-z\d]{2,8}$/).filter((text) => text !== 'www')
const address = fc.record({
  host: fc.oneof(
    fc.constant('github.com'),
    word.map((name) => `${name}.example.com`),
  ),
  owner: word.map((name) => `${name}0`),
  name: word,
})
const spelling = fc.record({
  scheme: fc.constantFrom('http', 'https', 'HTTPS'),
  www: fc.constantFrom('', 'www.'),
  upper: fc.boolean(),
  git: fc.constantFrom('', '.git'),
  end: fc.constantFrom('', '/', '#readme', '/#a', '?utm_source=x'),
})

function spell({ host, owner, name }, { scheme, www, upper, git, end }) {
  const path =
    host === 'github.com' ? `${upper ? owner.toUpperCase() : owner}/${name}${git}` : `${owner}/${name}`
  return `${scheme}://${www}${upper ? host.toUpperCase() : host}/${path}${end}`
}

test('two URLs have one identity exactly when they spell one address', () => {
  const property = fc.property(address, address, spelling, spelling, (one, other, a, b) => {
    expect(page(spell(one, a))).toBe(page(spell(one, b)))
    expect(page(spell(one, a)) === page(spell(other, b))).toBe(JSON.stringify(one) === JSON.stringify(other))
  })
  fc.assert(property, { seed: 1, numRuns: 200 })
})

test('an identity is its own identity', () => {
  const property = fc.property(fc.webUrl({ withQueryParameters: true, withFragments: true }), (url) => {
    expect(page(`https://${page(url)}`)).toBe(page(url))
  })
  fc.assert(property, { seed: 2, numRuns: 200 })
})

test('the shortcut for plain repositories agrees with the parser', () => {
  const step = fc.constantFrom(
    'a',
    'B-2',
    '_',
    'Topics',
    'a.git',
    '..',
    'index.html',
    '%62',
    'a?b',
    '\u212A',
    '',
  )
  const host = fc.constantFrom('github.com', 'githubxcom', 'a.example/https://github.com')
  const property = fc.property(host, fc.array(step, { maxLength: 3 }), (name, steps) => {
    // A fragment changes no identity, and sends the URL the long way.
    const url = `https://${name}/${steps.join('/')}`
    expect(identityOf(url)).toEqual(identityOf(`${url}#top`))
  })
  fc.assert(property, { seed: 3, numRuns: 2000 })
})
