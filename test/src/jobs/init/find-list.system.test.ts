import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { scratchClone, scratchRepository } from '../../../support/scratch-clone.js'
import { learntFrom, learntIn, linesOf, linkAt, listOf, plainAt } from './made-up-lists.js'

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
  ['a README in .github', { '.github/README.md': LIST }, {}, '.github/README.md', false],
  [
    'no changelog',
    { 'README.md': LIST, 'CHANGELOG.md': listOf({ Fixes: linesOf(50, plainAt, 100) }) },
    {},
    'README.md',
    false,
  ],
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
  [{}, {}, /holds no list.*--list/],
  [{ 'README.md': '# Soon\n' }, {}, /holds no list.*No file has entries/],
  [{ 'README.md': Buffer.from(LIST, 'utf16le') }, {}, /not UTF-8.*Save it/],
  [{ 'README.md': LIST + '\n'.repeat(40_000) }, {}, /over the limit of 40,000 lines.*Split it/],
  [{ 'README.md': LIST.replaceAll('\n', '\r') }, {}, /carriage return/],
  [{ 'README.md': LIST }, { list: 'gone.md' }, /gone\.md is not a file/],
])('says what is wrong with folder %#', async (files, options, message) => {
  await expect(learntFrom(files, options)).rejects.toThrow(message)
})

const listFrom = (from, size = 25) => listOf({ Tools: linesOf(size, plainAt, from) })
const GERMAN = listFrom(0, 15).replaceAll('Helps a garden grow', 'Hilft im Garten')
const ESSAY = `${listFrom(900, 10)}\n${'A long paragraph on how to weed.\n\n'.repeat(40)}`

test.each([
  [
    'a second list, and no essay',
    { 'README.md': listFrom(0), 'books.md': listFrom(100), 'weeding.md': ESSAY },
    { list: ['README.md', 'books.md'] },
  ],
  [
    'no numbered advice that has links in it',
    {
      'README.md': listFrom(0),
      'advice.md': listOf({
        Advice: linesOf(12, (at) => `1. Weed early in the year, and when in doubt ask ${linkAt(at)}.`, 100),
      }),
    },
    {},
  ],
  [
    'a short list only where the README links to it',
    { 'README.md': `[More](a.md)\n\n${listFrom(0)}`, 'a.md': listFrom(100, 4), 'b.md': listFrom(200, 4) },
    { list: ['README.md', 'a.md'] },
  ],
  [
    'a folder of lists, young ones included, behind an introduction',
    {
      'README.md': INTRODUCTION,
      'of/a.md': listFrom(0),
      'of/b.md': listFrom(100),
      'of/c.md': listFrom(200),
      'of/d.md': '# Soon',
    },
    { list: 'of/*.md' },
  ],
  [
    'a narrower glob where the folder holds other files',
    {
      'of/CONTRIBUTING.md': LIST,
      'of/list-a.md': listFrom(0),
      'of/list-b.md': listFrom(100),
      'of/list-c.md': listFrom(200),
    },
    { list: 'of/list-*.md' },
  ],
  [
    'translations, though they lag behind',
    { 'README.md': listFrom(0, 40), 'README.de.md': GERMAN, 'docs/fr/README.md': listFrom(5) },
    { translations: ['README.de.md', 'docs/fr/README.md'] },
  ],
  [
    'many translations as a glob',
    { 'README.md': listFrom(0), 'README-de.md': GERMAN, 'README-fr.md': GERMAN, 'README-pt_BR.md': GERMAN },
    { translations: ['README-*.md'] },
  ],
  [
    'another language with entries of its own as a list',
    { 'README.md': listFrom(0), 'README-de.md': listFrom(20) },
    { list: ['README-de.md', 'README.md'] },
  ],
  [
    'the globs of the old policy',
    { 'README.md': listFrom(0), 'of/a.md': listFrom(100), '.github/listkeeper.yml': "list: ['of/*.md']" },
    { list: 'of/*.md' },
  ],
])('names %s', async (_what, files, expected) => {
  const { list, translations } = await learntFrom(files)
  expect({ list, translations }).toEqual(expected)
})

test('names no second file that git does not know', async () => {
  const { path } = scratchRepository({ 'README.md': listFrom(0) })
  writeFileSync(join(path, 'draft.md'), listFrom(100))
  expect((await learntIn(path)).lists).toEqual(['README.md'])
})

const PROGRAM = { 'package.json': '{}', 'src/index.js': 'export {}' }
const MANUAL = `# Hosepipe\n\nA collection of pumps.\n\n${'It opens each valve in turn, and waits.\n\n'.repeat(9)}`

test.each([
  [
    'what a program is built on',
    { ...PROGRAM, 'README.md': `${MANUAL}## Built on\n\n${linesOf(8, plainAt).join('\n')}` },
  ],
  [
    'a program’s further reading',
    { ...PROGRAM, 'README.md': `${MANUAL}See more.md`, 'docs/more.md': listFrom(0) },
  ],
  [
    'the links of a script’s manual',
    { 'README.md': `# Hose\n\n## Install\n\n\`\`\`\nmake\n\`\`\`\n\n${LIST}` },
  ],
  ['links among tests', { 'README.md': MANUAL, 'tests/README.md': listFrom(0) }],
  ['a profile with a link', { 'README.md': INTRODUCTION }],
])('takes %s for no list', async (_what, files) => {
  await expect(learntFrom(files)).rejects.toThrow(/holds no list, so nothing was written/)
})

test('a list may have a program beside it, and a maintainer has the last word', async () => {
  expect((await learntFrom({ ...PROGRAM, 'README.md': `# Awesome Gardens\n\n${LIST}` })).entries).toBe(12)
  expect((await learntFrom({ 'README.md': INTRODUCTION }, { list: 'README.md' })).entries).toBe(1)
})

const workflow = (run) => ({
  '.github/workflows/page.yml': `on: [push, workflow_dispatch]\njobs: { a: { steps: [{ run: '${run}' }] } }`,
})

test.each([
  ['a notice', { 'README.md': `<!-- Do not edit this file -->\n${LIST}` }],
  ['the guide', { 'CONTRIBUTING.md': 'Please change `source.md`, not the README.' }],
  ['the guide’s silence about it', { 'CONTRIBUTING.md': 'Add your entry to `source.md`.' }],
  ['a workflow', workflow('./count source.md > README.md')],
  ['a script', { 'build.py': "OUT = ROOT / 'README.md'\nOUT.write_text(stars(open('source.md').read()))" }],
])('keeps the source of a README that %s shows to be generated', async (_what, files) => {
  const learnt = await learntFrom({ 'README.md': LIST, 'source.md': LIST, ...files })
  expect(learnt).toMatchObject({ list: 'source.md', generated: ['README.md'], translations: undefined })
  expect(learnt.warnings).toEqual([expect.stringContaining('README.md is generated')])
})

test('a generated index leaves the list where it is', async () => {
  const files = { 'README.md': '<!-- Do not edit this file -->\n# Gardens\n', 'tools.md': LIST }
  expect(await learntFrom(files)).toMatchObject({ list: 'tools.md', generated: ['README.md'] })
})

test('keeps a folder of sources', async () => {
  const parts = { 'parts/ai.md': listFrom(0), 'parts/b.md': listFrom(25), 'parts/c.md': listFrom(50) }
  const files = { 'README.md': listFrom(0, 75), ...parts, Makefile: 'all:\n\tcat parts/*.md > README.md' }
  expect((await learntFrom(files)).list).toBe('parts/*.md')
})

test.each([
  ['a script sorts it in place', workflow('./sort README.md > README.tmp && mv README.tmp README.md')],
  [
    'it is exported too',
    { 'all.json': JSON.stringify(LIST), ...workflow('./toc && ./export > all.json && git add README.md') },
  ],
  [
    'a script counts its translation too',
    { 'README.de.md': GERMAN, ...workflow('./count README.de.md && git add README.md') },
  ],
  ['a script copies it', { 'site/README.md': LIST, ...workflow('cp README.md site/README.md') }],
  ['the guide asks for both', { 'all.md': LIST, 'CONTRIBUTING.md': 'Add it to all.md and to the README.' }],
  ['the guide speaks of its contents', { 'CONTRIBUTING.md': 'Do not edit the README’s table of contents.' }],
])('the README is still the list where %s', async (_what, files) => {
  expect(await learntFrom({ 'README.md': LIST, ...files })).toMatchObject({ path: 'README.md', warnings: [] })
})

test('stops at a generated README without a source, unless it is named', async () => {
  const files = { 'README.md': LIST, 'CONTRIBUTING.md': 'The README is generated from our database.' }
  await expect(learntFrom(files)).rejects.toThrow(
    /README\.md is generated \(CONTRIBUTING\.md: “The README is/,
  )
  const { warnings, policy } = await learntFrom(files, { list: 'README.md' })
  expect(policy).toContain(`# ${warnings[0]}`)
})
