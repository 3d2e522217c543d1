import { expect, test } from 'vitest'
import { scratchClone, scratchRepository } from '../../support/scratch-clone.js'
import { learntFrom, learntIn, linesOf, listOf, plainAt } from './made-up-lists.js'

const LIST = listOf({ Tools: linesOf(12, plainAt) })
const INTRODUCTION = `# About\n\n## See also\n\n${plainAt(99)}\n`

test('a list saved on Windows teaches the same', async () => {
  const windows = await learntFrom({ 'README.md': `\uFEFF${LIST.replaceAll('\n', '\r\n')}` })
  expect(windows).toEqual(await learntFrom({ 'README.md': LIST }))
})

test.each([
  ['a README in lower case', { 'readme.md': LIST }, {}, 'readme.md', false],
  [
    'the file with the entries',
    { 'README.md': INTRODUCTION, 'docs/tools.md': LIST },
    {},
    'docs/tools.md',
    true,
  ],
  ['no changelog', { 'README.md': INTRODUCTION, 'CHANGELOG.md': LIST }, {}, 'README.md', false],
  ['the file that is named', { 'README.md': LIST, 'b.md': LIST }, { list: './b.md' }, 'b.md', true],
  [
    'the file of the old policy',
    { 'README.md': LIST, 'b.md': LIST, '.github/listkeeper.yaml': 'list: b.md' },
    {},
    'b.md',
    true,
  ],
  [
    'the README beside a broken policy',
    { 'README.md': LIST, '.github/listkeeper.yml': '[' },
    {},
    'README.md',
    false,
  ],
])('finds %s', async (_what, files, options, path, isNamed) => {
  const learnt = await learntFrom(files, options)
  expect(learnt.path).toBe(path)
  expect(learnt.policy.includes(`\nlist: ${path}\n`)).toBe(isNamed)
})

test('reads the default branch of a bare clone', async () => {
  const mirror = scratchClone(scratchRepository({ 'README.md': LIST }).path, '--mirror')
  expect((await learntIn(mirror.path)).accepted).toBe(12)
  await expect(learntIn(mirror.path, { print: false })).rejects.toThrow(/bare clone.*--print/)
})

test.each([
  [{}, {}, /no README\.md.*--list/],
  [{ 'README.md': '# Soon\n' }, {}, /README\.md has no entries/],
  [{ 'README.md': Buffer.from(LIST, 'utf16le') }, {}, /not UTF-8.*Save it/],
  [{ 'README.md': LIST }, { list: 'gone.md' }, /gone\.md is not a file/],
])('says what is wrong with folder %#', async (files, options, message) => {
  await expect(learntFrom(files, options)).rejects.toThrow(message)
})
