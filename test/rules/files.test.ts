import { expect, test } from 'vitest'
import { ruleUnderTest } from '../support/judge.js'

const { answer, row } = ruleUnderTest('files')
const file = (path, status = 'modified') => ({ path, status })
const LIST = file('README.md')

test.each([
  ['the list alone', [LIST], ['pass', 'only README.md is modified']],
  ['no file', [], ['rework', 'no file is changed']],
  ['a second file', [LIST, file('build.sh')], ['human', 'the change touches “build.sh”']],
  ['a README elsewhere', [file('docs/README.md')], ['human', 'the change touches “docs/README.md”']],
  ['the list in another case', [file('readme.md', 'added')], ['human', 'the change touches “readme.md”']],
  ['three files', [...'abc'].map((path) => file(path)), ['human', 'the change touches “a”, “b” and “c”']],
  [
    'many files',
    [...'abcde'].map((path) => file(path)),
    ['human', 'the change touches “a”, “b”, “c” and 2 more files'],
  ],
  ['the list deleted', [file('README.md', 'removed')], ['human', 'README.md is removed']],
  ['a file moved onto the list', [file('README.md', 'renamed')], ['human', 'README.md is renamed']],
  ['the list made a link', [file('README.md', 'retyped')], ['human', 'README.md changes its mode or type']],
  [
    'a generated file',
    [LIST, { ...file('site.html'), generatedFrom: ['README.md'] }],
    ['rework', '“site.html” is made from the list by a program; leave it as it is, and edit README.md'],
  ],
  [
    'a companion',
    [LIST, { ...file('a.svg', 'added'), role: 'companion' }],
    ['human', 'nothing checks “a.svg”, which comes with the entry'],
  ],
  [
    'a new part with an entry',
    [{ ...file('README.md', 'added'), role: 'part' }],
    ['pass', 'only README.md is modified'],
  ],
  [
    'a new part that clashes',
    [{ ...file('README.md', 'added'), role: 'part', clashesWith: 'readme.md' }],
    ['rework', expect.stringContaining('only in letter case')],
  ],
  ...['aux.svg', 'a:b.svg', 'dot./a.svg', 'a\u202e.svg'].map((path) => [
    `the path ${path}`,
    [LIST, { ...file(path, 'added'), role: 'companion' }],
    ['rework', expect.stringContaining('rename the file')],
  ]),
])('%s', async (_name, files, expected) => {
  expect(await answer({ submission: { files } })).toEqual(expected)
})

test('is unknown, for good, where GitHub gives no diff', async () => {
  expect(await row({ submission: { files: undefined } })).toMatchObject({
    status: 'unknown',
    lasting: true,
    saw: 'the changed files could not be listed',
  })
})
